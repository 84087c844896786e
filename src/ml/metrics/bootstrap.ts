// Efron, "Bootstrap methods: another look at the jackknife", 1979.
import { Random } from '../random.ts';

export interface Estimate {
  value: number;
  /** 95% */
  interval: [number, number];
  size: number;
}

/**
 * A statistic of the items, with its spread over seeded resamples. The spread is centred on the value, because
 * the repeats in a resample bias some statistics, such as mutual information, upwards.
 */
export function bootstrap<T>(
  items: readonly T[],
  statistic: (sample: readonly T[]) => number,
  resamples = 400,
): Estimate {
  const random = new Random(0);
  const value = statistic(items);
  const values = Float64Array.from({ length: resamples }, () =>
    statistic(items.map(() => items[random.below(items.length)])),
  ).sort();
  const shifted = (quantile: number): number =>
    value + values[Math.floor(quantile * resamples)] - values[resamples >> 1];
  return { value, interval: [shifted(0.025), shifted(0.975)], size: items.length };
}

/** The same, for a metric that compares two lists item by item. */
export function bootstrapPaired<A, B>(
  truth: readonly A[],
  predicted: readonly B[],
  metric: (truth: readonly A[], predicted: readonly B[]) => number,
  resamples?: number,
): Estimate {
  const statistic = (items: readonly number[]): number =>
    metric(
      items.map((item) => truth[item]),
      items.map((item) => predicted[item]),
    );
  return bootstrap([...truth.keys()], statistic, resamples);
}
