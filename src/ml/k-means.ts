// Lloyd's algorithm, seeded by greedy k-means++ (Arthur and Vassilvitskii, 2007).
import { labelSizes } from './labels.ts';
import { type Matrix, rowOf, squaredDistance, sumByLabel, takeRows } from './matrix.ts';
import type { Random } from './random.ts';

const MAX_ROUNDS = 50;

function seedCentres(points: Matrix, k: number, random: Random): Matrix {
  const chosen: number[] = [];
  let gaps = new Float64Array(points.rows).fill(Number.MAX_SAFE_INTEGER);
  while (chosen.length < k) {
    let best = { point: 0, gaps, total: Infinity };
    for (let trial = 0; trial < 2 + Math.floor(Math.log(k)); trial++) {
      const point = random.weighted(gaps);
      const narrowed = new Float64Array(points.rows);
      let total = 0;
      for (let other = 0; other < points.rows; other++) {
        narrowed[other] = Math.min(gaps[other], squaredDistance(points, other, points, point));
        total += narrowed[other];
      }
      if (total < best.total) best = { point, gaps: narrowed, total };
    }
    chosen.push(best.point);
    gaps = best.gaps;
  }
  return takeRows(points, chosen);
}

/** Gives each empty cluster the point that is farthest from its centre, so that there are always k. */
function fillEmptyClusters(labels: Int32Array, gaps: Float64Array, k: number): number[] {
  const counted = labelSizes(labels);
  const sizes = Array.from({ length: k }, (_, label) => counted[label] ?? 0);
  for (let empty = sizes.indexOf(0); empty >= 0; empty = sizes.indexOf(0)) {
    let farthest = -1;
    for (let point = 0; point < labels.length; point++) {
      if (sizes[labels[point]] > 1 && (farthest < 0 || gaps[point] > gaps[farthest])) farthest = point;
    }
    sizes[labels[farthest]]--;
    labels[farthest] = empty;
    sizes[empty] = 1;
  }
  return sizes;
}

/** Exactly `k` clusters, none empty. There must be at least `k` points. */
export function kMeans(points: Matrix, k: number, random: Random): Int32Array {
  const labels = new Int32Array(points.rows);
  const gaps = new Float64Array(points.rows);
  let centres = seedCentres(points, k, random);
  for (let round = 0, moved = 1; round < MAX_ROUNDS && moved > 0; round++) {
    // A point within half the way to its centre's nearest rival cannot be nearer to another (Elkan, 2003).
    const safeGaps = new Float64Array(k).fill(Infinity);
    for (let a = 0; a < k; a++) {
      for (let b = 0; b < k; b++) {
        if (a !== b) safeGaps[a] = Math.min(safeGaps[a], squaredDistance(centres, a, centres, b) / 4);
      }
    }
    moved = 0;
    for (let point = 0; point < points.rows; point++) {
      const before = labels[point];
      gaps[point] = squaredDistance(points, point, centres, before);
      if (gaps[point] <= safeGaps[before]) continue;
      for (let label = 0; label < k; label++) {
        const gap = squaredDistance(points, point, centres, label);
        if (gap >= gaps[point]) continue;
        gaps[point] = gap;
        labels[point] = label;
      }
      if (labels[point] !== before) moved++;
    }
    const sizes = fillEmptyClusters(labels, gaps, k);
    centres = sumByLabel(points, labels, k);
    for (let label = 0; label < k; label++)
      rowOf(centres, label).set(rowOf(centres, label).map((sum) => sum / sizes[label]));
  }
  return labels;
}
