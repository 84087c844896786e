import type { Closeness } from '../../encoder/similarity-scale.ts';
import { dot, type Matrix, sumByGroup, takeRows, type Vectors } from '../../ml/matrix.ts';
import { Random } from '../../ml/random.ts';

/** Texts in an order that does not depend on the file's. */
export interface Texts {
  texts: string[];
  /** How many rows have each text. */
  counts: number[];
  vectors: Vectors;
  closeness: Closeness;
  /** Where the texts are clauses, which text each was cut from. */
  owners?: number[];
}

/** Few enough to cluster. */
export interface Corpus extends Texts {
  vectors: Matrix;
}

export function selectTexts(corpus: Texts, indexes: readonly number[]): Corpus {
  return {
    texts: indexes.map((index) => corpus.texts[index]),
    counts: indexes.map((index) => corpus.counts[index]),
    vectors: takeRows(corpus.vectors, indexes),
    closeness: corpus.closeness,
    owners: corpus.owners && indexes.map((index) => corpus.owners?.[index] ?? index),
  };
}

/** A group's centre and its examples are found as well among this many of its members as among all. */
const ENOUGH_MEMBERS = 3000;

export const enoughOf = (members: readonly number[]): readonly number[] =>
  members.length > ENOUGH_MEMBERS
    ? new Random(0).sample(members.length, ENOUGH_MEMBERS).map((place) => members[place])
    : members;

/** The mean closeness of some texts to their centre. */
export function cohesionOf({ vectors, closeness }: Corpus, members: readonly number[]): number {
  const sum = sumByGroup(vectors, [members]).data;
  return closeness(Math.sqrt(dot(sum, sum)) / members.length);
}

export interface DistinctTexts {
  texts: string[];
  counts: number[];
  /** For each row, its text's position, or -1 for a row that was left out. */
  positions: Int32Array;
}

/** Texts that differ only in case, spacing or final punctuation are one text. Empty ones are left out. */
export function distinctTexts(rows: readonly string[]): DistinctTexts {
  const keys = rows.map((text) =>
    text
      .toLowerCase()
      .replace(/\s{2,}|[^\S ]/g, ' ')
      .replace(/(?<=[^ .!?])[ .!?]+$/, ''),
  );
  const spellings = new Map<string, string>();
  keys.forEach((key, row) => {
    const earlier = spellings.get(key);
    if (key !== '' && (earlier === undefined || rows[row] < earlier)) spellings.set(key, rows[row]);
  });
  const sorted = [...spellings.keys()].sort();
  const positionByKey = new Map(sorted.map((key, position) => [key, position]));
  const positions = Int32Array.from(keys, (key) => positionByKey.get(key) ?? -1);
  const counts = sorted.map(() => 0);
  for (const position of positions) if (position >= 0) counts[position]++;
  return { texts: sorted.map((key) => spellings.get(key) ?? key), counts, positions };
}

/** Every row as a text of its own, repeats included. */
export function allTexts(rows: readonly string[]): DistinctTexts {
  const order = [...rows.keys()].filter((row) => rows[row] !== '');
  order.sort((a, b) => (rows[a] < rows[b] ? -1 : Number(rows[a] > rows[b])));
  const positions = new Int32Array(rows.length).fill(-1);
  for (const [position, row] of order.entries()) positions[row] = position;
  return { texts: order.map((row) => rows[row]), counts: order.map(() => 1), positions };
}
