import { openKernels } from '../kernels.ts';
import { type Random, range } from '../random.ts';
import type { Graph } from './fuzzy-graph.ts';

/** The floats that a point takes. The first five are coordinates; unused ones start at zero and stay there. */
export const LAYOUT_WIDTH = 8;

/** 1 / (1 + A·d^2B) is the least-squares fit to exp(-d): UMAP's curve for a minimum distance of 0. */
const A = 1.9328;
const B = 0.7905;
const LANES = 4;
const WHOLE_WEIGHT = 65_536;

/** Powers would be most of the cost, so the kernel looks forces up by the top 16 bits of the squared distance. */
function forceTable(force: (squaredDistance: number) => number): Float32Array {
  const midpoints = new Int32Array(2 ** 16).map((_, index) => (index << 15) | (1 << 14));
  return new Float32Array(midpoints.buffer).map(force);
}

/** The edges in a random order, so that those which are moved together seldom share a point. */
function shuffledEdges({ starts, targets, weights }: Graph, random: Random): Record<'ends' | 'weights', Int32Array> {
  const places = random.shuffle(range(targets.length));
  const edges = { ends: new Int32Array(2 * targets.length), weights: new Int32Array(targets.length) };
  for (let point = 0; point < starts.length - 1; point++) {
    for (let edge = starts[point]; edge < starts[point + 1]; edge++) {
      edges.ends[2 * places[edge]] = point;
      edges.ends[2 * places[edge] + 1] = targets[edge];
      edges.weights[places[edge]] = Math.round(WHOLE_WEIGHT * weights[edge]);
    }
  }
  return edges;
}

/** Moves the points, in place, by stochastic gradient descent on UMAP's cross-entropy. */
export function optimizeLayout(graph: Graph, positions: Float32Array, epochs: number, random: Random): void {
  const points = graph.starts.length - 1;
  const edges = graph.targets.length;
  const blocks = Math.ceil(points / LANES);
  const { kernels, arrays } = openKernels({
    positions,
    attraction: forceTable((squared) => (-2 * A * B * squared ** (B - 1)) / (1 + A * squared ** B)),
    repulsion: forceTable((squared) => (2 * B) / ((0.001 + squared) * (1 + A * squared ** B))),
    ...shuffledEdges(graph, random),
    due: new Int32Array(2 * (edges + LANES)),
    order: new Int32Array(blocks * LANES),
    blocks: new Float32Array(blocks * LANES * 6),
  });
  const order = range(points);
  let state = 1 + random.below(2 ** 30);
  for (let epoch = 1; epoch <= epochs; epoch++) {
    // A point can push only the edges in its own lane, so the lanes are dealt afresh.
    arrays.order.set(random.shuffle(order));
    arrays.order.copyWithin(points, 0);
    state = kernels.layoutEpoch(
      arrays.positions.byteOffset,
      arrays.attraction.byteOffset,
      arrays.repulsion.byteOffset,
      arrays.ends.byteOffset,
      arrays.weights.byteOffset,
      edges,
      arrays.due.byteOffset,
      arrays.order.byteOffset,
      arrays.blocks.byteOffset,
      blocks,
      epoch,
      1 - (epoch - 1) / epochs,
      state,
    );
  }
  positions.set(arrays.positions);
}
