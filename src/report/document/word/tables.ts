import { AlignmentType, Paragraph, Table, TableBorders, TableCell, TableLayoutType, TableRow, WidthType } from 'docx';
import type { Table as TableBlock } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { rule, TEXT_WIDTH } from './styles.ts';
import { runsOf, styled } from './text.ts';

/** In characters. A column is as wide as its longest text, within these. */
const COLUMN_LENGTH = { least: 14, most: 70 };

function fullWidth(weights: readonly number[], rows: TableRow[], borders = {}): Table {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return new Table({
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths: weights.map((weight) => Math.floor((TEXT_WIDTH * weight) / total)),
    layout: TableLayoutType.FIXED,
    borders: { ...TableBorders.NONE, ...borders },
    margins: { left: 0, right: 100 },
    rows,
  });
}

export function tableOf({ columns, rows }: TableBlock): Table {
  const lengths = columns.map((_, column) =>
    Math.min(COLUMN_LENGTH.most, Math.max(COLUMN_LENGTH.least, ...rows.map((row) => row[column].length))),
  );
  const rowOf = (texts: readonly string[], isHeader: boolean): TableRow => {
    const cells = texts.map((text, column) => {
      const paragraph = new Paragraph({
        style: 'TableText',
        keepNext: isHeader,
        alignment: columns[column].isFigure ? AlignmentType.RIGHT : undefined,
        children: runsOf(text, isHeader ? { bold: true, color: COLOURS.muted } : {}),
      });
      return new TableCell({ children: [paragraph], borders: { bottom: rule(isHeader ? COLOURS.ink : COLOURS.rule) } });
    });
    return new TableRow({ children: cells, tableHeader: isHeader || undefined, cantSplit: true });
  };
  const names = columns.map(({ name }) => name);
  return fullWidth(lengths, [rowOf(names, true), ...rows.map((row) => rowOf(row, false))]);
}

/** Lays things out side by side, in columns of one width. */
export function gridOf(cells: readonly Paragraph[][], columns: number, borders = {}): Table {
  const rows = Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) => {
    const children = Array.from(
      { length: columns },
      (_, column) => new TableCell({ children: cells[row * columns + column] ?? [] }),
    );
    return new TableRow({ children, cantSplit: true });
  });
  return fullWidth(Array(columns).fill(1), rows, borders);
}

export function keyFigures(figures: readonly { value: string; label: string }[]): Table {
  const cells = figures.map(({ value, label }) => [
    styled('KeyFigure', value),
    styled('Note', label, { spacing: { after: 140 } }),
  ]);
  return gridOf(cells, cells.length, { top: rule(COLOURS.ink, 8), bottom: rule() });
}
