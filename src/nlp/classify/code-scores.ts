// How well passages fit each label of a codebook. In a file of any size, a label also learns how that file words it,
// from the passages that plainly fit (Rocchio, "Relevance feedback in information retrieval", 1971).
import type { Closeness } from '../../encoder/similarity-scale.ts';
import { visitProducts } from '../../ml/dot-products.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import {
  addScaled,
  dot,
  type Matrix,
  meanRow,
  normalize,
  rowOf,
  sumByGroup,
  takeRows,
  type Vectors,
} from '../../ml/matrix.ts';
import { median } from '../../ml/quantile.ts';
import { Random, range } from '../../ml/random.ts';

/** A passage fits a label from this score. Feedback raises the scores of those that do, and the bar with them. */
const FITS = { byName: 0.225, withFeedback: 0.25 };
/**
 * A long text is close to no bare name, least of all one as broad as "World". Where the median long text's best score is
 * between `from` and `to`, the labels suit the file only loosely, and such a text needs only this share of that median.
 */
const LOOSE = { from: 0.1, to: 0.35, share: 0.35 };
const FEEDBACK = { weight: 0.375, rounds: 2, fewestPassages: 50, fewestSeeds: 5, shareOfPassages: 0.1 };
/** In a large file some passages fit by luck. A label learns only if a few fit this many times over. */
const PLAINLY = 1.5;
/** Bounds the table of scores that feedback keeps. */
const MOST_SCORES = 2e6;

export interface ScoredPassages {
  vectors: Vectors;
  isLong(passage: number): boolean;
}

/** A score is linear in a passage's vector. */
interface Scorer {
  vectors: Matrix;
  offsets: number[];
}

export interface CodeScorer {
  /** The score from which a passage fits a label. */
  barFor(passage: number): number;
  visit(onScores: (scores: number[], passage: number) => void): Promise<void>;
}

async function visitScores(
  scorer: Scorer,
  vectors: Vectors,
  closeness: Closeness,
  onScores: (scores: number[], row: number) => void,
): Promise<void> {
  await visitProducts(vectors, scorer.vectors, (products, row) =>
    onScores(
      scorer.offsets.map((offset, code) => closeness(products[code]) + offset),
      row,
    ),
  );
}

function barForLong(scores: readonly number[][], isLong: readonly boolean[], isLoose?: boolean): number | undefined {
  const usual = median(scores.filter((_, passage) => isLong[passage]).map((own) => Math.max(...own)));
  return (isLoose ?? (usual > LOOSE.from && usual < LOOSE.to)) ? Math.min(FITS.byName, LOOSE.share * usual) : undefined;
}

/** Moves each label towards its seeds, as they are seen from the middle of the file. */
function withFeedback(named: Scorer, sample: Matrix, seeds: readonly number[][], closeness: Closeness): Scorer {
  const [middle, sums] = [meanRow(sample), sumByGroup(sample, seeds)];
  const vectors = { ...named.vectors, data: named.vectors.data.slice() };
  const offsets = seeds.map(({ length }, code) => {
    if (length === 0) return named.offsets[code];
    const direction = rowOf(sums, code);
    addScaled(direction, middle, -length);
    normalize(direction);
    addScaled(rowOf(vectors, code), rowOf(named.vectors, code), -FEEDBACK.weight);
    addScaled(rowOf(vectors, code), direction, FEEDBACK.weight);
    return (1 - FEEDBACK.weight) * named.offsets[code] - FEEDBACK.weight * closeness(dot(middle, direction));
  });
  return { vectors, offsets };
}

/** The passages must be in an order that does not depend on the file's. */
export async function fitCodeScorer(
  { vectors, isLong }: ScoredPassages,
  named: Scorer,
  closeness: Closeness,
): Promise<CodeScorer> {
  const places = new Random(0).sample(vectors.rows, Math.min(20_000, MOST_SCORES / named.offsets.length));
  const [sample, areLong] = [takeRows(vectors, places), places.map(isLong)];
  const scoreSample = async (scorer: Scorer): Promise<number[][]> => {
    const all: number[][] = [];
    await visitScores(scorer, sample, closeness, (own) => all.push(own));
    return all;
  };
  const byName = await scoreSample(named);
  const namedBar = barForLong(byName, areLong);
  const barOf = (place: number): number => (areLong[place] && namedBar) || FITS.withFeedback;

  let [scorer, scores] = [named, byName];
  for (const _ of range(places.length < FEEDBACK.fewestPassages ? 0 : FEEDBACK.rounds)) {
    const seeds = named.offsets.map((): number[] => []);
    for (const [place, own] of scores.entries()) {
      const best = indexOfLargest(own);
      if (byName[place][best] > barOf(place)) seeds[best].push(place);
    }
    const isPlain = (place: number, code: number): boolean => byName[place][code] > PLAINLY * barOf(place);
    const plainest = seeds.map((own, code) =>
      (own.filter((place) => isPlain(place, code)).length < FEEDBACK.fewestSeeds ? [] : own)
        .sort((a, b) => scores[b][code] / barOf(b) - scores[a][code] / barOf(a))
        .slice(0, Math.max(2 * FEEDBACK.fewestSeeds, FEEDBACK.shareOfPassages * places.length)),
    );
    scorer = withFeedback(named, sample, plainest, closeness);
    scores = await scoreSample(scorer);
  }
  const longBar = barForLong(scores, areLong, namedBar !== undefined);
  return {
    barFor: (passage) => (isLong(passage) && longBar) || (scorer === named ? FITS.byName : FITS.withFeedback),
    visit: (onScores) => visitScores(scorer, vectors, closeness, onScores),
  };
}
