// Tasks that answer the same question in other ways are one deed. It is not worth asking which of them was meant.
import type { Task } from '../messages.ts';
import { keyOfTask } from './build.ts';
import { partsOf } from './conditions/condition.ts';
import { withoutBlanks } from './inherit.ts';
import { holdsDates, type KnownTable } from './known-table.ts';
import { isSearchFilter, searchOfFilter, textsIn } from './state.ts';

/** Groups' feelings may be compared, crossed, or counted on one side. */
function asCrossedFeelings(task: Task): Task {
  const { of, by, ...others } = task.args;
  if (task.tool === 'compare_groups' && of === 'sentiment' && by)
    return { ...task, tool: 'read_rows', args: { ...others, group_by: [by, of] } };
  const groups = textsIn(task.args.group_by);
  const filters = task.filters.filter((filter) => partsOf(filter).column !== 'sentiment');
  const isOneSide = groups.length === 1 && !task.args.mean && filters.length < task.filters.length;
  return isOneSide ? { ...task, filters, args: { ...task.args, group_by: [...groups, 'sentiment'] } } : task;
}

/** Groups' means may be listed, or tested. */
function asListedMeans(task: Task, { columns }: KnownTable): Task {
  const { of, by, ...others } = task.args;
  const isOwn = (name: unknown, kind: string): boolean =>
    columns.some((column) => column.name === name && column.kind === kind && !column.role);
  const isOfMeans = task.tool === 'compare_groups' && isOwn(by, 'number') && isOwn(of, 'category');
  return isOfMeans ? { ...task, tool: 'read_rows', args: { ...others, mean: by, group_by: [of] } } : task;
}

/** To show or count some of a search's rows is to search among those rows. */
function asSearch(task: Task): Task {
  const search = task.filters.find(isSearchFilter);
  const { sort, offset, group_by, mean } = task.args;
  if (!search || !['read_rows', 'count'].includes(task.job) || (sort ?? offset ?? group_by ?? mean)) return task;
  const filters = task.filters.filter((filter) => filter !== search);
  return { ...task, tool: 'search_texts', filters, args: { ...task.args, ...searchOfFilter(search) } };
}

export function deedOf(asked: Task, table: KnownTable): string {
  const { text } = table;
  const task = asSearch(asCrossedFeelings(asListedMeans(asked, table)));
  const { column, period } = task.args;
  const isByDate = task.tool === 'compare_groups' && holdsDates(table, task.args.by);
  const args = {
    ...task.args,
    all: undefined,
    query: textsIn(task.args.query)[0]?.replace(/^the /i, ''),
    column: String(column) === String(text) ? undefined : column,
    period: isByDate ? undefined : period,
  };
  const filters = task.filters.map((filter) => (isSearchFilter(filter) ? filter.replace(/=the /i, '=') : filter));
  return keyOfTask({ ...task, filters, args: withoutBlanks(args) });
}
