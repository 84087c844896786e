import { UserError } from '../../io/errors.ts';
import { parseNumber, scalePoint } from '../numbers.ts';
import type { Dimension } from './dimensions.ts';
import { compareText } from './values.ts';

const MOST_CROSS_COLUMNS = 1000;

export interface Count {
  value: string;
  count: number;
  /** Of the rows that answered; in a cell of a cross-table, of its line or its column. */
  share: number;
  mean?: number;
}

export interface Group extends Count {
  /** In a cross-table, one for each of the summary's `totals`. */
  cells?: Count[];
}

export interface Summary {
  groups: Group[];
  /** In a cross-table, the totals of the second column's answers. */
  totals?: Count[];
  /** Rows with an answer in every grouped column. The rest are blank. */
  answered: number;
  blank: number;
  mean?: number;
}

function rowsByAnswer({ answers }: Dimension, rows: readonly number[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const row of rows) {
    for (const answer of answers[row]) {
      if (!groups.get(answer)?.push(row)) groups.set(answer, [row]);
    }
  }
  return groups;
}

export function compareAnswers(a: string, b: string): number {
  const rank = (answer: string): number => parseNumber(answer, '.') ?? scalePoint(answer) ?? 0;
  return rank(a) - rank(b) || compareText(a, b);
}

/** Counts rows by one dimension or two. `numbers` are the values to average, if any. A cell's share is of its `side`. */
export function summarize(
  rowCount: number,
  dimensions: readonly Dimension[],
  numbers?: readonly (number | undefined)[],
  side: 'line' | 'column' = 'line',
): Summary {
  const answered = Array.from({ length: rowCount }, (_, row) => row).filter((row) =>
    dimensions.every(({ answers, answeredNone }) => answers[row].length > 0 || answeredNone?.(row)),
  );
  const meanOf = (rows: readonly number[]): number | undefined => {
    const values = rows.map((row) => numbers?.[row]).filter((value) => value !== undefined);
    return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined;
  };
  const tally = (value: string, rows: readonly number[], outOf: number): Count => ({
    value,
    count: rows.length,
    share: rows.length / outOf,
    mean: meanOf(rows),
  });
  const listed = (dimension: Dimension): [string, number[]][] =>
    [...rowsByAnswer(dimension, answered)].sort(
      ([a, rowsA], [b, rowsB]) => (dimension.isOrdered ? 0 : rowsB.length - rowsA.length) || compareAnswers(a, b),
    );

  const [first, second] = dimensions;
  const totals = second && listed(second).map(([value, rows]) => tally(value, rows, answered.length));
  if (totals?.length > MOST_CROSS_COLUMNS) {
    throw new UserError(
      'over_limit',
      `"${second.name}" has ${totals.length} different values, over the limit of ${MOST_CROSS_COLUMNS} for a cross-table's columns. Put it first in group_by.`,
    );
  }
  const groups = (first ? listed(first) : []).map(([value, rows]): Group => {
    const crossed = second && rowsByAnswer(second, rows);
    const cells = totals?.map((total) =>
      tally(total.value, crossed.get(total.value) ?? [], side === 'line' ? rows.length : total.count),
    );
    return { ...tally(value, rows, answered.length), cells };
  });
  return { groups, totals, answered: answered.length, blank: rowCount - answered.length, mean: meanOf(answered) };
}
