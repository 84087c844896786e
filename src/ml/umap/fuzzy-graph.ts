import type { Neighbours } from '../neighbours.ts';

/** A symmetric weighted graph. The edges of node i are those from starts[i] up to starts[i + 1]. */
export interface Graph {
  starts: Int32Array;
  targets: Int32Array;
  weights: Float32Array;
}

/** How strongly a point holds each neighbour: 1 for the nearest, falling so that they sum to log₂ of their number. */
function memberships(distances: Float32Array): Float32Array {
  const nearest = distances.find((distance) => distance > 0) ?? 0;
  const strength = (distance: number, scale: number): number => Math.exp(-Math.max(0, distance - nearest) / scale);
  // The paper counts a point among its own neighbours.
  const target = Math.log2(distances.length + 1);
  let low = 1e-6;
  let high = 1e3;
  for (let step = 0; step < 16; step++) {
    const scale = Math.sqrt(low * high);
    let sum = 0;
    for (let i = 0; i < distances.length; i++) sum += strength(distances[i], scale);
    if (sum > target) high = scale;
    else low = scale;
  }
  return distances.map((distance) => strength(distance, high));
}

/** The fuzzy union of the points' neighbourhoods under cosine distance. */
export function fuzzyGraph({ k, indexes, similarities }: Neighbours, points: number): Graph {
  const strengths = new Float32Array(points * k);
  for (let point = 0; point < points; point++) {
    const distances = similarities.subarray(point * k, (point + 1) * k).map((value) => Math.max(0, 1 - value));
    strengths.set(memberships(distances), point * k);
  }
  const reverseOf = indexes.map((other, edge) => {
    const point = Math.floor(edge / k);
    for (let back = other * k; back < (other + 1) * k; back++) if (indexes[back] === point) return back;
    return -1;
  });

  const starts = new Int32Array(points + 1).fill(k, 1);
  for (let edge = 0; edge < indexes.length; edge++) if (reverseOf[edge] < 0) starts[indexes[edge] + 1]++;
  for (let point = 0; point < points; point++) starts[point + 1] += starts[point];

  const graph = { starts, targets: new Int32Array(starts[points]), weights: new Float32Array(starts[points]) };
  const free = starts.slice();
  const add = (from: number, to: number, weight: number): void => {
    graph.targets[free[from]] = to;
    graph.weights[free[from]++] = weight;
  };
  for (let edge = 0; edge < indexes.length; edge++) {
    const point = Math.floor(edge / k);
    const back = reverseOf[edge] < 0 ? 0 : strengths[reverseOf[edge]];
    const weight = strengths[edge] + back - strengths[edge] * back;
    add(point, indexes[edge], weight);
    if (reverseOf[edge] < 0) add(indexes[edge], point, weight);
  }
  return graph;
}
