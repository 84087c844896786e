// What is known of a table: enough to see that "open tickets by channel" names a value and a column.
import { statSync } from 'node:fs';
import { type Access, resolvePath } from '../../io/access.ts';
import { Tally } from '../../ml/tally.ts';
import { KINDS } from '../../nlp/sentiment/labels.ts';
import { namesOf } from '../../tables/columns.ts';
import { isJoined, listItems, splitItems } from '../../tables/lists.ts';
import { markShownBy, parseNumber, scalePoint } from '../../tables/numbers.ts';
import { type ColumnKind, profileColumn } from '../../tables/profile.ts';
import { spanOf } from '../../tables/query/span.ts';
import { type ReadOptions, readSource } from '../../tables/read/source.ts';
import { cellsOf, ownColumn, type Table } from '../../tables/table.ts';
import { evidentTextColumns } from '../../tables/text-columns.ts';
import { isReversed } from './scale-direction.ts';
import { type Usage, usageIn } from './subjects/nouns.ts';

/** A larger file is not worth reading twice. Filters on it must be spelt out, as in channel=email. */
const LARGEST_FILE = 100e6;
const MOST = { categories: 1000, scalePoints: 12, wordings: 25, valueLength: 120, tablesKept: 30 };
/** A stock answer in a column of text, such as "Did not answer", is a value from this many rows. */
const STOCK_ANSWER = 5;

const LABEL_ROLES = ['predicted_label', 'sentiment', 'topic', 'theme'];

export interface KnownColumn {
  name: string;
  kind: ColumnKind;
  /** Categories, the points of a scale, ids, or stock answers. */
  values: string[];
  /** The name it has when no column of the user's is in the way, if it is one of glossa's. */
  role?: string;
  /** A survey's question, where the name is only its code. */
  wording?: string;
  /** The first and last days of a column of dates. */
  span?: [string, string];
  /** The least and the greatest of a column of numbers. */
  range?: [number, number];
  /** The sign of money or of a percentage that its numbers have. */
  sign?: string;
  /** It is the rating, and its lowest point is its best. */
  isReversed?: boolean;
  hasBlanks?: boolean;
  /** What each topic or theme is called. */
  labels?: Record<string, string>;
}

export interface KnownTable {
  columns: KnownColumn[];
  /** The columns that tools read unless told otherwise, if any are evident. */
  text: string[];
  textCandidates: string[];
  rowCount?: number;
  /** How its texts use a word. */
  usageOf?(word: string): Usage;
  /** The column of numbers that the last call filtered by, or else averaged. */
  inFocus?: KnownColumn;
}

export const UNKNOWN_TABLE: KnownTable = { columns: [], text: [], textCandidates: [] };

function valuesOf(table: Table, column: number, kind: ColumnKind, meanWords: number): string[] {
  const itemsOf = isJoined(table.columns[column]) ? splitItems : (cell: string) => listItems(cell) ?? [cell.trim()];
  const counts = Tally.from(cellsOf(table, column).flatMap(itemsOf));
  const values = counts.ranked().filter((value) => value !== '' && value.length <= MOST.valueLength);
  if (kind === 'id') return values;
  if (kind === 'number') return values.length <= MOST.scalePoints ? values : [];
  if (kind === 'category' || (kind === 'text' && (meanWords < 1.5 || values.length * 10 < table.rows.length)))
    return values.slice(0, MOST.categories);
  return kind === 'text' ? values.filter((value) => counts.of(value) >= STOCK_ANSWER && value.includes(' ')) : [];
}

function numbersIn(table: Table, column: number): (number | undefined)[] {
  const cells = cellsOf(table, column);
  const mark = markShownBy(cells) ?? '.';
  return cells.map((cell) => parseNumber(cell, mark) ?? scalePoint(cell));
}

function rangeOf(table: Table, column: number): KnownColumn['range'] {
  const numbers = Float64Array.from(numbersIn(table, column).filter((number) => number !== undefined)).sort();
  return numbers.length > 0 ? [numbers[0], numbers[numbers.length - 1]] : undefined;
}

/** A topic that was added may be the main one of no row. */
function topicsMentioned(table: Table): string[][] {
  const [topics, labels] = ['all_topics', 'all_topic_labels'].map((role) => ownColumn(table, role));
  if (topics < 0 || labels < 0) return [];
  return table.rows.flatMap((row) => {
    const [numbers, names] = [topics, labels].map((column) => splitItems(row[column] ?? ''));
    return numbers.length === names.length ? numbers.map((number, place) => [number, names[place]]) : [];
  });
}

function labelsOf(table: Table, column: number): KnownColumn['labels'] {
  const labels = ownColumn(table, `${table.columns[column].role}_label`);
  if (labels < 0) return undefined;
  const main = table.rows.flatMap((row) => (row[column] ? [[row[column], row[labels] ?? '']] : []));
  return Object.fromEntries([...(table.columns[column].role === 'topic' ? topicsMentioned(table) : []), ...main]);
}

/** A few long wordings, as a survey's questions are, put rows into groups as any category does. */
function hasFewWordings(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  const { size } = new Set(filled);
  return size <= MOST.wordings && size * 10 < filled.length;
}

