// Benjamini and Hochberg, "Controlling the false discovery rate", 1995.

export const FALSE_DISCOVERY_RATE = 0.05;

/** The p-value up to which tests are discoveries, such that on average no more than 5% of those are false. */
export function discoveryCutoff(pValues: readonly number[]): number {
  const barAt = (rank: number): number => (FALSE_DISCOVERY_RATE * (rank + 1)) / pValues.length;
  const last = pValues.toSorted((a, b) => a - b).findLastIndex((p, rank) => p <= barAt(rank));
  return last < 0 ? -1 : barAt(last);
}
