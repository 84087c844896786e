// What the words of two short texts say that their cosine misses. This is the slow part of judging a pair.
import { type BoostedTrees, predictBoostedTrees } from '../../../ml/trees/boosting.ts';
import type { WordVectors } from '../../../text/word-vectors/word-vectors.ts';
import { semanticRow } from '../../pairs/features.ts';
import { findNearMiss, type NearMiss } from '../../pairs/near-miss.ts';
import { readPair } from '../../pairs/pairs.ts';
import type { Reading, ReadText } from '../../pairs/reading.ts';
import { WordSpace } from '../../pairs/word-space.ts';
import type { Edge } from '../collection.ts';
import { startAndEndAlike } from '../endings.ts';

/** Short texts less close than this are told apart by their cosine alone. */
export const CLOSE = 0.7;
/** The least cosine for texts to be a near miss. */
const NEAR = 0.35;

/** Another name can halve the cosine of a short text, so distant texts count too if they start and end alike. */
export function isWorthReading(cosine: number, a: string, b: string): boolean {
  return cosine >= CLOSE || (cosine >= NEAR && startAndEndAlike(a, b));
}

export interface Wording {
  /** To the log-odds that the cosine gives. */
  correction: number;
  nearMiss?: NearMiss;
}

/** The pairs that one thread compares. */
export interface Share {
  texts: readonly string[];
  edges: readonly Edge[];
  cosines: Float64Array;
  trees: BoostedTrees;
}

export type CompareWording = (a: number, b: number, cosine: number) => Wording;

/** Word vectors are asked for once, for the texts of the share's close pairs. */
export async function prepareComparison(
  { texts, edges, cosines, trees }: Share,
  read: ReadText,
  vectors: WordVectors,
): Promise<CompareWording> {
  function* closeReadings(): Generator<Reading> {
    for (const text of new Set(edges.filter((_, place) => cosines[place] >= CLOSE).flat())) yield read(texts[text]);
  }
  const space = await WordSpace.of(closeReadings(), vectors);
  return (a, b, cosine) => {
    const pair = readPair(read(texts[a]), read(texts[b]));
    return {
      correction: cosine >= CLOSE ? predictBoostedTrees(trees, semanticRow(pair, cosine, space)) : 0,
      nearMiss: findNearMiss(pair),
    };
  };
}
