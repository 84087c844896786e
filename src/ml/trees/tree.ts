// A regression tree grown on gradients and curvatures (Chen and Guestrin, "XGBoost", 2016). With unit curvatures and
// no penalty it is the least-squares tree of Breiman and others, "Classification and Regression Trees", 1984.
import { type BinnedRows, binOf, type FeatureRow, featureValue } from './bins.ts';

/** A leaf's value, or a split: rows whose feature is at most the threshold go left. */
export type Tree = number | [feature: number, threshold: number, left: Tree, right: Tree];

export interface TreeOptions {
  maxDepth: number;
  /** The L2 penalty on leaf values. */
  lambda?: number;
  /** The least gain that is worth a split. */
  gamma?: number;
  /** The least curvature in a leaf: under squared error, the fewest rows. */
  minChildWeight?: number;
  /** For each feature, 1 if the prediction may only rise with it, -1 if only fall, 0 if free. */
  monotone?: readonly number[];
  /** Multiplies every leaf. */
  learningRate?: number;
}

/** Of each row's loss. A row with no curvature takes no part. */
export interface Derivatives {
  gradients: Float64Array;
  curvatures: Float64Array;
}

interface Node {
  rows: number[];
  gradient: number;
  curvature: number;
  /** The range that monotone constraints leave for its value. */
  least: number;
  most: number;
}

interface Split {
  feature: number;
  bin: number;
  threshold: number;
  gradient: number;
  curvature: number;
}

/** Sums smaller than this are rounding error. */
const EMPTY = 1e-9;

export function predictTree(tree: Tree, row: FeatureRow): number {
  let node = tree;
  if ('indexes' in row)
    while (typeof node !== 'number') node = featureValue(row, node[0]) <= node[1] ? node[2] : node[3];
  else while (typeof node !== 'number') node = row[node[0]] <= node[1] ? node[2] : node[3];
  return node;
}

/** Each bin's gradient, then its curvature. Zero bins stay empty: they hold what the others leave. */
function histogramOf(data: BinnedRows, rows: readonly number[], { gradients, curvatures }: Derivatives): Float64Array {
  const { rowStarts, entries } = data;
  const sums = new Float64Array(2 * data.lows.length);
  for (const row of rows) {
    const gradient = gradients[row];
    const curvature = curvatures[row];
    for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++) {
      sums[2 * entries[at]] += gradient;
      sums[2 * entries[at] + 1] += curvature;
    }
  }
  return sums;
}

const leafValue = (gradient: number, curvature: number, lambda: number, { least, most }: Node): number =>
  Math.min(most, Math.max(least, -gradient / (curvature + lambda)));

function bestSplit(data: BinnedRows, node: Node, sums: Float64Array, options: TreeOptions): Split | undefined {
  const { lambda = 0, gamma = 0, minChildWeight = 1, monotone = [] } = options;
  const { featureStarts, zeroBins, lows, highs } = data;
  const gainOf = (gradient: number, curvature: number, value: number): number =>
    -value * (2 * gradient + (curvature + lambda) * value);
  let bar = gamma + gainOf(node.gradient, node.curvature, leafValue(node.gradient, node.curvature, lambda, node));
  let best: Split | undefined;
  for (let feature = 0; feature < zeroBins.length; feature++) {
    const start = featureStarts[feature];
    const end = featureStarts[feature + 1];
    let zeroGradient = node.gradient;
    let zeroCurvature = node.curvature;
    for (let bin = start; bin < end; bin++) {
      zeroGradient -= sums[2 * bin];
      zeroCurvature -= sums[2 * bin + 1];
    }
    for (let bin = start, last = -1, gradient = 0, curvature = 0; bin < end; bin++) {
      const isZero = bin === zeroBins[feature];
      const added = isZero ? zeroCurvature : sums[2 * bin + 1];
      if (added < EMPTY) continue;
      if (last >= 0 && Math.min(curvature, node.curvature - curvature) > minChildWeight - EMPTY) {
        const left = leafValue(gradient, curvature, lambda, node);
        const right = leafValue(node.gradient - gradient, node.curvature - curvature, lambda, node);
        const gain =
          gainOf(gradient, curvature, left) + gainOf(node.gradient - gradient, node.curvature - curvature, right);
        if (gain > bar + EMPTY && (monotone[feature] ?? 0) * (right - left) >= 0) {
          bar = gain;
          best = { feature, bin: last, threshold: (highs[last] + lows[bin]) / 2, gradient, curvature };
        }
      }
      gradient += isZero ? zeroGradient : sums[2 * bin];
      curvature += added;
      last = bin;
    }
  }
  return best;
}

export function growTree(data: BinnedRows, derivatives: Derivatives, options: TreeOptions): Tree {
  const { maxDepth, lambda = 0, monotone = [], learningRate = 1 } = options;
  const valueIn = (node: Node): number => leafValue(node.gradient, node.curvature, lambda, node);

  function grow(node: Node, sums: Float64Array, depth: number): Tree {
    const split = bestSplit(data, node, sums, options);
    if (!split) return learningRate * valueIn(node);
    const { feature, bin, threshold, gradient, curvature } = split;
    const left: Node = { ...node, rows: [], gradient, curvature };
    const right: Node = {
      ...node,
      rows: [],
      gradient: node.gradient - gradient,
      curvature: node.curvature - curvature,
    };
    if (depth === maxDepth) return [feature, threshold, learningRate * valueIn(left), learningRate * valueIn(right)];

    const middle = (valueIn(left) + valueIn(right)) / 2;
    if (monotone[feature] > 0) [left.most, right.least] = [middle, middle];
    if (monotone[feature] < 0) [left.least, right.most] = [middle, middle];
    for (const row of node.rows) (binOf(data, row, feature) <= bin ? left : right).rows.push(row);
    // The larger child's histogram is the parent's less the smaller's.
    const smaller = left.rows.length < right.rows.length ? left : right;
    const counted = histogramOf(data, smaller.rows, derivatives);
    for (let at = 0; at < sums.length; at++) sums[at] -= counted[at];
    const growChild = (child: Node): Tree => grow(child, child === smaller ? counted : sums, depth + 1);
    return [feature, threshold, growChild(left), growChild(right)];
  }

  const root: Node = { rows: [], gradient: 0, curvature: 0, least: -Infinity, most: Infinity };
  for (let row = 0; row < data.rows; row++) {
    if (derivatives.curvatures[row] === 0) continue;
    root.rows.push(row);
    root.gradient += derivatives.gradients[row];
    root.curvature += derivatives.curvatures[row];
  }
  return root.rows.length > 0 ? grow(root, histogramOf(data, root.rows, derivatives), 1) : 0;
}
