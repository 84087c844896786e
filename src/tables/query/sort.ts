import { findColumn } from '../columns.ts';
import { profileColumn } from '../profile.ts';
import { cellsOf, isBlank, type Table } from '../table.ts';
import { compareText, datesOf, noteUnreadable, numbersOf, type Values } from './values.ts';

export interface SortKey {
  name: string;
  descending: boolean;
}

/** "-rating", "rating desc" and "rating:desc" all mean highest first. */
export function parseSortKey(key: string): SortKey {
  const [, minus, name, direction] = key.trim().match(/^(-)?(.*?)(?:[ :](asc|desc)(?:ending)?)?$/is) ?? [];
  return { name, descending: Boolean(minus) || direction?.toLowerCase() === 'desc' };
}

function comparer(table: Table, { name, descending }: SortKey): (a: number, b: number) => number {
  const column = findColumn(table, name);
  const cells = cellsOf(table, column);
  const { kind } = profileColumn(cells);
  let values: Values = cells.map((cell) => (isBlank(cell) ? undefined : 0));
  if (kind === 'number') values = numbersOf(table, column);
  if (kind === 'date') values = datesOf(table, column);
  noteUnreadable(table, column, values, `a ${kind}`, 'sorted last');
  return (a, b) => {
    const [first, second] = [values[a], values[b]];
    if (first === undefined || second === undefined) return Number(first === undefined) - Number(second === undefined);
    // Ids too long for a float are told apart by their digits.
    const needsText =
      first === second && (kind === 'number' ? !Number.isSafeInteger(Math.round(first)) : kind !== 'date');
    const order = needsText ? compareText(cells[a].trim(), cells[b].trim()) : first - second;
    return descending ? -order : order;
  };
}

/** Row positions in sorted order. Blanks come last, and ties keep the file's order. */
export function sortedOrder(table: Table, keys: readonly string[]): number[] {
  const comparers = keys.map((key) => comparer(table, parseSortKey(key)));
  return [...table.rows.keys()].sort((a, b) => comparers.reduce((order, compare) => order || compare(a, b), 0));
}
