// What a conversation has settled so far. It is worked out from the messages, so a resumed chat has it too.
import { type Arguments, type Exchange, exchangesIn, type Message, type Task } from '../messages.ts';
import { partsOf } from './conditions/condition.ts';

/** Stand-in columns for the rows that a search gave: all that are on its subject, or the best few. */
export const [FOUND, BEST] = ['(found)', '(best)'];
export const isSearchFilter = (filter: string): boolean => [FOUND, BEST].includes(partsOf(filter).column);

/** The filter that stands for the rows of a call to search_texts, and the query and kind that such a filter holds. */
export const filterOfSearch = ({ query, all, kind }: Arguments): string =>
  `${all ? FOUND : BEST}=${query}${kind ? ` ‹${kind}›` : ''}`;
export function searchOfFilter(filter: string): { query: string; kind?: string } {
  const [, query = '', kind] = filter.match(/=(.*?)(?: ‹(\w+)›)?$/s) ?? [];
  return { query, kind };
}

/** The tools whose output is the rows that they read, with more columns. */
const ANNOTATORS = [
  'find_topics',
  'label_topics',
  'detect_sentiment',
  'classify_texts',
  'detect_sarcasm',
  'find_duplicates',
  'search_texts',
];
const SUMMARISERS = ['compare_groups', 'write_report'];
/** How a file is read, which holds for every later call on it. */
export const READING = ['sheet', 'encoding', 'date_order', 'decimal_mark'];
const LASTS =
  /\b(?:throughout|from now on|from here on|for the rest|going forward|in everything|always|only (?:look after|manage|responsible for))\b/i;

export const editsTopics = ({ labels, merge, remove, add }: Arguments): boolean =>
  Boolean(labels || merge || remove || add);

export interface TopicChange {
  kind: 'merge' | 'removal' | 'addition' | 'renaming' | 'split' | 'regrouping';
  /** The table as it was. */
  before: string;
}

/** A table that a tool wrote from the user's file. */
export interface MadeTable {
  path: string;
  file: string;
  /** The filters that its rows passed. */
  scope: string[];
  /** The filters that the rows passed in which its topics were found. A part of those rows has the same topics. */
  scopeOfTopics?: string[];
  /** The tools that gave it columns. */
  madeBy: string[];
  /** The text columns that they read, if the user chose them. */
  column?: string[];
  hasEdits: boolean;
  lastChange?: TopicChange;
  codebook?: string;
  topicCount?: number;
}

export interface State {
  /** The files that have been read, the current one last. */
  files: string[];
  /** For each file, its text column and how it is read. */
  settings: Map<string, Arguments>;
  /** The last call's rows, and those of the call before it. */
  filters: string[];
  formerFilters: string[];
  /** Filters that the user asked to keep from now on. */
  standing: string[];
  /** The one that was last used comes last. */
  tables: MadeTable[];
  /** The table that the last call read or wrote. */
  working?: MadeTable;
  last?: Exchange & { task: Task };
  exchanges: Exchange[];
  /** Summaries and codebooks are tables too, but not of the user's rows. */
  sideTables: Set<unknown>;
}

export const textsIn = (value: unknown): string[] =>
  value === undefined || value === null ? [] : [value].flat().map(String);
export const lastCallOf = ({ exchanges }: State, tool: string): Exchange | undefined =>
  exchanges.findLast(({ call }) => call.name === tool);

/** The table in which a file's topics were last found or edited. */
export const latestTopics = ({ tables }: State, file: string | undefined): MadeTable | undefined =>
  tables.findLast((table) => table.file === file && table.madeBy.at(-1)?.endsWith('_topics'));

/** The names that the user has given to topics, in lower case. */
export const namesGiven = ({ exchanges }: State): string[] =>
  exchanges
    .filter(({ call }) => call.name === 'label_topics')
    .flatMap(({ call: { arguments: args } }) => [
      ...textsIn(args.labels).map((label) => label.slice(label.indexOf('=') + 1)),
      ...textsIn(args.add).map((entry) => entry.split('=')[0]),
    ])
    .map((name) => name.toLowerCase());

/** The task of a call that no planner made. */
function taskOf(
  { name, arguments: { path, where: _, ...args } }: Exchange['call'],
  file: string | undefined,
  filters: string[],
): Task {
  const job = name === 'read_rows' && (args.group_by || args.mean) ? 'count' : name;
  return { job, tool: name, file: path ? file : undefined, filters, args };
}

export function kindOfChange({ call, reply: { result = {} } }: Exchange): TopicChange['kind'] | undefined {
  const { labels, merge, remove, add, topics, min_size } = call.arguments;
  if (call.name === 'find_topics') return result.split ? 'split' : topics || min_size ? 'regrouping' : undefined;
  if (call.name !== 'label_topics') return undefined;
  if (merge || remove) return merge ? 'merge' : 'removal';
  if (add) return 'addition';
  return labels || result.model ? 'renaming' : undefined;
}

