import { openKernels } from '../kernels.ts';
import { addScaled, dot, normalize } from '../matrix.ts';
import type { Random } from '../random.ts';
import type { Graph } from './fuzzy-graph.ts';

/** The kernel filters this many axes at once. */
const LANES = 8;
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

  const { kernels, arrays } = openKernels({
    starts,
    targets,
    scaled,
    even: new Float32Array(points * LANES),
    odd: new Float32Array(points * LANES),
  });
  const matrix = [arrays.starts.byteOffset, arrays.targets.byteOffset, arrays.scaled.byteOffset];
  const centre = (DAMPED_UP_TO - 1) / 2;
  const radius = (DAMPED_UP_TO + 1) / 2;
  const filter = (axes: Float32Array[]): void => {
    let [current, previous] = [arrays.even, arrays.odd.fill(0)];
    for (const [lane, axis] of axes.entries())
      for (let point = 0; point < points; point++) current[point * LANES + lane] = axis[point];
    for (let step = 0; step < STEPS_PER_ROUND; step++) {
      const gain = (step === 0 ? 1 : 2) / radius;
      kernels.chebyshevStep(...matrix, current.byteOffset, previous.byteOffset, points, centre, gain);
      [current, previous] = [previous, current];
    }
    for (const [lane, axis] of axes.entries())
      for (let point = 0; point < points; point++) axis[point] = current[point * LANES + lane];
  };

  const trivial = normalize(rootDegrees.slice());
  const axes = Array.from({ length: count }, () => new Float32Array(points).map(() => random.next() - 0.5));
  for (let round = 0; round < ROUNDS; round++) {
    filter(axes);
    for (const [rank, axis] of axes.entries()) {
      for (const earlier of [trivial, ...axes.slice(0, rank)]) addScaled(axis, earlier, -dot(axis, earlier));
      normalize(axis);
    }
  }
  return axes;
}
