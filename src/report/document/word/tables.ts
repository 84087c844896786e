import {
  AlignmentType,
  type ITableBordersOptions,
  LineRuleType,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  WidthType,
} from 'docx';
import type { Table as TableBlock } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { rule, TEXT_WIDTH } from './styles.ts';
import { runsOf, styled } from './text.ts';

export const CELL_MARGIN = 100;
/** In characters. A column is as wide as its longest text, within these. */
const COLUMN_LENGTH = { least: 20, most: 70 };

type Cells = readonly Paragraph[][];

/** Ends a table, which Word would otherwise join to the next. */
export const spacer = (): Paragraph => new Paragraph({ spacing: { line: 120, lineRule: LineRuleType.EXACT } });

export function tableOfCells(
  widths: readonly number[],
  rows: readonly Cells[],
  { header, borders }: { header?: Cells; borders?: ITableBordersOptions } = {},
): Table {
  const rowOf = (cells: Cells, isHeader: boolean): TableRow =>
    new TableRow({
      cantSplit: true,
      tableHeader: isHeader || undefined,
      children: widths.map(
        (size, column) =>
          new TableCell({
            children: cells[column] ?? [],
            width: { size, type: WidthType.DXA },
            borders: isHeader ? { bottom: rule(COLOURS.muted) } : undefined,
          }),
      ),
    });
  return new Table({
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths: widths,
    layout: TableLayoutType.FIXED,
    borders: { ...TableBorders.NONE, ...borders },
    margins: { left: 0, right: CELL_MARGIN },
    rows: [...(header ? [rowOf(header, true)] : []), ...rows.map((cells) => rowOf(cells, false))],
  });
}

export function tableOf({ columns, rows }: TableBlock): Table {
  const lengths = columns.map((_, column) =>
    Math.min(COLUMN_LENGTH.most, Math.max(COLUMN_LENGTH.least, ...rows.map((row) => row[column].length))),
  );
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const cellsOf = (texts: readonly string[], isHeader = false): Cells =>
    texts.map((text, column) => [
      new Paragraph({
        style: 'TableText',
        keepNext: isHeader,
        alignment: columns[column].isFigure ? AlignmentType.RIGHT : undefined,
        children: runsOf(text, isHeader ? { bold: true, color: COLOURS.muted } : {}),
      }),
    ]);
  const names = columns.map(({ name }) => name);
  return tableOfCells(
    lengths.map((length) => Math.floor((TEXT_WIDTH * length) / total)),
    rows.map((row) => cellsOf(row)),
    { header: cellsOf(names, true), borders: { insideHorizontal: rule(), bottom: rule() } },
  );
}

/** Lays things out side by side, in columns of one width. */
export function gridOf(cells: Cells, columns: number, borders?: ITableBordersOptions): Table {
  const rows = Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns),
  );
  return tableOfCells(Array(columns).fill(Math.floor(TEXT_WIDTH / columns)), rows, { borders });
}

export function keyFigures(figures: readonly { value: string; label: string }[]): Table {
  const cells = figures.map(({ value, label }) => [
    styled('KeyFigure', value),
    styled('Note', label, { spacing: { after: 140 } }),
  ]);
  return gridOf(cells, cells.length, { top: rule(COLOURS.ink, 8), bottom: rule() });
}
