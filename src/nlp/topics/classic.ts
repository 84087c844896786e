// Grootendorst, "BERTopic: Neural topic modeling with a class-based TF-IDF procedure", 2022, at its defaults.
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { averageLinkage, cutLinkage } from '../../ml/average-linkage.ts';
import { buildHierarchy, selectClusters } from '../../ml/hdbscan/hdbscan.ts';
import { labelCount, labelSizes, NO_LABEL, renumberBySize } from '../../ml/labels.ts';
import { dot, type Matrix, normalizeRows, rowOf, sumByLabel } from '../../ml/matrix.ts';
import { nearestWithin } from '../../ml/neighbours.ts';
import { umap } from '../../ml/umap/umap.ts';
import type { Granularity } from './cluster.ts';
import { allTexts } from './corpus.ts';
import { cutInto } from './exact-count.ts';
import type { Mentions } from './mentions.ts';
import type { Passages, ReadingOptions } from './passages.ts';
import { MOST_THEMES } from './themes.ts';

/** UMAP's 15, less the point itself. */
const NEIGHBOURS = 14;
const MOST_TOPICS_WITHOUT_THEMES = 20;
const TOPICS_PER_THEME = 4;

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

/** Each topic's theme, by k-means on their centres. */
function themesOf(centres: Matrix, sizes: readonly number[]): Map<number, number> {
  if (centres.rows <= MOST_TOPICS_WITHOUT_THEMES) return new Map();
  const count = Math.min(MOST_THEMES, Math.round(centres.rows / TOPICS_PER_THEME));
  return new Map(renumberBySize(cutInto(centres, centres, count), sizes).entries());
}

/** Every row is read whole, repeats included, and has one topic at the most. */
export async function findClassicTopics(
  rows: readonly string[],
  options: Granularity & ReadingOptions,
): Promise<{ passages: Passages; mentions: Mentions; themeByTopic: Map<number, number> }> {
  const { encoder, progress } = options;
  const { texts, counts, positions } = allTexts(rows);
  const vectors = await encoder.embed(texts, progress);
  progress?.({ stage: 'Finding topics', fraction: 0 });
  const labels = renumberBySize(await clusterLikeBertopic(vectors, options));
  const centres = normalizeRows(sumByLabel(vectors, labels, labelCount(labels)));
  const ofRow = Array.from(positions, (passage) => (passage < 0 ? [] : [passage]));
  const closeness = await closenessScale(encoder);
  return {
    passages: { unit: 'documents', texts, written: texts, counts, vectors, closeness, firstAside: texts.length, ofRow },
    mentions: ofRow.map((own) =>
      own
        .filter((passage) => labels[passage] !== NO_LABEL)
        .map((passage) => ({
          topic: labels[passage],
          passage,
          score: dot(rowOf(vectors, passage), rowOf(centres, labels[passage])),
        })),
    ),
    themeByTopic: themesOf(centres, labelSizes(labels)),
  };
}
