// The column that rows are compared by: which it is, what it holds, and the comparison that suits that.
import { listNames, UserError } from '../../io/errors.ts';
import { evidentDateColumn, findColumns, namesOf, profileUserColumns } from '../../tables/columns.ts';
import { isJoined } from '../../tables/lists.ts';
import { profileColumn } from '../../tables/profile.ts';
import { datesOf, noteUnreadable, numbersOf } from '../../tables/query/values.ts';
import { cellsOf, type Table } from '../../tables/table.ts';
import type { Selection } from '../shared/selection.ts';
import { byCategory, byDate, byNumber, type Compared, type Comparison } from './comparisons.ts';
import type { Input, Result } from './definition.ts';
import { type Labels, valuesIn } from './labels.ts';

/** Numbers in a column with such a name stand for things, and have no order. */
const NAMES_THINGS =
  /(?:^|[\s_-])(?:id|code|zip|postcode|version|release|store|ward|team|group|cohort|region|branch)(?:[\s_-](?:id|no|number))?$/i;

export function datedColumn(table: Table): number | undefined {
  try {
    return evidentDateColumn(table);
  } catch {
    return undefined;
  }
}

export function columnToCompareBy(table: Table, named: string | undefined): number {
  const column = named ? findColumns(table, named)[0] : datedColumn(table);
  if (column !== undefined) return column;
  const usable = profileUserColumns(table).filter(({ kind }) => ['category', 'number', 'date'].includes(kind));
  const choices = namesOf(
    table,
    usable.map(({ index }) => index),
  );
  const offer =
    choices.length > 0 ? `Set by to one of ${listNames(choices)}.` : 'The table has no categories, dates or numbers.';
  throw new UserError(
    'missing_argument',
    `The table has no single column of dates, so there is nothing to compare by. ${offer}`,
    {
      argument: 'by',
      choices,
    },
  );
}

export function kindOf(table: Table, column: number): Result['by_kind'] {
  const { name, role = '', list } = table.columns[column];
  const cells = cellsOf(table, column);
  const { kind } = profileColumn(cells);
  if (kind === 'date' || (kind === 'number' && column === datedColumn(table))) return 'date';
  const isCode =
    Boolean(list) || isJoined(table.columns[column]) || /^(?:topic|theme)$/.test(role) || NAMES_THINGS.test(name);
  return kind === 'number' && !isCode && new Set(cells.filter(Boolean)).size > 2 ? 'number' : 'category';
}

/** Reads the column at once, so that a question about its dates does not wait until topics have been found. */
export function comparerFor(
  selection: Selection,
  column: number,
  kind: Result['by_kind'],
  input: Pick<Input, 'by' | 'period'>,
): (labels: Labels) => Comparison {
  const { table } = selection;
  const { name, list = name } = table.columns[column];
  const paired = <Value>(labels: Labels, values: readonly (Value | undefined)[]): Compared<Value>[] => {
    const rows = values.flatMap((value, row) => {
      const own = labels.ofRow[row];
      return own && value !== undefined ? { labels: own, value } : [];
    });
    if (rows.length > 1) return rows;
    throw new UserError(
      'unsuitable',
      `Fewer than two rows have a value in both ${listNames([name])} and ${listNames([labels.name])}. Check the columns and any filter.`,
    );
  };
  if (kind === 'category') {
    const groups = valuesIn(selection, input.by ?? name).ofRow.map((own) => (own?.length ? own : undefined));
    return (labels) => byCategory(paired(labels, groups), list);
  }
  const values = (kind === 'date' ? datesOf : numbersOf)(table, column);
  noteUnreadable(table, column, values, `a ${kind}`, 'left out');
  return (labels) =>
    kind === 'date' ? byDate(paired(labels, values), name, input.period) : byNumber(paired(labels, values), name);
}