function describe(table: Table): KnownTable {
  const { chosen, candidates } = evidentTextColumns(table);
  const groups = candidates.filter(
    (column) => chosen.length > 0 && !chosen.includes(column) && hasFewWordings(cellsOf(table, column)),
  );
  const columns = table.columns.map(({ name, list, role, wording }, column): KnownColumn => {
    const { kind, meanWords, filledShare } = profileColumn(cellsOf(table, column));
    const isLabel = LABEL_ROLES.includes(role ?? '') || isJoined(table.columns[column]) || groups.includes(column);
    return {
      name: list ?? name,
      role,
      wording,
      hasBlanks: filledShare < 1,
      kind: isLabel ? 'category' : kind,
      values: valuesOf(table, column, isLabel ? 'category' : kind, meanWords),
      span: kind === 'date' ? spanOf(table, column) : undefined,
      range: kind === 'number' ? rangeOf(table, column) : undefined,
      sign:
        kind === 'number'
          ? cellsOf(table, column)
              .find(Boolean)
              ?.match(/[$£€%]/)?.[0]
          : undefined,
      labels: labelsOf(table, column),
    };
  });
  const rating = ratingColumn({ ...UNKNOWN_TABLE, columns });
  if (rating) {
    const textColumns = chosen.length > 0 ? chosen : candidates;
    rating.isReversed = isReversed(
      `${rating.name} ${rating.wording}`,
      numbersIn(table, columns.indexOf(rating)),
      (row) => textColumns.map((column) => table.rows[row][column]).join('\n'),
    );
  }
  return {
    columns,
    text: namesOf(table, chosen),
    textCandidates: namesOf(
      table,
      candidates.filter((column) => !groups.includes(column)),
    ),
    rowCount: table.rows.length,
    usageOf: usageIn([...new Set([...chosen, ...candidates])].flatMap((column) => cellsOf(table, column))),
  };
}

const known = new Map<string, KnownTable>();

export async function peekTable(path: string, access: Access, options: ReadOptions = {}): Promise<KnownTable> {
  try {
    const absolute = resolvePath(access.base, path);
    const key = JSON.stringify([absolute, statSync(absolute, { throwIfNoEntry: false })?.mtimeMs, options]);
    const table =
      known.get(key) ?? describe((await readSource(access, path, { ...options, mostBytes: LARGEST_FILE })).table);
    known.set(key, table);
    for (const oldest of [...known.keys()].slice(0, -MOST.tablesKept)) known.delete(oldest);
    return table;
  } catch {
    // The tool will say what is wrong with the file.
    return UNKNOWN_TABLE;
  }
}

/** The columns that a tool can add when they are asked for. */
const COMING: KnownColumn[] = [
  { name: 'topic', role: 'topic', kind: 'category', values: [] },
  { name: 'theme', role: 'theme', kind: 'category', values: [] },
  { name: 'sentiment', role: 'sentiment', kind: 'category', values: ['negative', 'neutral', 'positive'] },
  { name: 'sentiment_score', role: 'sentiment_score', kind: 'number', values: [] },
  {
    name: 'feedback_kinds',
    role: 'feedback_kinds',
    kind: 'category',
    values: [...KINDS],
  },
];

export function withComingColumns(table: KnownTable): KnownTable {
  const isThere = ({ name }: KnownColumn): boolean =>
    table.columns.some((column) => column.role === name || column.name.toLowerCase() === name);
  return { ...table, columns: [...table.columns, ...COMING.filter((column) => !isThere(column))] };
}

export const isIdentifier = ({ kind, name }: KnownColumn): boolean => kind === 'id' || /(?:^|[ _])id$/i.test(name);

export const byRole = ({ columns }: KnownTable, role: string): KnownColumn | undefined =>
  columns.find((column) => column.role === role);

export function dateColumn({ columns }: KnownTable): KnownColumn | undefined {
  const dates = columns.filter(({ kind, role }) => kind === 'date' && !role);
  return dates.find(({ name }) => /creat|submit|timestamp|^date$/i.test(name)) ?? dates[0];
}

/** The column that "stars", "rated" and "score" mean, if only one can be. */
export function ratingColumn({ columns }: KnownTable): KnownColumn | undefined {
  const numbers = columns.filter(({ kind, role }) => kind === 'number' && !role);
  const named = numbers.filter(({ name, wording }) =>
    /rat(?:ing|e)|star|score|nps|csat|satisf/i.test(`${name} ${wording ?? ''}`),
  );
  const candidates = named.length > 0 ? named : numbers.filter(({ values }) => values.length > 2);
  return candidates.length === 1
    ? candidates[0]
    : candidates.find(({ name }) => /^(?:rating|stars|score)$/i.test(name));
}

export const ageColumn = ({ columns }: KnownTable): KnownColumn | undefined =>
  columns.find(({ name, kind }) => kind !== 'text' && /(?:^|[^a-z])age(?:[^a-z]|$|band|group|range)/i.test(name));

export const holdsDates = ({ columns }: KnownTable, name: unknown): boolean =>
  columns.some((column) => column.name === name && column.kind === 'date');
