import type { CellObject, Row } from 'write-excel-file/node';
import { escapeForXlsx } from '../../../tables/write/formats.ts';
import { COLOURS } from '../palette.ts';

export interface Sheet {
  name: string;
  /** In characters. */
  widths: number[];
  rows: Row[];
  frozen?: { rows: number; columns: number };
}

const LINE_HEIGHT = 15;
const TALLEST_ROW = 400;

/** Always typed as a string, so that Excel takes none of it for a formula. */
export const text = (value: string | undefined, style: CellObject = {}): CellObject | null =>
  value
    ? { type: String, value: escapeForXlsx(value.replace(/\p{Cs}/gu, '�')), alignVertical: 'top', wrap: true, ...style }
    : null;

const numberIn =
  (format: string) =>
  (value: number | undefined): CellObject | null =>
    Number.isFinite(value) ? { type: Number, value, format, alignVertical: 'top' } : null;

export const count = numberIn('#,##0');
export const share = numberIn('0.0%');
export const decimal = numberIn('#,##0.00');
export const general = numberIn('General');

export const yesOrNo = (isSo: boolean): CellObject | null => text(isSo ? 'yes' : 'no');

export const header = (names: readonly string[]): Row =>
  names.map((name) => text(name, { fontWeight: 'bold', textColor: COLOURS.paper, backgroundColor: COLOURS.accent }));

export const title = (value: string, fontSize = 13): Row => [
  text(value, { fontWeight: 'bold', fontSize, textColor: COLOURS.accent, wrap: false, height: 1.6 * fontSize }),
];

/** A sentence across a sheet's columns. Excel does not fit a row to a merged cell, so the height is estimated. */
export function sentence(value: string, widths: readonly number[]): Row {
  const lines = Math.ceil((1.1 * value.length) / widths.reduce((sum, width) => sum + width, 0));
  const height = Math.min(TALLEST_ROW, LINE_HEIGHT * lines + 3);
  return [text(value, { columnSpan: widths.length, height }), ...widths.slice(1).map(() => null)];
}

/** A titled table after an empty row, or nothing if it has no rows. */
export const titledTable = (name: string, columns: readonly string[], rows: Row[]): Row[] =>
  rows.length > 0 ? [[], title(name), header(columns), ...rows] : [];

export interface Column<Item> {
  name: string;
  width: number;
  cell: (item: Item) => CellObject | null;
}

/** A sheet that is one table, with its header in row 1, so that it can be sorted, filtered and read by other tools. */
export const listSheet = <Item>(
  name: string,
  columns: readonly Column<Item>[],
  items: readonly Item[],
  frozenColumns = 0,
): Sheet[] =>
  items.length === 0
    ? []
    : [
        {
          name,
          widths: columns.map(({ width }) => width),
          rows: [
            header(columns.map((column) => column.name)),
            ...items.map((item) => columns.map(({ cell }) => cell(item))),
          ],
          frozen: { rows: 1, columns: frozenColumns },
        },
      ];
