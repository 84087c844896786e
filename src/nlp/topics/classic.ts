// Grootendorst, "BERTopic: Neural topic modeling with a class-based TF-IDF procedure", 2022, at its defaults.
import { averageLinkage, cutLinkage } from '../../ml/average-linkage.ts';
import { buildHierarchy, selectClusters } from '../../ml/hdbscan/hdbscan.ts';
import { labelCount, NO_LABEL } from '../../ml/labels.ts';
import { type Matrix, normalizeRows, sumByLabel } from '../../ml/matrix.ts';
import { nearestWithin } from '../../ml/neighbours.ts';
import { umap } from '../../ml/umap/umap.ts';
import type { Granularity } from './cluster.ts';

/** UMAP's 15, less the point itself. */
const NEIGHBOURS = 14;

export async function clusterLikeBertopic(vectors: Matrix, { topics, minSize = 10 }: Granularity): Promise<Int32Array> {
  if (vectors.rows < 2 * minSize) return new Int32Array(vectors.rows).fill(NO_LABEL);
  const epochs = vectors.rows > 10_000 ? 200 : 500;
  const layout = umap(await nearestWithin(vectors, NEIGHBOURS), { dimensions: 5, epochs });
  // The hdbscan package does not count a point among its own samples.
  const labels = selectClusters(buildHierarchy(layout, minSize + 1), minSize);
  const found = labelCount(labels);
  if (!topics || found <= topics) return labels;
  const merged = cutLinkage(averageLinkage(normalizeRows(sumByLabel(vectors, labels, found))), topics);
  return labels.map((label) => (label === NO_LABEL ? label : merged[label]));
}
