// Rocchio, "Relevance feedback in information retrieval", 1971.
import { addRow, type MixedRows } from './linear-model.ts';
import { addScaled, createMatrix, type Matrix, normalize, rowOf } from './matrix.ts';

export interface RocchioOptions {
  beta: number;
  gamma: number;
}

/**
 * Each class's centroid: beta × the mean of its rows − gamma × the mean of the others, at unit length and with no bias,
 * so that a unit row's linear score is its cosine. A class with no rows has a zero centroid.
 */
export function fitRocchio(
  { rows, width }: MixedRows,
  labels: readonly number[],
  classes: number,
  { beta, gamma }: RocchioOptions,
): Matrix {
  const centroids = createMatrix(classes, width + 1);
  const total = new Float32Array(width + 1);
  const sizes = new Array<number>(classes).fill(0);
  for (const [index, row] of rows.entries()) {
    addRow(rowOf(centroids, labels[index]), row, 1);
    addRow(total, row, 1);
    sizes[labels[index]]++;
  }
  for (const [label, size] of sizes.entries()) {
    if (size === 0) continue;
    const centroid = rowOf(centroids, label);
    const pull = size < rows.length ? gamma / (rows.length - size) : 0;
    for (let i = 0; i < width; i++) centroid[i] *= beta / size + pull;
    addScaled(centroid, total, -pull);
    normalize(centroid);
  }
  return centroids;
}
