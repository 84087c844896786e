// The rows on a subject. A search counts them, and a topic that is added is made of them.
import type { Encoder } from '../../encoder/encoder.ts';
import { countOf } from '../../io/markdown.ts';
import { findSubject, type Match, type SubjectRows } from '../../nlp/search/subject.ts';
import { chooseEncoderForAll, loadEncoderForAll } from './languages.ts';
import { areNonAnswers, readProse } from './prose.ts';
import { filledRows, type Rows, setAside } from './rows.ts';
import { Selection } from './selection.ts';
import { type Kind, kindOfQuery, kindsOfRows } from './subject-kinds.ts';
import type { ToolContext } from './tool.ts';

/** A larger table would take long to read for the sake of a part. */
const MOST_ROWS_OF_A_WHOLE = 20_000;
const PROSE = { keepCode: true, keepNonAnswers: true };

interface SearchOptions {
  encoder?: string;
  keepsNonAnswers: boolean;
}

export interface Search extends SubjectRows {
  rows: Rows<string>;
  /** The rows that have any prose. */
  prose: Rows<string>;
  encoder: Encoder;
  /** The whole table, if these rows are only part of it. */
  whole?: SubjectRows;
}

export async function readForSearch(
  selection: Selection,
  options: SearchOptions,
  context: ToolContext,
): Promise<Search> {
  const { rows: prose, languages } = await readProse(selection, PROSE);
  // A row that is only a link can still be found by it.
  const filled = filledRows(selection);
  const isFiller = options.keepsNonAnswers ? undefined : areNonAnswers(filled.items);
  const rows = isFiller ? filled.keep((text, _, index) => (isFiller[index] ? setAside('non_answer') : text)) : filled;
  const texts = prose.scatter(prose.items, '');
  const cleaned = rows.positions.map((row, index) => texts[row] || rows.items[index]);
  const encoder = await loadEncoderForAll({ rows: prose, languages }, options.encoder, context);
  return { rows, prose, raw: rows.items, cleaned, languages, encoder };
}

/**
 * What counts as on a subject is learnt from the rows that are searched. So a part is judged within its whole table,
 * or the parts' counts would not add up to the whole's.
 */
export async function withinWhole(search: Search, options: SearchOptions, context: ToolContext): Promise<Search> {
  const { source, table } = search.rows.selection;
  if (table.rows.length === source.table.rows.length || source.table.rows.length > MOST_ROWS_OF_A_WHOLE) return search;
  const all = new Selection(
    { ...source, table: { ...source.table, notes: [] } },
    { column: table.textColumns },
    context,
  );
  const { languages } = await readProse(all, PROSE);
  if (chooseEncoderForAll(all, languages, options.encoder) !== search.encoder.name) return search;
  const whole = await readForSearch(all, options, context);
  return { ...search, encoder: whole.encoder, whole };
}

async function matchesOf(search: Search, query: string, { progress }: ToolContext): Promise<Match[]> {
  const { whole, raw, encoder } = search;
  const matches = await findSubject(query, whole ?? search, encoder, progress);
  if (!whole) return matches;
  const byText = new Map(whole.raw.map((text, row) => [text, matches[row]]));
  return raw.map((text) => byText.get(text) as Match);
}

export const bestFirst = (scores: ArrayLike<number>, raw: readonly string[], among = [...raw.keys()]): number[] =>
  among.sort((a, b) => scores[b] - scores[a] || (raw[a] < raw[b] ? -1 : Number(raw[a] > raw[b])));

/** The lists hold places among the search's rows, best first. */
export interface OnSubject {
  matches: Match[];
  found: number[];
  /** Those that raise it in any way, and those that do not. */
  ofAnyKind: number[];
  others: number[];
}

export async function rowsOnSubject(
  search: Search,
  { query, kind }: { query: string; kind?: Kind },
  context: ToolContext,
): Promise<OnSubject> {
  const matches = await matchesOf(search, query, context);
  const ranked = bestFirst(
    matches.map(({ score }) => score),
    search.raw,
  );
  const ofAnyKind = ranked.filter((row) => matches[row].by);
  const side = kind ?? (await kindOfQuery(query, search.languages, context));
  const kinds = side && (await kindsOfRows(ofAnyKind, (row) => matches[row].clause, search, context));
  // The encoder puts "friendly staff" next to "rude staff". A calm row may still mean the query, so only its opposites go.
  const keepsCalmRows = !kind;
  const isKept = (own?: Kind): boolean => (own ? own === side : keepsCalmRows);
  const found = kinds ? ofAnyKind.filter((row) => isKept(kinds.get(row))) : ofAnyKind;
  if (!kind && found.length < ofAnyKind.length)
    search.rows.selection.note(
      `Left out ${countOf(ofAnyKind.length - found.length, 'row')} on the same subject, for ${side === 'problem' ? 'speaking well of it' : 'complaining of it'}.`,
    );
  return { matches, found, ofAnyKind, others: ranked.filter((row) => !matches[row].by) };
}

/** Of a ranking's `hits`, those whose clause on the subject takes the other side go to the end. */
export async function withOppositesLast(
  hits: number[],
  query: string,
  search: Search,
  context: ToolContext,
): Promise<number[]> {
  const { languages, encoder } = search;
  const side = await kindOfQuery(query, languages, context);
  if (!side) return hits;
  const [raw, cleaned] = [search.raw, search.cleaned].map((texts) => hits.map((hit) => texts[hit]));
  const matches = await findSubject(query, { raw, cleaned, languages }, encoder);
  const clauses = new Map(hits.map((hit, place) => [hit, matches[place].clause]));
  const kinds = await kindsOfRows(hits, (hit) => clauses.get(hit) ?? '', search, context);
  const isOpposite = (hit: number): number => Number((kinds.get(hit) ?? side) !== side);
  return hits.toSorted((a, b) => isOpposite(a) - isOpposite(b));
}
