// From a task to the next call: the task's own, or one that must first make a column that it needs.
import type { Arguments, Task } from '../messages.ts';
import type { ToolFacts } from '../toolbox.ts';
import { partsOf } from './conditions/condition.ts';
import { isTopicFilter } from './filters/kinds.ts';
import type { KnownTable } from './known-table.ts';
import {
  FOUND,
  isSearchFilter,
  lastCallOf,
  type MadeTable,
  READING,
  type State,
  searchOfFilter,
  textsIn,
} from './state.ts';

const MAKERS: [role: RegExp, tool: string][] = [
  [/^(?:sentiment|sentiment_score|feedback_kinds)$/, 'detect_sentiment'],
  [/^(?:predicted_label|all_labels|confidence)$/, 'classify_texts'],
  [/^sarcas/, 'detect_sarcasm'],
  [/^(?:(?:is_)?duplicate|near_miss|borderline)/, 'find_duplicates'],
  [/^(?:all_)?(?:topic|theme)/, 'find_topics'],
];

export interface NextCall {
  name: string;
  arguments: Arguments;
  /** The task's own call comes later. */
  isPreparing: boolean;
}

/** `own` is the user's file as it stands, whose columns need no making. */
function makerOf(column: string, own: KnownTable): string | undefined {
  if (own.columns.some(({ name }) => name === column)) return undefined;
  return MAKERS.find(([role]) => role.test(column))?.[1];
}

function makersNeeded({ tool, filters, args, topics }: Task, own: KnownTable): string[] {
  const named = ['group_by', 'by', 'of', 'mean', 'label_column'].flatMap((name) => textsIn(args[name]));
  const sorted = textsIn(args.sort).map((key) => key.replace(/ desc$/, ''));
  const needsTopics = tool === 'label_topics' || (topics === 'needed' && tool !== 'find_topics');
  const columns = [
    ...filters.map((filter) => partsOf(filter).column),
    ...named,
    ...sorted,
    ...(needsTopics ? ['topic'] : []),
  ];
  return [...new Set(columns.flatMap((column) => makerOf(column, own) ?? []))];
}

/** A group of people or a period keeps the topics, so that it can be compared. Rows that were picked for what they say get their own. */
function keepsTopics({ hasEdits, scope }: MadeTable, { topics, filters }: Task, own: KnownTable): boolean {
  const isOfWhatIsSaid = (filter: string): boolean => {
    const { column, operator } = partsOf(filter);
    const isText = own.columns.some(({ name, kind }) => name === column && kind === 'text');
    return isSearchFilter(filter) || makerOf(column, own) !== undefined || (isText && operator === '~');
  };
  return topics
    ? topics === 'needed'
    : hasEdits || filters.every((each) => scope.includes(each) || !isOfWhatIsSaid(each));
}

function suits(table: MadeTable, task: Task, column: string[], own: KnownTable): boolean {
  if (table.file !== task.file || !table.scope.every((filter) => task.filters.includes(filter))) return false;
  // A count's share is of the rows that the filters before its last leave, so those must all be there.
  const last = task.filters.at(-1) ?? '';
  const narrowsTheBase = table.scope.includes(last) && task.filters.some((filter) => !table.scope.includes(filter));
  const givesAShare = task.job === 'count' && !task.args.group_by && !task.args.mean;
  if (givesAShare && narrowsTheBase && !isSearchFilter(last) && !task.filters.some(isTopicFilter)) return false;
  // The other side of a comparison is outside the first side's rows.
  if (task.args.other_where && table.scope.length > 0) return false;
  if (table.column && column.length > 0 && table.column.join() !== column.join()) return false;
  if (task.tool !== 'find_topics' || !table.madeBy.includes('find_topics') || task.filters.some(isTopicFilter))
    return true;
  const isReadAlike = !task.args.column || table.column?.join() === column.join();
  return isReadAlike && keepsTopics(table, task, own);
}

