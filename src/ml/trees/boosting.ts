// Second-order, regularised boosting: Chen and Guestrin, "XGBoost: A Scalable Tree Boosting System", 2016. Under
// squared error with no penalty it is Friedman's, "Greedy Function Approximation: A Gradient Boosting Machine", 2001.
import { sigmoid } from '../logistic.ts';
import { mean } from '../metrics/scores.ts';
import { Random } from '../random.ts';
import { binRows, type FeatureRow } from './bins.ts';
import { growTree, predictTree, type Tree, type TreeOptions } from './tree.ts';

export interface BoostedTrees {
  base: number;
  trees: Tree[];
}

export interface BoostingOptions extends TreeOptions {
  /** Under `logistic`, targets are 0 or 1 and predictions are log-odds. */
  loss: 'squared' | 'logistic';
  rounds: number;
  learningRate: number;
  /** The share of the rows that each tree sees. */
  subsample?: number;
  maxBins?: number;
  weights?: readonly number[];
  /** Another model's prediction for each row. The trees then learn what to add to it. */
  offsets?: readonly number[];
}

export function fitBoostedTrees(
  rows: readonly FeatureRow[],
  targets: readonly number[],
  options: BoostingOptions,
): BoostedTrees {
  const { loss, rounds, subsample = 1, maxBins = 256, weights, offsets } = options;
  const data = binRows(rows, maxBins);
  const average = mean(targets);
  const base = offsets ? 0 : loss === 'squared' ? average : Math.log(average / (1 - average));
  const predictions = Float64Array.from(targets, (_, row) => offsets?.[row] ?? base);
  const [gradients, curvatures] = [new Float64Array(rows.length), new Float64Array(rows.length)];
  const random = new Random(0);
  const trees: Tree[] = [];
  while (trees.length < rounds) {
    for (let row = 0; row < rows.length; row++) {
      const weight = random.next() < subsample ? (weights?.[row] ?? 1) : 0;
      const expected = loss === 'squared' ? predictions[row] : sigmoid(predictions[row]);
      gradients[row] = weight * (expected - targets[row]);
      curvatures[row] = weight * (loss === 'squared' ? 1 : expected * (1 - expected));
    }
    const tree = growTree(data, { gradients, curvatures }, options);
    for (let row = 0; row < rows.length; row++) predictions[row] += predictTree(tree, rows[row]);
    trees.push(tree);
  }
  return { base, trees };
}

export function predictBoostedTrees({ base, trees }: BoostedTrees, row: FeatureRow): number {
  let sum = base;
  for (const tree of trees) sum += predictTree(tree, row);
  return sum;
}
