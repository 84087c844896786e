import type { Graph } from './fuzzy-graph.ts';

/** The loop below is written out for five coordinates. Unused ones start at zero and stay there. */
export const LAYOUT_WIDTH = 5;

/** 1 / (1 + A·d^2B) is the least-squares fit to exp(-d): UMAP's curve for a minimum distance of 0. */
const A = 1.9328;
const B = 0.7905;
const NEGATIVE_SAMPLES = 5;
const MAX_STEP = 4;

/** Powers are most of the cost, so forces are looked up by the top 16 bits of the squared distance as a float. */
const TABLE_SHIFT = 15;
const asFloat = new Float32Array(1);
const asBits = new Int32Array(asFloat.buffer);

function forceTable(force: (squaredDistance: number) => number): Float32Array {
  return new Float32Array(2 ** (31 - TABLE_SHIFT)).map((_, index) => {
    asBits[0] = (index << TABLE_SHIFT) | (1 << (TABLE_SHIFT - 1));
    return force(asFloat[0]);
  });
}

const clip = (step: number): number => (Math.abs(step) > MAX_STEP ? Math.sign(step) * MAX_STEP : step);

interface Descent {
  graph: Graph;
  positions: Float32Array;
  /** The epoch at which each edge is next sampled: one of weight w comes up every 1 / w epochs. */
  due: Float32Array;
  attraction: Float32Array;
  repulsion: Float32Array;
}

/** Gives the generator's next state. It is inlined here because this loop is the whole cost of UMAP. */
function runEpoch(descent: Descent, epoch: number, rate: number, seed: number): number {
  const { positions: at, due, attraction, repulsion } = descent;
  const { starts, targets, weights } = descent.graph;
  const points = starts.length - 1;
  let state = seed | 0;
  for (let point = 0; point < points; point++) {
    const self = point * LAYOUT_WIDTH;
    let x0 = at[self];
    let x1 = at[self + 1];
    let x2 = at[self + 2];
    let x3 = at[self + 3];
    let x4 = at[self + 4];
    for (let edge = starts[point]; edge < starts[point + 1]; edge++) {
      if (due[edge] > epoch) continue;
      due[edge] += 1 / weights[edge];

      let other = targets[edge] * LAYOUT_WIDTH;
      let d0 = x0 - at[other];
      let d1 = x1 - at[other + 1];
      let d2 = x2 - at[other + 2];
      let d3 = x3 - at[other + 3];
      let d4 = x4 - at[other + 4];
      asFloat[0] = d0 * d0 + d1 * d1 + d2 * d2 + d3 * d3 + d4 * d4;
      // Attraction never comes near the longest step allowed, so it needs no clipping.
      const pull = attraction[asBits[0] >> TABLE_SHIFT] * rate;
      x0 += pull * d0;
      x1 += pull * d1;
      x2 += pull * d2;
      x3 += pull * d3;
      x4 += pull * d4;
      at[other] -= pull * d0;
      at[other + 1] -= pull * d1;
      at[other + 2] -= pull * d2;
      at[other + 3] -= pull * d3;
      at[other + 4] -= pull * d4;

      // All pushes are measured from one position, which lets the processor overlap them.
      const y0 = x0;
      const y1 = x1;
      const y2 = x2;
      const y3 = x3;
      const y4 = x4;
      for (let sample = 0; sample < NEGATIVE_SAMPLES; sample++) {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        other = ((state >>> 1) % points) * LAYOUT_WIDTH;
        if (other === self) continue;
        d0 = y0 - at[other];
        d1 = y1 - at[other + 1];
        d2 = y2 - at[other + 2];
        d3 = y3 - at[other + 3];
        d4 = y4 - at[other + 4];
        asFloat[0] = d0 * d0 + d1 * d1 + d2 * d2 + d3 * d3 + d4 * d4;
        const push = repulsion[asBits[0] >> TABLE_SHIFT];
        x0 += clip(push * d0) * rate;
        x1 += clip(push * d1) * rate;
        x2 += clip(push * d2) * rate;
        x3 += clip(push * d3) * rate;
        x4 += clip(push * d4) * rate;
      }
    }
    at[self] = x0;
    at[self + 1] = x1;
    at[self + 2] = x2;
    at[self + 3] = x3;
    at[self + 4] = x4;
  }
  return state;
}

/** Moves the points, in place, by stochastic gradient descent on UMAP's cross-entropy. `seed` must not be 0. */
export function optimizeLayout(graph: Graph, positions: Float32Array, epochs: number, seed: number): void {
  const descent: Descent = {
    graph,
    positions,
    due: graph.weights.map((weight) => 1 / weight),
    attraction: forceTable((squared) => (-2 * A * B * squared ** (B - 1)) / (1 + A * squared ** B)),
    repulsion: forceTable((squared) => (2 * B) / ((0.001 + squared) * (1 + A * squared ** B))),
  };
  let state = seed;
  for (let epoch = 1; epoch <= epochs; epoch++) state = runEpoch(descent, epoch, 1 - (epoch - 1) / epochs, state);
}
