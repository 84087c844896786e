// Rousseeuw, "Silhouettes: a graphical aid to the interpretation and validation of cluster analysis", 1987.
import { labelSizes } from '../labels.ts';
import { type Matrix, squaredDistance } from '../matrix.ts';

/**
 * Prepares to score many clusterings of the same points by their mean silhouette, from -1 to 1.
 * It keeps all their distances, so give it a sample. Every point must have a label.
 */
export function silhouetteScorer(points: Matrix): (labels: Int32Array) => number {
  const count = points.rows;
  const distances = new Float32Array(count * count);
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < a; b++) {
      distances[a * count + b] = Math.sqrt(squaredDistance(points, a, points, b));
      distances[b * count + a] = distances[a * count + b];
    }
  }
  return (labels) => {
    const sizes = labelSizes(labels);
    // For each label, every point's total distance to its members.
    const sums = sizes.map(() => new Float64Array(count));
    for (let member = 0; member < count; member++) {
      const own = sums[labels[member]];
      for (let point = 0; point < count; point++) own[point] += distances[member * count + point];
    }
    let total = 0;
    for (let point = 0; point < count; point++) {
      const own = labels[point];
      if (sizes[own] === 1) continue;
      const within = sums[own][point] / (sizes[own] - 1);
      let between = Infinity;
      for (let label = 0; label < sizes.length; label++) {
        if (label !== own && sizes[label] > 0) between = Math.min(between, sums[label][point] / sizes[label]);
      }
      total += (between - within) / Math.max(between, within) || 0;
    }
    return total / count;
  };
}
