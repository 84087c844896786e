import type { CellObject } from 'write-excel-file/node';
import { escapeForXlsx } from '../../../tables/write/formats.ts';
import { COLOURS } from '../palette.ts';

export type Row = (CellObject | null)[];

export interface Sheet {
  name: string;
  /** In characters. */
  widths: number[];
  rows: Row[];
  frozen?: { rows: number; columns: number };
}

/** Always typed as a string, so that Excel takes none of it for a formula. */
export const text = (value: string | undefined, style: CellObject = {}): CellObject | null =>
  value
    ? { type: String, value: escapeForXlsx(value.replace(/\p{Cs}/gu, '�')), alignVertical: 'top', wrap: true, ...style }
    : null;

/** Indented, so that it does not touch text in the next column. */
export const FIGURE = { align: 'right', alignVertical: 'top', indent: 1 } as const;

const numberIn =
  (format: string) =>
  (value: number | undefined): CellObject | null =>
    Number.isFinite(value) ? { type: Number, value, format, ...FIGURE } : null;

export const count = numberIn('#,##0');
export const share = numberIn('0.0%');
export const decimal = numberIn('#,##0.00');
export const general = numberIn('General');

export const yesOrNo = (isSo: boolean): CellObject | null => text(isSo ? 'yes' : 'no', FIGURE);

const HEADER = { fontWeight: 'bold', textColor: COLOURS.paper, backgroundColor: COLOURS.accent } as const;

/** A table's rows under its header, in which a name stands to the right if its column has numbers. */
export const withHeader = (names: readonly string[], rows: Row[]): Row[] => [
  names.map((name, column) => text(name, rows[0]?.[column]?.align ? { ...HEADER, ...FIGURE } : HEADER)),
  ...rows,
];

export const title = (value: string, fontSize = 13): Row => [
  text(value, { fontWeight: 'bold', fontSize, textColor: COLOURS.accent, wrap: false, height: 1.6 * fontSize }),
];

export const sentence = (value: string, columns: number): Row => [
  text(value, { columnSpan: columns }),
  ...Array(columns - 1).fill(null),
];

/** A titled table after an empty row, or nothing if it has no rows. */
export const titledTable = (name: string, columns: readonly string[], rows: Row[]): Row[] =>
  rows.length > 0 ? [[], title(name), ...withHeader(columns, rows)] : [];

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
          rows: withHeader(
            columns.map((column) => column.name),
            items.map((item) => columns.map(({ cell }) => cell(item))),
          ),
          frozen: { rows: 1, columns: frozenColumns },
        },
      ];
