// The rows of a workbook, which is sent like any report: so no names or other free text, and no contact details.
import type { CodedRows } from '../../report/facts.ts';
import { findColumns, profileUserColumns } from '../../tables/columns.ts';
import { numbersOf } from '../../tables/query/values.ts';
import { cellsOf, shownCell } from '../../tables/table.ts';
import { maskContacts } from '../../text/masking.ts';
import type { Selection } from '../shared/selection.ts';

const IS_A_KEY = /(?:^|[ _-])(?:id|key)$/i;
const NUMBERS = ['source_row', 'topic', 'theme', 'topic_score', 'sentiment_score'];

/** Keeps the text, the columns that were compared by, any key that needs no masking, and glossa's own columns. */
export function codedRowsOf({ table, textColumns }: Selection, by: readonly string[]): CodedRows {
  const compared = by.flatMap((name) => findColumns(table, name));
  const kinds = new Map(profileUserColumns(table).map(({ index, kind }) => [index, kind]));
  const isKey = (name: string, index: number): boolean =>
    IS_A_KEY.test(name) && cellsOf(table, index).every((cell) => maskContacts(cell) === cell);
  const kept = [...table.columns.entries()].filter(
    ([index, { name, role }]) => role || isKey(name, index) || [...textColumns, ...compared].includes(index),
  );
  const columns = kept.map(([index, column]) => {
    const cells = cellsOf(table, index);
    const isProse = textColumns.includes(index) || /label/.test(column.role ?? '');
    const isNumber = NUMBERS.includes(column.role ?? '') || (compared.includes(index) && kinds.get(index) === 'number');
    const numbers = isNumber ? numbersOf(table, index) : [];
    const isMasked = (cell: string): boolean => isProse || cell.includes('@');
    return cells.map((cell, row) => numbers[row] ?? (isMasked(cell) ? maskContacts(cell) : shownCell(column, cell)));
  });
  return {
    header: kept.map(([, { name }]) => name),
    rows: table.rows.map((_, row) => columns.map((cells) => (cells[row] === '' ? null : cells[row]))),
  };
}
