import { addScaled, dot, normalize } from '../matrix.ts';
import type { Random } from '../random.ts';
import type { Graph } from './fuzzy-graph.ts';

const ROUNDS = 6;
const STEPS_PER_ROUND = 12;
/** Eigenvalues from -1 up to this are damped, and those above it grow. */
const DAMPED_UP_TO = 0.8;

/**
 * The graph's smoothest coordinates: the leading eigenvectors of its normalised adjacency after the trivial one,
 * by subspace iteration with a Chebyshev filter. They only start the layout, so a fixed effort is enough.
 */
export function spectralAxes({ starts, targets, weights }: Graph, count: number, random: Random): Float32Array[] {
  const points = starts.length - 1;
  const rootDegrees = new Float32Array(points).map((_, point) =>
    Math.sqrt(weights.subarray(starts[point], starts[point + 1]).reduce((sum, weight) => sum + weight, 1e-12)),
  );
  const scaled = new Float32Array(weights.length);
  for (let point = 0; point < points; point++) {
    for (let edge = starts[point]; edge < starts[point + 1]; edge++) {
      scaled[edge] = weights[edge] / (rootDegrees[point] * rootDegrees[targets[edge]]);
    }
  }

  const centre = (DAMPED_UP_TO - 1) / 2;
  const radius = (DAMPED_UP_TO + 1) / 2;
  const filter = (start: Float32Array): Float32Array => {
    let current = start;
    let previous: Float32Array = new Float32Array(points);
    for (let step = 0; step < STEPS_PER_ROUND; step++) {
      const gain = (step === 0 ? 1 : 2) / radius;
      for (let point = 0; point < points; point++) {
        let sum = -centre * current[point];
        for (let edge = starts[point]; edge < starts[point + 1]; edge++) sum += scaled[edge] * current[targets[edge]];
        previous[point] = gain * sum - previous[point];
      }
      [current, previous] = [previous, current];
    }
    return current;
  };

  const found: Float32Array[] = [normalize(rootDegrees.slice())];
  while (found.length <= count) {
    let axis: Float32Array = new Float32Array(points).map(() => random.next() - 0.5);
    for (let round = 0; round < ROUNDS; round++) {
      axis = filter(axis);
      for (const earlier of found) addScaled(axis, earlier, -dot(axis, earlier));
      normalize(axis);
    }
    found.push(axis);
  }
  return found.slice(1);
}