/** A report of more rows than the user's topics were corrected in must still have those topics. */
function editedElsewhere(
  { tool, file, filters, args }: Task,
  { tables }: State,
  column: string[],
): MadeTable | undefined {
  const own = tables.filter((table) => table.file === file && table.madeBy.at(-1)?.endsWith('_topics'));
  if (
    tool !== 'write_report' ||
    args.like ||
    args.label_column ||
    own.some(({ scope }) => scope.every((filter) => filters.includes(filter)))
  )
    return undefined;
  return own.findLast((table) => table.hasEdits && (table.column ?? column).join() === column.join());
}

export function nextCall(task: Task, state: State, own: KnownTable, tools: readonly ToolFacts[]): NextCall {
  if (!task.file) return { name: task.tool, arguments: task.args, isPreparing: false };
  const settings = state.settings.get(task.file) ?? {};
  const column = textsIn(task.args.column ?? settings.column);
  const { filters } = task;
  const edited = editedElsewhere(task, state, column);
  const needed = [...new Set([...makersNeeded(task, own), ...(edited ? ['find_topics'] : [])])];
  const search = filters.find(isSearchFilter);
  const lacks = (table?: MadeTable): string[] => [
    ...(search && !table?.scope.includes(search) ? ['search_texts'] : []),
    ...needed.filter((maker) => !table?.madeBy.includes(maker)),
  ];
  const cost = (table?: MadeTable): number =>
    // Topics cannot be found again as the user left them, so a table that has them is worth most.
    lacks(table).length + 10 * Number(lacks(table).includes('find_topics'));
  const suitable = state.tables.filter((each) => suits(each, task, column, own)).reverse();
  const wantsTopics =
    ['write_report', 'find_topics'].includes(task.tool) || (task.tool === 'compare_groups' && !task.args.of);
  const [table] = suitable.sort(
    (a, b) =>
      cost(a) - cost(b) ||
      Number(wantsTopics && b.madeBy.includes('find_topics')) - Number(wantsTopics && a.madeBy.includes('find_topics')),
  );

  const left = filters.filter((filter) => !table?.scope.includes(filter) && !isSearchFilter(filter));
  const callOf = (name: string, args: Arguments, where: string[]): Arguments => {
    const { properties = {} } = tools.find((tool) => tool.name === name)?.schema ?? {};
    const remembered = Object.entries({
      ...settings,
      column: task.args.column ?? (name === 'read_rows' ? undefined : settings.column),
    }).filter(
      ([key, value]) =>
        value !== undefined &&
        key in properties &&
        (!table || key === 'date_order' || (key === 'column' && !table.column)),
    );
    const given = Object.entries(args).filter(([key]) => !(table && READING.includes(key) && key !== 'date_order'));
    return {
      path: table?.path ?? task.file,
      ...Object.fromEntries([...remembered, ...given]),
      ...(where.length > 0 && { where }),
    };
  };
  const [maker] = lacks(table).sort((a, b) => Number(a === 'find_topics') - Number(b === 'find_topics'));
  if (!maker) return { name: task.tool, arguments: callOf(task.tool, task.args, left), isPreparing: false };

  const { labels, codebook, classifier } =
    maker === 'classify_texts' ? (lastCallOf(state, maker)?.call.arguments ?? {}) : {};
  const args =
    search && maker === 'search_texts'
      ? { ...searchOfFilter(search), all: search.startsWith(FOUND) || undefined }
      : { labels, codebook, classifier, like: maker === 'find_topics' ? edited?.path : undefined };
  const reading = Object.entries({
    ...args,
    ...Object.fromEntries(Object.entries(task.args).filter(([key]) => READING.includes(key))),
  }).filter(([, value]) => value !== undefined);
  const isReady = (filter: string): boolean => !lacks(table).includes(makerOf(partsOf(filter).column, own) ?? '');
  return {
    name: maker,
    arguments: callOf(maker, Object.fromEntries(reading), left.filter(isReady)),
    isPreparing: true,
  };
}