function tableFrom(exchange: Exchange, source: MadeTable): MadeTable | undefined {
  const { call, reply } = exchange;
  const { result = {} } = reply;
  const { column } = call.arguments;
  const kind = source.madeBy.includes('find_topics') ? kindOfChange(exchange) : undefined;
  const tool = result.topics_output ? 'find_topics' : call.name;
  const path = result.topics_output ?? result.output;
  if (typeof path !== 'string' || !ANNOTATORS.includes(tool)) return undefined;
  const isClustered =
    tool === 'find_topics' && (!source.madeBy.includes(tool) || call.arguments.topics || call.arguments.min_size);
  return {
    ...source,
    path,
    scope: tool === 'search_texts' ? [...source.scope, filterOfSearch(call.arguments)] : source.scope,
    scopeOfTopics: isClustered && !result.split ? source.scope : source.scopeOfTopics,
    madeBy: [...source.madeBy, ...(call.name === 'write_report' ? ['detect_sentiment'] : []), tool],
    column: column ? textsIn(column) : source.column,
    hasEdits: Boolean(
      result.split ||
        (tool === 'label_topics' && (editsTopics(call.arguments) || result.model)) ||
        (source.hasEdits && !isClustered),
    ),
    lastChange: kind ? { kind, before: source.path } : source.lastChange,
    codebook: tool.endsWith('_topics') ? textsIn(result.topics_table)[0] : source.codebook,
    topicCount: Number(result.topic_count) || source.topicCount,
  };
}

function withExchange(state: State, exchange: Exchange, planned: Task | undefined): State {
  const { path, where, against, column } = exchange.call.arguments;
  const named = path ?? against;
  if (typeof named !== 'string' || state.sideTables.has(named))
    return { ...state, last: { ...exchange, task: planned ?? taskOf(exchange.call, undefined, []) } };

  const known = state.tables.find((table) => table.path === named);
  const isUndone = ({ lastChange }: MadeTable): boolean => planned?.job === 'undo' && lastChange?.before === named;
  const read = known ?? { path: named, file: named, scope: [], madeBy: [], hasEdits: false };
  // A split gives back every row.
  const filters = [...new Set([...read.scope, ...(exchange.reply.result?.split ? [] : textsIn(where))])];
  const made = path ? tableFrom(exchange, { ...read, scope: filters }) : undefined;
  const given = Object.entries(exchange.call.arguments).filter(([name]) => READING.includes(name));
  const settings = { ...state.settings.get(read.file), ...Object.fromEntries(given), ...(column ? { column } : {}) };
  return {
    ...state,
    files: [...state.files.filter((file) => file !== read.file), read.file],
    settings: new Map([...state.settings, [read.file, settings]]),
    filters: made?.scope ?? filters,
    formerFilters: state.filters,
    standing: read.file === state.files.at(-1) ? state.standing.filter((filter) => filters.includes(filter)) : [],
    tables: [
      ...state.tables.filter((table) => table !== known && table.path !== made?.path && !isUndone(table)),
      ...(known ? [known] : []),
      ...(made ? [made] : []),
    ],
    working: made ?? known,
    last: { ...exchange, task: planned ?? taskOf(exchange.call, read.file, filters) },
  };
}

export function stateOf(messages: readonly Message[]): State {
  const exchanges = exchangesIn(messages).filter(({ reply }) => !reply.isError);
  let state: State = {
    files: [],
    settings: new Map(),
    filters: [],
    formerFilters: [],
    standing: [],
    tables: [],
    exchanges,
    sideTables: new Set(),
  };

  let [question, planned]: [string, Task | undefined] = ['', undefined];
  for (const message of messages) {
    if (message.role === 'user') question = message.text;
    if (message.role === 'assistant') {
      const { task, isPreparing, file = task?.file, wants } = message.agenda ?? {};
      planned = isPreparing ? undefined : task;
      // A file is in hand once it has been named, though nothing has run on it yet.
      if (file && message.calls.length === 0 && wants !== 'path' && file !== state.files.at(-1))
        state = {
          ...state,
          files: [...state.files.filter((each) => each !== file), file],
          filters: [],
          standing: [],
          working: undefined,
        };
    }
    const exchange = exchanges.find(({ reply }) => reply === message);
    if (!exchange) continue;
    state = withExchange(state, exchange, planned);
    if (LASTS.test(question)) state.standing = state.filters;
    const { topics_table, output, groups } = exchange.reply.result ?? {};
    const isSummary = SUMMARISERS.includes(exchange.call.name) || (exchange.call.name === 'read_rows' && groups);
    const { path, out } = exchange.call.arguments;
    const written = isSummary || state.sideTables.has(path) ? [output, out] : [];
    for (const table of [topics_table, ...written]) if (table) state.sideTables.add(table);
  }
  return state;
}
