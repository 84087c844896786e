// The rows on a subject. A search counts them, and a topic that is added is made of them.
import type { Encoder } from '../../encoder/encoder.ts';
import { countOf } from '../../io/markdown.ts';
import { findSubject, type Match, type SubjectRows } from '../../nlp/search/subject.ts';
import { loadEncoderForAll } from './languages.ts';
import { areNonAnswers, readProse } from './prose.ts';
import { filledRows, type Rows, setAside } from './rows.ts';
import type { Selection } from './selection.ts';
import { type Kind, kindOfQuery, kindsOfRows } from './subject-kinds.ts';
import type { ToolContext } from './tool.ts';

export interface Search extends SubjectRows {
  rows: Rows<string>;
  /** The rows that have any prose. */
  prose: Rows<string>;
  encoder: Encoder;
}

export async function readForSearch(
  selection: Selection,
  options: { encoder?: string; keepsNonAnswers: boolean },
  context: ToolContext,
): Promise<Search> {
  const { rows: prose, languages } = await readProse(selection, { keepCode: true, keepNonAnswers: true });
  // A row that is only a link can still be found by it.
  const filled = filledRows(selection);
  const isFiller = options.keepsNonAnswers ? undefined : areNonAnswers(filled.items);
  const rows = isFiller ? filled.keep((text, _, index) => (isFiller[index] ? setAside('non_answer') : text)) : filled;
  const texts = prose.scatter(prose.items, '');
  const cleaned = rows.positions.map((row, index) => texts[row] || rows.items[index]);
  const encoder = await loadEncoderForAll({ rows: prose, languages }, options.encoder, context);
  return { rows, prose, raw: rows.items, cleaned, languages, encoder };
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
  const matches = await findSubject(query, search, search.encoder, context.progress);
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
