// A small network on a frozen encoder's vectors.
import { columnMoments } from '../ml/logistic.ts';
import type { Matrix } from '../ml/matrix.ts';
import { type Mlp, mlpLogOdds, mlpScores } from '../ml/mlp.ts';
import { type PackedMatrix, packMatrix, unpackMatrix } from '../ml/packed-matrix.ts';

export interface Scaling {
  means: number[];
  deviations: number[];
}

export interface Head {
  scaling: Scaling;
  hidden: PackedMatrix;
  output: PackedMatrix;
}

/** Standardises each channel, since a few dwarf the rest. */
export function fitScaling(vectors: Matrix): Scaling {
  const { means, deviations } = columnMoments(vectors);
  return { means: Array.from(means), deviations: Array.from(deviations) };
}

export function scaled(vectors: Matrix, { means, deviations }: Scaling): Matrix {
  const { data, columns } = vectors;
  const standard = new Float32Array(data.length);
  for (let start = 0; start < data.length; start += columns)
    for (let i = 0; i < columns; i++) standard[start + i] = (data[start + i] - means[i]) / deviations[i];
  return { ...vectors, data: standard };
}

export const toHead = (scaling: Scaling, { hidden, output }: Mlp): Head => ({
  scaling,
  hidden: packMatrix(hidden),
  output: packMatrix(output),
});

const networkOf = ({ hidden, output }: Head): Mlp => ({ hidden: unpackMatrix(hidden), output: unpackMatrix(output) });

export const headLogOdds = (head: Head, vectors: Matrix): Promise<number[]> =>
  mlpLogOdds(networkOf(head), scaled(vectors, head.scaling));

export const headScores = (head: Head, vectors: Matrix): Promise<number[][]> =>
  mlpScores(networkOf(head), scaled(vectors, head.scaling));
