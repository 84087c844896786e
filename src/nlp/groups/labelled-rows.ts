import type { Proportion } from '../../ml/statistics/proportions.ts';

/** For each label, the rows that have it. Rows are numbered from 0, and may have any number of labels. */
export type RowsByLabel = ReadonlyMap<string, readonly number[]>;

export function rowsByValue(values: readonly (readonly string[])[]): Map<string, number[]> {
  const rows = new Map<string, number[]>();
  for (const [row, own] of values.entries()) {
    for (const value of own) if (!rows.get(value)?.push(row)) rows.set(value, [row]);
  }
  // By name among equals, so that the rows' order settles nothing.
  return new Map([...rows].sort(([a, rowsA], [b, rowsB]) => rowsB.length - rowsA.length || (a < b ? -1 : 1)));
}

export const less = (whole: Proportion, part: Proportion): Proportion => ({
  count: whole.count - part.count,
  of: whole.of - part.of,
});
