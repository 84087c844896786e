// Which labels go with high or low values of a number, such as a rating.
import { discoveryCutoff } from '../../ml/statistics/false-discoveries.ts';
import { rankTester } from '../../ml/statistics/ranks.ts';
import type { RowsByLabel } from './labelled-rows.ts';

/** With fewer rows on either side, the test's normal approximation overstates how sure it is. */
export const FEWEST_TO_RANK = 8;

export interface Association {
  label: string;
  count: number;
  meanWith: number;
  meanWithout: number;
  /** Undefined where too few rows have the label, or lack it. */
  p?: number;
}

export interface NumberComparison {
  mean: number;
  all: Association[];
  /** Those that move the mean most come first. */
  findings: Association[];
}

/** Sorted first, so that the rows' order cannot change the rounding. */
const sumOf = (values: readonly number[]): number => values.toSorted((a, b) => a - b).reduce((a, b) => a + b, 0);

export function compareNumbers(labels: RowsByLabel, values: readonly number[]): NumberComparison {
  const [total, test] = [sumOf(values), rankTester(values)];
  const all = [...labels].map(([label, members]) => {
    const [sum, others] = [sumOf(members.map((row) => values[row])), values.length - members.length];
    const [meanWith, meanWithout] = [sum / members.length, others > 0 ? (total - sum) / others : sum / members.length];
    const { p, isHigher } = test(members);
    // One wild value can pull a mean against the ranks, and then there is nothing plain to say.
    const agreed = isHigher === meanWith > meanWithout ? p : 1;
    return {
      label,
      count: members.length,
      meanWith,
      meanWithout,
      p: Math.min(members.length, others) < FEWEST_TO_RANK ? undefined : agreed,
    };
  });
  const cutoff = discoveryCutoff(all.flatMap(({ p }) => p ?? []));
  const mean = total / values.length;
  const moveOf = ({ meanWithout }: Association): number => Math.abs(meanWithout - mean);
  return { mean, all, findings: all.filter(({ p = 1 }) => p <= cutoff).sort((a, b) => moveOf(b) - moveOf(a)) };
}
