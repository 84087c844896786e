// Whether a task is what a turn meant, judged without running it, and the task that a meaning comes to.
import type { Arguments, Task } from '../../src/agent/messages.ts';
import { partsOf } from '../../src/agent/request/conditions/condition.ts';
import type { Context, Request } from '../../src/agent/request/request.ts';
import { FOUND, isSearchFilter, textsIn } from '../../src/agent/request/state.ts';
import { isRightCall } from '../../src/eval/conversations/check.ts';
import type { ExpectedTurn, Meaning } from '../../src/eval/conversations/format.ts';
import { ADDED_COLUMN, essentials, rowsOf } from '../../src/eval/conversations/meanings.ts';
import type { Table } from '../../src/tables/table.ts';

export type Tables = ReadonlyMap<string, Table>;

const pickedRows = new Map<string, string>();

/** The rows that the file's own columns pick, and the filters on columns that tools would add. */
function selection(file: string, filters: readonly string[], tables: Tables): string {
  const isAdded = (filter: string): boolean => ADDED_COLUMN.test(filter) || isSearchFilter(filter);
  const own = filters.filter((filter) => !isAdded(filter));
  const key = JSON.stringify([file, own]);
  const table = tables.get(file);
  try {
    if (table && !pickedRows.has(key)) pickedRows.set(key, rowsOf(table, own).join());
  } catch {
    pickedRows.set(key, 'a filter that fails');
  }
  const added = filters.filter(isAdded).map((filter) => {
    const { column, operator, values } = partsOf(filter.toLowerCase());
    return isSearchFilter(filter) ? 'found' : [column, operator, values.sort()].join();
  });
  return JSON.stringify([file, pickedRows.get(key), [...new Set(added)].sort()]);
}

/** `found` stands for the rows of this turn's own search, or else for those of the last one. */
function filtersMeant({ where, found }: NonNullable<Meaning['rows']>, { state }: Context, task?: Task): string[] {
  if (!found) return where;
  const { scope = [] } = state.tables.findLast(({ madeBy }) => madeBy.at(-1) === 'search_texts') ?? {};
  const subjectOf = (filters: readonly string[]): string | undefined => filters.find(isSearchFilter)?.split('=')[1];
  const own = task?.filters.find(isSearchFilter);
  // With no search so far, a task that has none of its own has dropped the subject.
  const last = scope.length > 0 ? scope : [`${FOUND}=`];
  return [...new Set([...where, ...(own && subjectOf([own]) !== subjectOf(scope) ? [own] : last)])];
}

export function isMeant(task: Task, meaning: Meaning, { table }: Request, context: Context, tables: Tables): boolean {
  if (task.tool !== meaning.tool || task.file !== meaning.rows?.file) return false;
  const result = {
    text_columns: task.args.column ?? table.text,
    by_kind: table.columns.find(({ name }) => name === task.args.by)?.kind,
  };
  const call = { id: '', name: task.tool, arguments: task.args };
  const reply = { role: 'tool' as const, id: '', name: task.tool, text: '', isError: false, result };
  if (!isRightCall(meaning, essentials({ call, reply }, meaning.arguments), context.tools, [])) return false;
  if (!meaning.rows || !task.file) return true;
  const meant = filtersMeant(meaning.rows, context, task);
  return selection(task.file, task.filters, tables) === selection(task.file, meant, tables);
}

/** One value that a pattern such as `{ any_of: […] }` accepts. */
function exampleOf(pattern: unknown): unknown {
  if (Array.isArray(pattern)) return pattern.map(exampleOf);
  if (typeof pattern !== 'object' || pattern === null) return pattern === '$any' ? undefined : (pattern ?? undefined);
  if (!('any_of' in pattern)) return 'has' in pattern ? pattern.has : undefined;
  const values = [pattern.any_of].flat();
  return values.includes(null) ? undefined : exampleOf(values[0]);
}

export function taskMeant({ tool, rows, arguments: patterns }: Meaning, context: Context): Task {
  const args: Arguments = Object.fromEntries(
    Object.entries(patterns).flatMap(([name, pattern]) => (exampleOf(pattern) ? [[name, exampleOf(pattern)]] : [])),
  );
  const isCount =
    tool === 'read_rows' && (args.group_by || args.mean || JSON.stringify(patterns.limit)?.includes('[0'));
  const jobs: [applies: unknown, job: string][] = [
    [isCount, 'count'],
    [tool === 'read_rows' && args.out, 'save'],
    [tool === 'label_topics' && args.merge, 'merge_topics'],
    [tool === 'label_topics' && args.add, 'add_topic'],
    [tool === 'label_topics' && args.remove, 'remove_topics'],
    [tool === 'label_topics' && textsIn(args.labels).length > 0, 'rename_topics'],
    [tool === 'compare_groups' && !args.by, 'trends'],
  ];
  const job = jobs.find(([applies]) => applies)?.[1] ?? tool;
  return { job, tool, file: rows?.file, filters: rows ? filtersMeant(rows, context) : [], args };
}

export interface LabelledTurn {
  user: string;
  means: Meaning[];
  /** The tool that is meant, where an argument of it must be asked for first. */
  awaits?: string;
}

/** Turns that give `calls` are put as meanings, up to the first that has no single call. */
export function labelled(turns: readonly ExpectedTurn[]): LabelledTurn[] {
  const result: LabelledTurn[] = [];
  let file = '';
  for (const [at, { user, means, calls = [] }] of turns.entries()) {
    if (!means && calls.length > 1) break;
    if (!means && calls.length === 0) return [...result, { user, means: [], awaits: turns[at + 1]?.calls?.[0]?.tool }];
    const { path, where, ...args } = calls[0]?.arguments ?? {};
    if (typeof path === 'string' && path !== '$output') file = path;
    const rows = path ? { file, where: textsIn(exampleOf(where)) } : undefined;
    result.push({ user, means: means ?? [{ tool: calls[0].tool, arguments: args, rows }] });
  }
  return result;
}
