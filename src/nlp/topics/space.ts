// Where each topic lies, and how far it reaches. Directions are taken from the middle of the file, so that what all the
// passages share counts for none of the topics.
import { visitProducts } from '../../ml/dot-products.ts';
import {
  directionsFrom,
  dot,
  type Matrix,
  meanRow,
  normalizeRows,
  rowOf,
  sumByGroup,
  type Vectors,
} from '../../ml/matrix.ts';
import { median } from '../../ml/quantile.ts';
import type { Settings } from './unit.ts';

/** However loose a file's groups are, a passage needs this cosine to fit one, and the second to raise another besides. */
const LEAST = { bar: 0.05, reach: 0.35 };
const MANY_GROUPS = 20;

export interface Space {
  origin: Float32Array;
  centres: Matrix;
  /** The least cosine at which a passage fits the nearest group. */
  bar: number;
  /** For each group, the least cosine at which a passage raises it besides. */
  reach: number[];
  /** For each group, the cosine of its median member. */
  typical: number[];
}

export interface Hit {
  group: number;
  score: number;
}

/** Each member's cosine to the centre of the others. A small group would otherwise vouch for any stray. */
function scoresWithoutSelf(directions: Matrix, groups: readonly number[][]): number[][] {
  const sums = sumByGroup(directions, groups);
  return groups.map((members, group) => {
    const sum = rowOf(sums, group);
    const squared = dot(sum, sum);
    return members.map((member) => {
      const along = dot(rowOf(directions, member), sum);
      return members.length > 1 ? (along - 1) / Math.sqrt(Math.max(1e-6, squared - 2 * along + 1)) : 1;
    });
  });
}

/** One group alone, or a few passages, lie at the middle of the file, and have no direction from it. */
export const originFor = (vectors: Vectors, groups: number): Float32Array =>
  groups > 1 && vectors.rows >= 12 ? meanRow(vectors) : new Float32Array(vectors.columns);

/** The nearest of many centres is fairly near by luck alone. Among a few, being nearest says more. */
const luckAmong = (groups: number): number => Math.min(1, Math.log(Math.max(2, groups)) / Math.log(MANY_GROUPS)) ** 1.5;

/** `groups` hold places in `vectors`. A centre is made only of the members that fit. */
export function fitSpace(vectors: Matrix, groups: readonly number[][], { fits, alsoRaises }: Settings): Space {
  const count = groups.filter(({ length }) => length > 0).length;
  const origin = originFor(vectors, count);
  const directions = directionsFrom(origin, vectors);
  const scores = scoresWithoutSelf(directions, groups);
  const strictest = Math.min(fits.cosine, fits.shareOfMedian * (median(scores.flat()) ?? 0));
  const bar = Math.max(LEAST.bar, strictest * luckAmong(count));
  const cores = groups.map((members, group) => members.filter((_, place) => scores[group][place] >= bar));
  const typical = scores.map((own) => median(own.filter((score) => score >= bar)) ?? 1);
  return {
    origin,
    centres: normalizeRows(sumByGroup(directions, cores)),
    bar,
    reach: typical.map((score) => Math.max(LEAST.reach, alsoRaises * score)),
    typical,
  };
}

/** Calls `visit` with each vector's cosine to every centre. */
export async function visitScores(
  { origin, centres }: Pick<Space, 'origin' | 'centres'>,
  vectors: Vectors,
  visit: (scores: Float32Array, row: number) => void,
): Promise<void> {
  await visitProducts(vectors, centres, visit, (block) => directionsFrom(origin, block));
}

/** The groups that a passage with these scores raises, nearest first. */
export function hitsIn({ bar, reach }: Space, scores: Float32Array): Hit[] {
  let highest = -Infinity;
  for (let group = 0; group < scores.length; group++) highest = Math.max(highest, scores[group]);
  const hits: Hit[] = [];
  for (let group = 0; group < scores.length; group++) {
    const score = scores[group];
    if (score >= (score === highest ? bar : reach[group])) hits.push({ group, score });
  }
  return hits.sort((a, b) => b.score - a.score);
}
