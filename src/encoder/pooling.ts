import { addScaled, dot, type Matrix, rowOf } from '../ml/matrix.ts';
import type { Pooling, Projection } from './checkpoint.ts';
import { Weights } from './weights.ts';

/** One vector from the states of a sequence's tokens. */
export function pool(states: Matrix, pooling: Pooling): Float32Array {
  const pooled = rowOf(states, 0).slice();
  if (pooling === 'cls') return pooled;
  for (let token = 1; token < states.rows; token++) {
    const state = rowOf(states, token);
    if (pooling === 'mean') addScaled(pooled, state, 1);
    else for (let i = 0; i < pooled.length; i++) pooled[i] = Math.max(pooled[i], state[i]);
  }
  if (pooling === 'mean') for (let i = 0; i < pooled.length; i++) pooled[i] /= states.rows;
  return pooled;
}

export interface Projector {
  width: number;
  project(vector: Float32Array): Float32Array;
}

export const loadProjector = ({ weightsPath, tanh }: Projection): Projector =>
  projectorOf(new Weights([weightsPath]), 'linear', tanh);

export function projectorOf(weights: Weights, name: string, tanh: boolean): Projector {
  const matrix = weights.matrix(`${name}.weight`);
  const bias = weights.has(`${name}.bias`) ? weights.matrix(`${name}.bias`).data : new Float32Array(matrix.rows);
  return {
    width: matrix.rows,
    project: (vector) =>
      bias.map((offset, row) => {
        const value = dot(rowOf(matrix, row), vector) + offset;
        return tanh ? Math.tanh(value) : value;
      }),
  };
}
