import { ranks } from '../statistics/ranks.ts';

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function accuracy<T>(truth: readonly T[], predicted: readonly T[]): number {
  return mean(truth.map((value, item) => Number(value === predicted[item])));
}

export interface ClassScores {
  precision: number;
  recall: number;
  f1: number;
}

/** Scores for one class. One that cannot be computed, for want of any such item, is 0. */
export function classScores<T>(truth: readonly T[], predicted: readonly T[], positive: T): ClassScores {
  const actual = truth.filter((value) => value === positive).length;
  const called = predicted.filter((value) => value === positive).length;
  const right = truth.filter((value, item) => value === positive && predicted[item] === positive).length;
  return { precision: right / (called || 1), recall: right / (actual || 1), f1: (2 * right) / (actual + called || 1) };
}

/** The same, where each item has a list of classes. */
export function listScores<T>(
  truth: readonly (readonly T[])[],
  predicted: readonly (readonly T[])[],
  positive: T,
): ClassScores {
  const has = (lists: readonly (readonly T[])[]): boolean[] => lists.map((own) => own.includes(positive));
  return classScores(has(truth), has(predicted), true);
}

export function macroF1<T>(truth: readonly T[], predicted: readonly T[]): number {
  return mean([...new Set([...truth, ...predicted])].map((label) => classScores(truth, predicted, label).f1));
}

/** 0 when either side is constant. */
export function pearson(a: readonly number[], b: readonly number[]): number {
  const [meanA, meanB] = [mean(a), mean(b)];
  const covariance = mean(a.map((value, item) => (value - meanA) * (b[item] - meanB)));
  const spread = Math.sqrt(mean(a.map((value) => (value - meanA) ** 2)) * mean(b.map((value) => (value - meanB) ** 2)));
  return spread > 1e-12 ? covariance / spread : 0;
}

export const spearman = (a: readonly number[], b: readonly number[]): number => pearson(ranks(a), ranks(b));

/** The chance that a positive item outscores a negative one. */
export function areaUnderCurve(truth: readonly boolean[], scores: readonly number[]): number {
  const positives = ranks(scores).filter((_, item) => truth[item]);
  const negatives = truth.length - positives.length;
  return positives.length > 0 && negatives > 0 ? (mean(positives) - (positives.length + 1) / 2) / negatives : 0.5;
}
