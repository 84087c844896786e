// Chooses how finely to cut the layout into topics.
import { buildHierarchy, selectClusters } from '../../ml/hdbscan/hdbscan.ts';
import { kMeans } from '../../ml/k-means.ts';
import { KdTree } from '../../ml/kd-tree.ts';
import { labelCount, labelSizes, NO_LABEL } from '../../ml/labels.ts';
import { dot, type Matrix, rowOf, sumByLabel, takeRows } from '../../ml/matrix.ts';
import { adjustedMutualInformation } from '../../ml/metrics/mutual-information.ts';
import { silhouetteScorer } from '../../ml/metrics/silhouette.ts';
import { Random, range } from '../../ml/random.ts';

const MINIMUM_SIZES = [2, 3, 4, 5, 7, 10, 14, 20, 28, 40, 56, 80, 112, 160, 224, 320];
const SCORING_SAMPLE = 1500;

export interface Prices {
  /** Separation to be gained for each e-fold more topics: any collection has tight knots, such as one story retold. */
  topics: number;
  /** A cut whose separation is lower by this much has 1/e of the say. */
  softness: number;
}

/** `npm run train -- topic-prices` tunes these. */
export const PRICES: Prices = { topics: 0.145, softness: 0.18 };
/** UMAP puts unlinked islands arbitrarily far apart, so a silhouette above this says no more. */
const CLEAN_SILHOUETTE = 0.9;
const K_MEANS_RUNS = 20;

/** Gives each noise point the label of the nearest labelled point. */
function labelNoise(cut: Int32Array, tree: KdTree): Int32Array {
  const nearestLabelled = tree.nearestMarked(cut.map((label) => Number(label !== NO_LABEL)));
  return cut.map((label, point) => (label === NO_LABEL ? cut[nearestLabelled(point)] : label));
}

/** HDBSCAN's clusterings at each minimum size from `minSamples` up, or at the given one, with noise labelled. */
export function densityCuts(layout: Matrix, minSamples: number, maxSize: number, minSize?: number): Int32Array[] {
  const hierarchy = buildHierarchy(layout, minSamples);
  const tree = new KdTree(layout);
  return (minSize ? [minSize] : MINIMUM_SIZES.filter((size) => size >= minSamples))
    .map((size) => selectClusters(hierarchy, size, maxSize))
    .filter((cut) => labelCount(cut) > 1)
    .map((cut) => labelNoise(cut, tree));
}

/**
 * The cut that agrees most with the well-separated ones. The single best silhouette is often a near tie between
 * a very fine cut and a very coarse one; their consensus is steadier and closer to how people group the texts.
 */
export function consensusCut(layout: Matrix, cuts: readonly Int32Array[], prices = PRICES): Int32Array {
  const sample = new Random(0).sample(layout.rows, SCORING_SAMPLE);
  const silhouette = silhouetteScorer(takeRows(layout, sample));
  const sampled = cuts.map((cut) => sample.map((point) => cut[point]));
  const says = sampled.map((labels, index) => {
    // Roughly the log of how many times farther the next topic is than a text's own.
    const separation = -Math.log(1 - Math.min(CLEAN_SILHOUETTE, silhouette(Int32Array.from(labels))));
    return Math.exp((separation - prices.topics * Math.log(labelCount(cuts[index]))) / prices.softness);
  });
  const support = [...says];
  for (let a = 0; a < cuts.length; a++) {
    for (let b = 0; b < a; b++) {
      const agreement = adjustedMutualInformation(sampled[a], sampled[b]);
      support[a] += says[b] * agreement;
      support[b] += says[a] * agreement;
    }
  }
  return cuts[support.indexOf(Math.max(...support))];
}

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
