import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import type { SuiteContext } from '../../src/eval/suite.ts';
import { bootstrap, type Estimate } from '../../src/ml/metrics/bootstrap.ts';
import { embedPairs } from '../../src/nlp/pairs/pairs.ts';
import type { GoldPair } from '../data/pairs.ts';

export const RESAMPLES = 200;

/** One column of a pair tool's output. A pair that the tool set aside counts as 0. */
export async function toolScores(
  { annotate, tableFile }: SuiteContext,
  [tool, column]: readonly [tool: string, column: string],
  pairs: readonly GoldPair[],
  args: object = {},
): Promise<number[]> {
  const path = await tableFile(pairs.map(({ a, b }) => ({ a, b })));
  return (await annotate(tool, { path, column_a: 'a', column_b: 'b', ...args })).map((row) => Number(row[column]));
}

export async function bareCosines(pairs: readonly GoldPair[]): Promise<number[]> {
  return (await embedPairs(pairs, await loadEncoder(DEFAULT_ENCODER))).map(({ cosine }) => cosine);
}

/** How far one method's metric lies above another's, both measured on the same resamples. */
export function lead<T>(
  truth: readonly T[],
  [ours, theirs]: readonly number[][],
  metric: (truth: readonly T[], scores: readonly number[]) => number,
): Estimate {
  const difference = (rows: readonly number[]): number => {
    const pick = <Item>(items: readonly Item[]): Item[] => rows.map((row) => items[row]);
    return metric(pick(truth), pick(ours)) - metric(pick(truth), pick(theirs));
  };
  return bootstrap([...truth.keys()], difference, RESAMPLES);
}
