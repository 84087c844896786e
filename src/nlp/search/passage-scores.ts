// How near each passage is to a subject, and how near is on it.
import type { Closeness } from '../../encoder/similarity-scale.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { productsWith } from '../../ml/dot-products.ts';
import { addScaled, dot, normalize, sumByGroup, takeRows, type Vectors } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { placesOfLargest } from '../../ml/quantile.ts';
import { range } from '../../ml/random.ts';
import { charactersIn } from '../../text/words.ts';
import type { Reusable } from '../clauses.ts';

/** The plainest passages show how this file words the subject. They count as much as the query does. */
const SEEDS = { most: 30, fewest: 3, closeness: 0.3, shareOfBest: 0.7, amongPassages: 50, amongEstimates: 600 };
/** A passage is on the subject from this score, and from this share of the plainest passages' score. */
const ON_SUBJECT = { score: 0.3, shareOfSeeds: 0.55 };
/**
 * In a large file, the passages whose estimates are near the bar are read in turns, the nearest first. The last turn is
 * the one that moves no more than this share of the count across it.
 */
const IN_DOUBT = { within: 0.2, atATurn: 250, shareMoved: 0.005 };

export interface Passages extends Reusable {
  /** The mean of the vectors. */
  middle: Float32Array;
}

export interface Scored {
  scores: Float32Array;
  seedScore: number;
  bar: number;
}

type Score = (vectors: Vectors) => Promise<Float32Array>;

const best = (scores: Float32Array, count: number): number[] => placesOfLargest(scores, count).slice(0, count);

/** Puts true scores in place of the estimates that might be on the wrong side of the bar. */
async function settleDoubts(
  { scores, bar }: Scored,
  { texts, sparing }: Passages,
  scoresOf: Score,
  known: ReadonlySet<number>,
  progress?: ReportProgress,
): Promise<void> {
  if (!sparing) return;
  const distance = (passage: number): number => Math.abs(scores[passage] - bar);
  const inDoubt = range(scores.length)
    .filter((passage) => distance(passage) < IN_DOUBT.within && !known.has(passage))
    .sort((a, b) => distance(a) - distance(b));
  const isOn = (score: number): boolean => score >= bar;
  const count = scores.filter(isOn).length;
  for (let left = sparing.allowance; left > 0 && inDoubt.length > 0; ) {
    const turn = inDoubt.splice(0, IN_DOUBT.atATurn);
    const read = await scoresOf(await sparing.read(turn, progress));
    const moved = turn.filter((passage, place) => isOn(scores[passage]) !== isOn(read[place])).length;
    for (const [place, passage] of turn.entries()) scores[passage] = read[place];
    if (moved <= IN_DOUBT.shareMoved * count) break;
    left -= charactersIn(turn.map((passage) => texts[passage]));
  }
}

export async function scorePassages(
  passages: Passages,
  query: Float32Array,
  closeness: Closeness,
  progress?: ReportProgress,
): Promise<Scored> {
  const { vectors, middle, sparing } = passages;
  const closenessTo = async (vector: Float32Array, among: Vectors): Promise<Float32Array> =>
    (await productsWith(among, vector)).map(closeness);
  const plain = await closenessTo(query, vectors);
  const likely = sparing?.withSiblings(best(plain, SEEDS.amongEstimates)) ?? best(plain, SEEDS.most);
  const ofLikely = sparing ? await sparing.read(likely, progress) : takeRows(vectors, likely);
  const likeness = await closenessTo(query, ofLikely);
  const ranked = best(likeness, SEEDS.most);
  const seeds = ranked.filter(
    (place) => likeness[place] >= Math.max(SEEDS.closeness, SEEDS.shareOfBest * likeness[ranked[0]]),
  );

  const direction = sumByGroup(ofLikely, [seeds]).data;
  addScaled(direction, middle, -seeds.length);
  normalize(direction);
  const usual = closeness(dot(middle, direction));
  const usesSeeds = seeds.length >= SEEDS.fewest && vectors.rows >= SEEDS.amongPassages;
  const withSeeds = async (own: Float32Array, among: Vectors): Promise<Float32Array> =>
    usesSeeds ? (await closenessTo(direction, among)).map((score, place) => (own[place] + score - usual) / 2) : own;

  const [scores, scoresOfLikely] = [await withSeeds(plain, vectors), await withSeeds(likeness, ofLikely)];
  for (const [place, passage] of likely.entries()) scores[passage] = scoresOfLikely[place];
  const seedScore = seeds.length > 0 ? mean(seeds.map((place) => scoresOfLikely[place])) : 0;
  const scored = { scores, seedScore, bar: Math.max(ON_SUBJECT.score, ON_SUBJECT.shareOfSeeds * seedScore) };
  const scoresOf: Score = async (among) => withSeeds(await closenessTo(query, among), among);
  await settleDoubts(scored, passages, scoresOf, new Set(likely), progress);
  return scored;
}
