import { dot, rowOf, sumByLabel } from '../ml/matrix.ts';
import type { Encoder } from './encoder.ts';

const UNRELATED_TEXTS = [
  'The parcel was left at the wrong door.',
  'Glaciers carve valleys over thousands of years.',
  'She scored twice in the second half.',
  'How long should I boil an egg?',
  'The compiler rejects this template.',
  'Parliament votes on the budget tomorrow.',
  'My knee aches after running.',
  'That violin solo was wonderful!',
];

/** Turns a cosine into a closeness: 0 for unrelated texts, 1 for the same. */
export type Closeness = (cosine: number) => number;

/** Unrelated texts have a cosine near 0 under one encoder and 0.7 under another, so thresholds are set on this scale. */
export async function closenessScale(encoder: Encoder): Promise<Closeness> {
  const count = UNRELATED_TEXTS.length;
  const sum = rowOf(sumByLabel(await encoder.embed(UNRELATED_TEXTS), new Int32Array(count), 1), 0);
  const unrelated = (dot(sum, sum) - count) / (count * (count - 1));
  return (cosine) => (cosine - unrelated) / (1 - unrelated);
}
