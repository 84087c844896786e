// Holds a turn's last call against what the user meant. Rows are compared, however the call came to pick them.
import { describeCall } from '../../agent/export.ts';
import { type Exchange, exchangesIn, lastQuestionAt, type Message } from '../../agent/messages.ts';
import type { ToolFacts } from '../../agent/toolbox.ts';
import { filterRows } from '../../tables/query/filter.ts';
import { readSource } from '../../tables/read/source.ts';
import { cellsOf, ownColumn, SOURCE_ROW, type Table } from '../../tables/table.ts';
import { MENTIONS } from '../../tools/compare-groups/definition.ts';
import { isRightCall } from './check.ts';
import type { Meaning } from './format.ts';

/** `asked` is any turn that should have made a call, and said why it did not: a question, a refusal or an error. */
export type Outcome = 'right' | 'asked' | 'wrong';

export const ADDED_COLUMN =
  /^(?:(?:all_)?(?:topic|theme)s?|sentiment|feedback_kinds|predicted_label|all_labels)(?=[!=<>~])/;
const TOPIC_COLUMN = /^(?:all_)?(?:topic|theme)/;

/** Where a file leaves it open, the day comes first. */
export const readDayFirst = async (path: unknown, base: string): Promise<Table> =>
  (await readSource({ base }, String(path), { date_order: 'dmy' })).table;
export const rowsOf = (table: Table, where: readonly string[] = []): string[] =>
  cellsOf(filterRows(table, where), ownColumn(table, SOURCE_ROW));

/** Undefined if a filter is on a column that no table has for all of the rows. */
async function rowsMeant(
  { file, where, found }: NonNullable<Meaning['rows']>,
  exchanges: readonly Exchange[],
  base: string,
): Promise<string[] | undefined> {
  const added = where.filter((filter) => ADDED_COLUMN.test(filter));
  let rows = rowsOf(
    await readDayFirst(file, base),
    where.filter((filter) => !added.includes(filter)),
  );
  const keep = (others: readonly string[]): string[] => rows.filter((row) => others.includes(row));
  if (found) {
    const search = exchanges.findLast(({ call }) => call.name === 'search_texts');
    if (!search) return undefined;
    rows = keep(rowsOf(await readDayFirst(search.reply.result?.output, base)));
  }
  const paths = exchanges.flatMap(({ call, reply }) => [
    !['read_rows', 'write_report'].includes(call.name) && reply.result?.output,
    reply.result?.topics_output,
    call.arguments.path,
  ]);
  const tables = await Promise.all(
    [...new Set(paths.reverse())].filter(Boolean).map((path) => readDayFirst(path, base)),
  );
  // Topics may have been found on the rows that the other filters left.
  for (const filter of added.toSorted((a, b) => Number(TOPIC_COLUMN.test(a)) - Number(TOPIC_COLUMN.test(b)))) {
    const hasColumn = (table: Table): boolean => ownColumn(table, filter.match(ADDED_COLUMN)?.[0] ?? '') >= 0;
    const table = tables.find((each) => hasColumn(each) && keep(rowsOf(each)).length === rows.length);
    if (!table) return undefined;
    rows = keep(rowsOf(table, [filter]));
  }
  return rows;
}

/** The arguments but for those that pick rows, and those that only say what the tool does unasked. */
export function essentials(
  { call, reply: { result = {} } }: Exchange,
  expected: Meaning['arguments'],
): Exchange['call'] {
  const { path: _, where: __, ...args } = call.arguments;
  const unlessExpected = (name: string, isUsual: unknown): Record<string, undefined> =>
    isUsual && !(name in expected) ? { [name]: undefined } : {};
  const given = {
    ...args,
    column: 'column' in expected ? result.text_columns : undefined,
    ...unlessExpected('by', result.by_kind === 'date'),
    ...unlessExpected('of', TOPIC_COLUMN.test(String(args.of)) || args.of === MENTIONS),
    ...unlessExpected('sort', String(args.sort) === 'count desc'),
    ...unlessExpected('limit', args.limit === 10),
    ...unlessExpected('date_order', true),
    // The sets say only what is searched for, and not whether as a complaint or as praise.
    ...unlessExpected('kind', true),
    // Nor do they give a report's length.
    ...unlessExpected('one_page', true),
  };
  return { ...call, arguments: given };
}

async function isMeant(
  meaning: Meaning,
  exchanges: readonly Exchange[],
  tools: readonly ToolFacts[],
  base: string,
): Promise<boolean> {
  const last = exchanges[exchanges.length - 1];
  if (!isRightCall(meaning, essentials(last, meaning.arguments), tools, [])) return false;
  const { path, where } = last.call.arguments;
  if (!meaning.rows || path === undefined) return !meaning.rows && path === undefined;
  const [table, source] = [await readDayFirst(path, base), await readDayFirst(meaning.rows.file, base)];
  if (!source.columns.every(({ name }) => table.columns.some((column) => column.name === name))) return false;
  const meant = await rowsMeant(
    meaning.rows,
    meaning.tool === 'search_texts' ? exchanges.slice(0, -1) : exchanges,
    base,
  );
  return (
    meant?.toSorted().join() ===
    rowsOf(table, where as string[] | undefined)
      .sort()
      .join()
  );
}

/** `messages` is the conversation up to the end of the turn, and `base` its folder. */
export async function judgeMeaning(
  meanings: readonly Meaning[],
  messages: readonly Message[],
  tools: readonly ToolFacts[],
  base: string,
): Promise<{ outcome: Outcome; fault?: string }> {
  const last = exchangesIn(messages.slice(lastQuestionAt(messages))).at(-1);
  if (!last || last.reply.isError)
    return meanings.length === 0
      ? { outcome: 'right' }
      : { outcome: 'asked', fault: `said “${messages[messages.length - 1].text.replace(/\s+/g, ' ').slice(0, 300)}”` };
  const exchanges = exchangesIn(messages).filter(({ reply }) => !reply.isError);
  for (const meaning of meanings) if (await isMeant(meaning, exchanges, tools, base)) return { outcome: 'right' };
  const [opening] = messages[messages.length - 1].text.split('\n');
  return {
    outcome: 'wrong',
    fault: `made ${describeCall(last.call.name, last.call.arguments)} and said “${opening.slice(0, 300)}”`,
  };
}
