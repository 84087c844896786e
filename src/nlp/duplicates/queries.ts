// A query seldom has a report's words, so a larger encoder reads it and the openings of its few candidates.

import type { Encoder } from '../../encoder/encoder.ts';
import { dot, rowOf } from '../../ml/matrix.ts';
import { openingOf } from '../../text/words.ts';
import { type Collection, type Edge, LONG } from './collection.ts';

const OPENING_WORDS = 70;
const LONGEST_PARAGRAPH = 200;

/** A text with no title of its own: a line, or among reports that have titles, a paragraph. */
export const isQuery = ({ own, wordCounts, reports }: Collection, text: number): boolean =>
  wordCounts[text] <= (reports?.areTitled ? LONGEST_PARAGRAPH : LONG.from) && !own[text].includes('\n');

/** The larger encoder's cosine for each of the `edges` whose first text is a query, in either order. It is loaded only for those. */
export async function readQueries(
  collection: Collection,
  edges: readonly Edge[],
  loadLarger: () => Promise<Encoder>,
): Promise<(a: number, b: number) => number | undefined> {
  const pairs = edges.filter(([text]) => isQuery(collection, text));
  if (pairs.length === 0) return () => undefined;
  const places = new Map([...new Set(pairs.flat())].map((text, place) => [text, place]));
  // A paragraph may come to its point late.
  const openings = [...places.keys()].map((text) =>
    openingOf(collection.own[text], isQuery(collection, text) ? LONGEST_PARAGRAPH : OPENING_WORDS),
  );
  const vectors = await (await loadLarger()).embed(openings);
  const vectorOf = (text: number): Float32Array => rowOf(vectors, places.get(text) ?? 0);
  const cosines = new Map(pairs.map(([a, b]) => [`${a} ${b}`, dot(vectorOf(a), vectorOf(b))]));
  return (a, b) => cosines.get(`${a} ${b}`) ?? cosines.get(`${b} ${a}`);
}
