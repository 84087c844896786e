// One step of what the user typed, read against the table that it is about.
import type { Access } from '../../io/access.ts';
import type { ToolFacts } from '../toolbox.ts';
import { findTypedPaths } from '../typed-paths.ts';
import { partsOf } from './conditions/condition.ts';
import { findGuesses, type Guess } from './guesses/guesses.ts';
import { setsOf } from './guesses/sets.ts';
import { type KnownTable, peekTable, UNKNOWN_TABLE, withComingColumns } from './known-table.ts';
import type { Learnt } from './learning/learn.ts';
import { wordsIn } from './mentions/names.ts';
import { fileSpokenOf, findNamedFile } from './named-files.ts';
import { isTopicColumn, ofKind, type Piece, settle } from './pieces.ts';
import { readWords, withConditions, withMentions, withRowNouns } from './read.ts';
import { lastCallOf, latestTopics, namesGiven, type State, textsIn } from './state.ts';
import { cutRequest } from './words.ts';

const DATE_ORDERS = ['dmy', 'mdy'] as const;
const MOST = { words: 200, characters: 100_000 };
const USES_OF_A_REAL_WORD = 3;
const LEADS_TO_ANOTHER =
  /\b(?:against|like|apply|code ?book|as in|than|same (?:topics|ones) as|(?:sav\w+|export\w*|writ\w+)\b.*\b(?:to|as|into))(?: the| file)? $/i;

/** Quoted texts do not count towards the words. */
export const isTooLong = (typed: string): boolean =>
  typed.length > MOST.characters || cutRequest(typed, []).length > MOST.words;

const hasQuote = (typed: string): boolean => ofKind(cutRequest(typed, []), 'quote').length > 0;

export interface Context {
  tools: readonly ToolFacts[];
  state: State;
  learnt: Learnt;
  access: Access;
  today: Date;
}

export interface Request {
  typed: string;
  pieces: Piece[];
  /** The clauses that were left out of `pieces`, as they only talk around the request. */
  asides?: Piece[][];
  /** The file that it names, or else the one in hand. */
  file?: string;
  table: KnownTable;
  /** Its words, with only the mentions that the finders made. */
  found: Piece[];
  /** What its loose words might stand for, and those of the guesses that `pieces` has. */
  guesses: Guess[];
  taken: Guess[];
  /** Its pieces with each doubtful guess taken the other way. */
  alternatives: Pick<Request, 'pieces' | 'taken'>[];
}

/** The file's own columns, with those that tools have added or can add. */
async function tableOf(
  file: string | undefined,
  sheet: string | undefined,
  { state, access }: Context,
): Promise<KnownTable> {
  if (!file) return withComingColumns(UNKNOWN_TABLE);
  const settings = state.settings.get(file) ?? {};
  const own = await peekTable(file, access, {
    sheet: sheet ?? textsIn(settings.sheet)[0],
    encoding: textsIn(settings.encoding)[0],
    date_order: DATE_ORDERS.find((order) => order === settings.date_order),
  });
  const tables = state.tables.filter((table) => table.file === file).reverse();
  const makers = new Set(tables.flatMap(({ madeBy }) => madeBy));
  const latest = tables.filter((table) =>
    [...makers].some((tool) => tables.find(({ madeBy }) => madeBy.includes(tool)) === table),
  );
  const added = (await Promise.all(latest.map(({ path }) => peekTable(path, access)))).flatMap(({ columns }) =>
    columns.filter(({ role }) => role),
  );
  // A later table may hold only a search's rows, and so only some of the topics.
  const coded = latestTopics(state, file);
  const topics = coded ? (await peekTable(coded.path, access)).columns.filter(isTopicColumn) : [];
  const columns = [...own.columns, ...topics, ...added].filter(
    (column, place, all) => all.findIndex(({ name }) => name === column.name) === place,
  );
  // A label that no row got can still be asked for.
  const labels = textsIn(lastCallOf(state, 'classify_texts')?.call.arguments.labels);
  const withLabels = columns.map((column) =>
    column.role === 'predicted_label' ? { ...column, values: [...new Set([...column.values, ...labels])] } : column,
  );
  const filtered =
    file === state.files.at(-1) ? (state.last?.task.filters ?? []).map((filter) => partsOf(filter).column) : [];
  const averaged = own.columns.find(({ name }) => file === state.files.at(-1) && name === state.last?.task.args.mean);
  const inFocus = own.columns.findLast(({ name, kind }) => kind === 'number' && filtered.includes(name)) ?? averaged;
  return withComingColumns({
    ...own,
    inFocus,
    columns: withLabels,
    text: settings.column ? textsIn(settings.column) : own.text,
  });
}

export async function readRequest(
  typed: string,
  context: Context,
  fileInHand = context.state.files.at(-1),
): Promise<Request> {
  const { state, learnt, access, tools, today } = context;
  const written = findTypedPaths(typed, access.base);
  const paths = written.some(({ exists }) => exists)
    ? written
    : [...written, ...findNamedFile(typed, state, access.base)];
  const inputs = paths.filter(({ exists, path }) => exists && !/\.html?$/i.test(path));
  const named = inputs.find(
    ({ path, start }) => !state.sideTables.has(path) && !LEADS_TO_ANOTHER.test(typed.slice(0, start)),
  )?.path;
  const file = named
    ? (state.tables.find(({ path }) => path === named)?.file ?? named)
    : (fileInHand ??
      inputs[0]?.path ??
      (paths.length > 0 || hasQuote(typed) ? undefined : fileSpokenOf(typed, access.base)));
  const argumentNames = tools
    .flatMap(({ schema }) => Object.keys(schema.properties))
    .filter((name) => name !== 'where' && name !== 'path');

  const read = async (table: KnownTable): Promise<Request> => {
    const names = table.columns
      .flatMap(({ name, values, kind, labels = {} }) => [
        name,
        ...(kind === 'category' ? values : []),
        ...Object.values(labels),
      ])
      .flatMap(wordsIn);
    const surroundings = {
      typed,
      table,
      today,
      stem: learnt.stem,
      isEveryday: learnt.isEveryday,
      isKnown: learnt.isKnown,
      argumentNames,
      ownNames: namesGiven(state),
      lastTool: state.last?.task.file === file ? state.last?.task.tool : undefined,
    };
    // "Trackpad" is no slip for "tracked" in a file that speaks of it.
    const mend = (word: string): string => {
      const mended = learnt.mend(word, names);
      return mended !== word && (table.usageOf?.(word).count ?? 0) >= USES_OF_A_REAL_WORD ? word : mended;
    };
    const words = readWords(typed, paths, mend);
    const found = withMentions(words, surroundings);
    const searched = wordsIn(textsIn(state.last?.task.args.query).join(' '));
    const guesses = await findGuesses({ words, pieces: found, searched }, { typed, file, table }, learnt);
    const [likeliest, ...alternatives] = setsOf(guesses).map((taken) => {
      const mentions = taken.map(({ mention }) => mention);
      return {
        taken,
        pieces: withConditions(withRowNouns(settle(found, mentions), file ?? '', surroundings), surroundings),
      };
    });
    return { typed, file, table, found, guesses, alternatives, ...likeliest };
  };
  const request = await read(await tableOf(file, undefined, context));
  const sheet = ofKind(request.pieces, 'setting').find(({ name }) => name === 'sheet');
  return sheet ? read(await tableOf(file, sheet.value, context)) : request;
}
