// A linear support vector machine with the squared hinge loss, as in LIBLINEAR (Hsieh et al., "A dual coordinate
// descent method for large-scale linear SVM", 2008).
import { addRow, linearScore, type MixedRows } from './linear-model.ts';
import { createMatrix, dot, type Matrix, rowOf } from './matrix.ts';
import { Random, range } from './random.ts';

const MOST_PASSES = 1000;

/**
 * `costs` holds each row's C, the price of its error. The bias is a weight like the others, on a constant 1.
 * It stops once the projected gradients are within `tolerance` of each other.
 */
export function fitLinearSvm(
  { rows, width }: MixedRows,
  isPositive: (row: number) => boolean,
  costs: ArrayLike<number>,
  tolerance = 0.1,
): Float32Array {
  const weights = new Float32Array(width + 1);
  const alphas = new Float64Array(rows.length);
  const random = new Random(0);
  const squares = rows.map(({ dense, values }) => dot(dense, dense) + dot(values, values));
  let active = range(rows.length);
  let shrinkAbove = Infinity;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    let [highest, lowest] = [0, 0];
    const kept: number[] = [];
    for (const index of random.shuffle(active)) {
      const row = rows[index];
      const [sign, ridge] = [isPositive(index) ? 1 : -1, 0.5 / costs[index]];
      const gradient = sign * linearScore(weights, row) - 1 + ridge * alphas[index];
      // A row far on the right side is set aside until the rest have settled.
      if (alphas[index] === 0 && gradient > shrinkAbove) continue;
      kept.push(index);
      if (alphas[index] === 0 && gradient >= 0) continue;
      highest = Math.max(highest, gradient);
      lowest = Math.min(lowest, gradient);
      const curvature = squares[index] + 1 + ridge;
      const change = Math.max(-alphas[index], -gradient / curvature);
      alphas[index] += change;
      addRow(weights, row, sign * change);
      weights[width] += sign * change;
    }
    const hasSettled = highest - lowest <= tolerance;
    if (hasSettled && active.length === rows.length) break;
    active = hasSettled ? range(rows.length) : kept;
    shrinkAbove = hasSettled || highest <= 0 ? Infinity : highest;
  }
  return weights;
}

/** One machine for each class against the rest. A row's cost is weighted so that every class counts equally. */
export function fitOneVersusRest(data: MixedRows, labels: readonly number[], classes: number, cost = 1): Matrix {
  const sizes = new Array<number>(classes).fill(0);
  for (const label of labels) sizes[label]++;
  const costs = labels.map((label) => (cost * labels.length) / (classes * sizes[label]));
  const weights = createMatrix(classes, data.width + 1);
  for (const label of range(classes))
    rowOf(weights, label).set(fitLinearSvm(data, (row) => labels[row] === label, costs));
  return weights;
}
