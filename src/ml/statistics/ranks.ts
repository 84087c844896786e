// Mann and Whitney, "On a test of whether one of two random variables is stochastically larger than the other", 1947.

/** From 1, ties sharing the mean of their places. */
export function ranks(values: readonly number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const ranked = new Array<number>(values.length);
  for (let start = 0, end = 0; start < order.length; start = end) {
    do end++;
    while (end < order.length && values[order[end]] === values[order[start]]);
    for (let place = start; place < end; place++) ranked[order[place]] = (start + end + 1) / 2;
  }
  return ranked;
}

/** The chance that a standard normal value is above `z`, for z from 0 up. */
function upperTail(z: number): number {
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  let sum = 0;
  if (z < 3) {
    for (let term = z, odd = 1; term > 1e-17; odd += 2, term *= (z * z) / odd) sum += term;
    return 0.5 - density * sum;
  }
  // Far out, the series would cancel to nothing, and Laplace's continued fraction converges.
  for (let depth = 100; depth > 0; depth--) sum = depth / (z + sum);
  return density / (z + sum);
}

export interface RankTest {
  /** Two-sided. */
  p: number;
  /** Whether the members tend to have the higher values. */
  isHigher: boolean;
}

/** Ranks the values once. What it gives back tests any subset of them against the rest, with ties and continuity allowed for. */
export function rankTester(values: readonly number[]): (members: readonly number[]) => RankTest {
  const [ranked, total] = [ranks(values), values.length];
  const middle = (total + 1) / 2;
  const spread = ranked.reduce((sum, rank) => sum + (rank - middle) ** 2, 0);
  return (members) => {
    const excess = members.reduce((sum, member) => sum + ranked[member] - middle, 0);
    const deviation = Math.sqrt((members.length * (total - members.length) * spread) / (total * (total - 1)));
    const z = Math.max(0, Math.abs(excess) - 0.5) / deviation;
    return { p: deviation > 0 ? 2 * upperTail(z) : 1, isHigher: excess > 0 };
  };
}
