// AdaBoost.R2 with linear loss: Drucker, "Improving Regressors using Boosting Techniques", 1997.
import { Random } from '../random.ts';
import { binRows, type FeatureRow, lowerBound } from './bins.ts';
import { growTree, predictTree, type Tree } from './tree.ts';

export interface AdaBoost {
  trees: Tree[];
  /** Each tree's say in the median. */
  votes: number[];
}

export interface AdaBoostOptions {
  rounds: number;
  maxDepth: number;
  learningRate?: number;
  maxBins?: number;
}

/** How often each row comes up in as many draws as there are rows. The weights sum to 1. */
function resample(weights: Float64Array, random: Random): Float64Array {
  let total = 0;
  const cumulative = weights.map((weight) => (total += weight));
  const counts = new Float64Array(weights.length);
  for (let draw = 0; draw < weights.length; draw++) counts[lowerBound(cumulative, random.next() * total)]++;
  return counts;
}

export function fitAdaBoost(
  rows: readonly FeatureRow[],
  targets: readonly number[],
  { rounds, maxDepth, learningRate = 1, maxBins = 256 }: AdaBoostOptions,
): AdaBoost {
  const data = binRows(rows, maxBins);
  const random = new Random(0);
  const model: AdaBoost = { trees: [], votes: [] };
  let weights = new Float64Array(rows.length).fill(1 / rows.length);
  while (model.trees.length < rounds) {
    const counts = resample(weights, random);
    const gradients = counts.map((count, row) => -count * targets[row]);
    const tree = growTree(data, { gradients, curvatures: counts }, { maxDepth });
    const errors = weights.map((_, row) => Math.abs(predictTree(tree, rows[row]) - targets[row]));
    const worst = errors.reduce((most, error) => Math.max(most, error));
    const loss = worst > 0 ? errors.reduce((sum, error, row) => sum + (weights[row] * error) / worst, 0) : 0;
    // A perfect tree needs no others, and one no better than chance is kept only for want of any.
    if (loss === 0 || loss >= 0.5) return loss > 0 && model.trees.length > 0 ? model : { trees: [tree], votes: [1] };

    const beta = loss / (1 - loss);
    model.trees.push(tree);
    model.votes.push(-learningRate * Math.log(beta));
    const updated = weights.map((weight, row) => weight * beta ** ((1 - errors[row] / worst) * learningRate));
    const total = updated.reduce((sum, weight) => sum + weight);
    weights = updated.map((weight) => weight / total);
  }
  return model;
}

/** The weighted median of the trees' predictions. */
export function predictAdaBoost({ trees, votes }: AdaBoost, row: FeatureRow): number {
  const predictions = trees.map((tree) => predictTree(tree, row));
  const order = [...trees.keys()].sort((a, b) => predictions[a] - predictions[b]);
  let remaining = votes.reduce((sum, vote) => sum + vote) / 2;
  for (const tree of order) {
    remaining -= votes[tree];
    if (remaining <= 0) return predictions[tree];
  }
  return predictions[order[order.length - 1]];
}
