import { averageLinkage, cutLinkage } from '../../ml/average-linkage.ts';
import { labelCount, labelSizes, membersByLabel } from '../../ml/labels.ts';
import { dot, type Matrix, rowOf, sumByLabel, takeRows } from '../../ml/matrix.ts';
import { nearestWithin } from '../../ml/neighbours.ts';
import { umap } from '../../ml/umap/umap.ts';
import type { Corpus } from './corpus.ts';
import { consensusCut, cutInto, densityCuts } from './granularity.ts';

export interface Granularity {
  /** Exactly this many topics. */
  topics?: number;
  /** The fewest rows in a topic. */
  minSize?: number;
}

/** Below this many texts there is no density to speak of, and they are grouped by closeness alone. */
const FEWEST_FOR_DENSITY = 12;
const RELATED = 0.2;
/** A catch-all is a topic this large whose texts are, on average, less close than this. */
const CATCH_ALL = { share: 0.4, texts: 100, closeness: 0.4 };

/** UMAP's usual 14 neighbours would reach across a small collection's topics. */
export const neighbourCount = (texts: number): number => Math.min(14, Math.max(2, Math.round(0.7 * Math.sqrt(texts))));

/** The fewest texts that make a topic: 10, or fewer in a small collection. */
export const smallestTopic = (texts: number): number => Math.max(2, Math.round(0.7 * neighbourCount(texts)));

function catchAllsOf(labels: Int32Array, { vectors, closeness }: Corpus): number[] {
  const sizes = labelSizes(labels);
  return [...sizes.keys()].filter((label) => {
    const size = sizes[label];
    if (size < CATCH_ALL.texts || size <= CATCH_ALL.share * labels.length) return false;
    const sum = rowOf(sumByLabel(vectors, labels, sizes.length), label);
    return closeness((dot(sum, sum) - size) / (size * (size - 1))) < CATCH_ALL.closeness;
  });
}

/** A catch-all with no denser parts is still split, where k-means finds it parts most cleanly. */
function splitCatchAlls(labels: Int32Array, layout: Matrix, corpus: Corpus): Int32Array {
  const [label] = catchAllsOf(labels, corpus);
  if (label === undefined) return labels;
  const members = membersByLabel(labels)[label];
  const [places, vectors] = [takeRows(layout, members), takeRows(corpus.vectors, members)];
  const parts = consensusCut(
    places,
    [2, 3, 4, 6, 8].map((count) => cutInto(places, vectors, count)),
  );
  const firstFree = labelCount(labels);
  const split = labels.slice();
  for (const [index, member] of members.entries()) if (parts[index] > 0) split[member] = firstFree + parts[index] - 1;
  return splitCatchAlls(split, layout, corpus);
}

function clusterFew({ vectors, closeness }: Corpus, topics?: number): Int32Array {
  const merges = averageLinkage(vectors);
  return cutLinkage(merges, topics ?? 1 + merges.filter(({ similarity }) => closeness(similarity) < RELATED).length);
}

export async function layOut({ vectors }: Corpus): Promise<Matrix> {
  return umap(await nearestWithin(vectors, neighbourCount(vectors.rows)), { dimensions: 5, epochs: 200 });
}

/** The clusterings to choose among, finest first. */
export function candidateCuts(
  layout: Matrix,
  corpus: Corpus,
  minSize?: number,
): Record<'all' | 'withoutCatchAll', Int32Array[]> {
  const maxSize = Math.max(CATCH_ALL.texts, CATCH_ALL.share * layout.rows);
  const all = densityCuts(layout, Math.min(smallestTopic(layout.rows), minSize ?? Infinity), maxSize, minSize);
  return { all, withoutCatchAll: all.filter((cut) => catchAllsOf(cut, corpus).length === 0) };
}

/** Gives every text a topic. `minSize` counts texts here, not rows. */
export async function clusterTexts(corpus: Corpus, { topics, minSize }: Granularity): Promise<Int32Array> {
  if (corpus.vectors.rows < FEWEST_FOR_DENSITY) return clusterFew(corpus, topics);
  const layout = await layOut(corpus);
  if (topics) return cutInto(layout, corpus.vectors, topics);
  const { all, withoutCatchAll } = candidateCuts(layout, corpus, minSize);
  const finest = all[0] ?? new Int32Array(layout.rows);
  if (minSize) return finest;
  return withoutCatchAll.length > 0 ? consensusCut(layout, withoutCatchAll) : splitCatchAlls(finest, layout, corpus);
}
