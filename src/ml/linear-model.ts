// Linear scores over rows that have a dense part, a sparse part, or both.
import { type Matrix, rowOf } from './matrix.ts';

export interface MixedRow {
  dense: Float32Array;
  indexes: Int32Array;
  values: Float32Array;
}

/** Weights are laid out as the dense part, then the sparse part, then the bias. */
export interface MixedRows {
  rows: readonly MixedRow[];
  width: number;
}

const NOTHING_SPARSE = { indexes: new Int32Array(0), values: new Float32Array(0) };

export const denseRow = (values: ArrayLike<number>): MixedRow => ({
  ...NOTHING_SPARSE,
  dense: values instanceof Float32Array ? values : Float32Array.from(values),
});

export function linearScore(weights: Float32Array, { dense, indexes, values }: MixedRow): number {
  const offset = dense.length;
  let sum = weights[weights.length - 1];
  for (let i = 0; i < offset; i++) sum += weights[i] * dense[i];
  for (let i = 0; i < indexes.length; i++) sum += weights[offset + indexes[i]] * values[i];
  return sum;
}

/** weights += step × row, the bias aside. */
export function addRow(weights: Float32Array, { dense, indexes, values }: MixedRow, step: number): void {
  const offset = dense.length;
  for (let i = 0; i < offset; i++) weights[i] += step * dense[i];
  for (let i = 0; i < indexes.length; i++) weights[offset + indexes[i]] += step * values[i];
}

/** The row's score under each class's weights. */
export function scoresByClass(weights: Matrix, row: MixedRow): number[] {
  return Array.from({ length: weights.rows }, (_, label) => linearScore(rowOf(weights, label), row));
}

/** Of equal values, the first. */
export const indexOfLargest = (values: readonly number[] | Float32Array): number => values.indexOf(Math.max(...values));

export function softmax(scores: readonly number[], sharpness = 1): number[] {
  const highest = Math.max(...scores.map((score) => sharpness * score));
  const powers = scores.map((score) => Math.exp(sharpness * score - highest));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}
