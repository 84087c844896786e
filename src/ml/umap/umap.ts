// McInnes, Healy and Melville, "UMAP: Uniform Manifold Approximation and Projection for Dimension Reduction", 2018.
import { createMatrix, type Matrix } from '../matrix.ts';
import type { Neighbours } from '../neighbours.ts';
import { Random } from '../random.ts';
import { fuzzyGraph } from './fuzzy-graph.ts';
import { LAYOUT_WIDTH, optimizeLayout } from './layout.ts';
import { spectralAxes } from './spectral.ts';

const STARTING_SPAN = 10;

export interface UmapOptions {
  dimensions: 2 | 5;
  epochs: number;
  seed?: number;
}

/** Lays points out in few dimensions from their cosine neighbours, with a minimum distance of 0. */
export function umap(neighbours: Neighbours, { dimensions, epochs, seed = 0 }: UmapOptions): Matrix {
  const points = neighbours.indexes.length / neighbours.k;
  const random = new Random(seed);
  const graph = fuzzyGraph(neighbours, points);

  const positions = new Float32Array(points * LAYOUT_WIDTH);
  for (const [dimension, axis] of spectralAxes(graph, dimensions, random).entries()) {
    const lowest = axis.reduce((a, b) => Math.min(a, b));
    const span = axis.reduce((a, b) => Math.max(a, b)) - lowest || 1;
    for (let point = 0; point < points; point++) {
      // The jitter parts points that start in the same place, between which there is no gradient.
      positions[point * LAYOUT_WIDTH + dimension] =
        (STARTING_SPAN * (axis[point] - lowest)) / span + 1e-3 * random.next();
    }
  }
  optimizeLayout(graph, positions, epochs, random);

  const layout = createMatrix(points, dimensions);
  for (let point = 0; point < points; point++) {
    layout.data.set(positions.subarray(point * LAYOUT_WIDTH, point * LAYOUT_WIDTH + dimensions), point * dimensions);
  }
  return layout;
}
