// Exactly as many groups as were asked for.
import { kMeans } from '../../ml/k-means.ts';
import { labelSizes } from '../../ml/labels.ts';
import { dot, type Matrix, rowOf, sumByLabel } from '../../ml/matrix.ts';
import { Random, range } from '../../ml/random.ts';

const K_MEANS_RUNS = 20;

/** Exactly `count` groups: the run of k-means on the layout that is tightest in the original vectors. */
export function cutInto(layout: Matrix, vectors: Matrix, count: number): Int32Array {
  let best: { labels: Int32Array; tightness: number } | undefined;
  for (const seed of range(count > 200 ? 3 : K_MEANS_RUNS)) {
    const labels = kMeans(layout, count, new Random(seed));
    const sums = sumByLabel(vectors, labels, count);
    const tightness = labelSizes(labels).reduce(
      (sum, size, label) => sum + dot(rowOf(sums, label), rowOf(sums, label)) / size,
      0,
    );
    if (!best || tightness > best.tightness) best = { labels, tightness };
  }
  return best?.labels ?? new Int32Array(layout.rows);
}
