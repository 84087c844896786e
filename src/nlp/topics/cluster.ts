// Groups passages into the first draft of the topics.
import { UserError } from '../../io/errors.ts';
import { averageLinkage, cutLinkage } from '../../ml/average-linkage.ts';
import { joinGroups } from '../../ml/centroid-linkage.ts';
import { labelCount, labelSizes, membersByLabel } from '../../ml/labels.ts';
import { louvain } from '../../ml/louvain.ts';
import { directionsFrom, meanRow, sumByLabel } from '../../ml/matrix.ts';
import { type Neighbours, nearestWithin } from '../../ml/neighbours.ts';
import { Random, range } from '../../ml/random.ts';
import { fuzzyGraph } from '../../ml/umap/fuzzy-graph.ts';
import { umap } from '../../ml/umap/umap.ts';
import { type Corpus, distinctTexts, selectTexts, type Texts } from './corpus.ts';
import { cutInto } from './exact-count.ts';
import type { Settings } from './unit.ts';

export interface Granularity {
  /** Exactly this many topics. */
  topics?: number;
  /** The fewest rows in a topic. */
  minSize?: number;
}

type Points = Pick<Corpus, 'vectors' | 'counts' | 'owners'>;

/** Past this many passages, topics are found in a sample. */
export const MOST_FITTED = 20_000;
/** Below this many passages there are no neighbourhoods to speak of, and they are grouped by closeness alone. */
export const FEWEST_FOR_GRAPH = 12;
const SPARE_LINKS = 4;
const RELATED = 0.2;
/** The resolution grows with the passages, so that a small file is not cut into scraps. */
const RESOLUTION = { coarsest: 0.8, passagesPerStep: 120 };
/** Communities are finer than the layout's clusters, and need fewer neighbours to stay apart. */
const linkCount = (passages: number): number => Math.min(14, Math.max(5, Math.round(0.3 * Math.sqrt(passages))));

/** The usual 14 neighbours would reach across a small collection's topics. */
export const neighbourCount = (texts: number): number => Math.min(14, Math.max(2, Math.round(0.7 * Math.sqrt(texts))));

/** The fewest passages that make a topic: 10, or fewer in a small collection. */
export const smallestTopic = (texts: number): number => Math.max(2, Math.round(0.7 * neighbourCount(texts)));

/** One passage of each wording, so that a stock phrase does not crowd out its neighbours. Each stands for `others`. */
export function placesToFit(
  texts: readonly string[],
  among: readonly number[],
): { places: number[]; others: number[][]; scale: number } {
  const wordings = membersByLabel(distinctTexts(among.map((passage) => texts[passage])).positions);
  const sample = new Random(0).sample(wordings.length, MOST_FITTED);
  const others = sample.map((wording) => wordings[wording].map((place) => among[place]));
  return { places: others.map(([first]) => first), others, scale: wordings.length / sample.length };
}

/** The passages to find topics in. Their counts add up to the rows of them all. */
export function sampleOf(passages: Texts, among: readonly number[]): { corpus: Corpus; places: number[] } {
  const { places, others, scale } = placesToFit(passages.texts, among);
  const counts = others.map((own) => scale * own.reduce((sum, passage) => sum + passages.counts[passage], 0));
  return { corpus: { ...selectTexts(passages, places), counts }, places };
}

function clusterFew({ vectors, closeness }: Corpus, topics?: number): Int32Array {
  const merges = averageLinkage(vectors);
  return cutLinkage(merges, topics ?? 1 + merges.filter(({ similarity }) => closeness(similarity) < RELATED).length);
}

/** Clauses of one text share its context, which would tie "the parcel is late" to "and I cannot log in". */
async function linksAmong({ vectors, owners }: Points): Promise<Neighbours> {
  const k = linkCount(vectors.rows);
  if (!owners) return nearestWithin(vectors, k);
  const wide = await nearestWithin(vectors, k + SPARE_LINKS);
  const slots = owners.flatMap((owner, passage) => {
    const own = range(wide.k).map((rank) => passage * wide.k + rank);
    const isSibling = (slot: number): number => Number(owners[wide.indexes[slot]] === owner);
    return own.sort((a, b) => isSibling(a) - isSibling(b)).slice(0, k);
  });
  return {
    k,
    indexes: Int32Array.from(slots, (slot) => wide.indexes[slot]),
    similarities: Float32Array.from(slots, (slot) => wide.similarities[slot]),
  };
}

function joinTwinsAndScraps(
  { vectors, counts }: Points,
  labels: Int32Array,
  twins: number,
  fewestRows: number,
): Int32Array {
  const sums = sumByLabel(directionsFrom(meanRow(vectors), vectors), labels, labelCount(labels));
  const joined = joinGroups(
    sums,
    labelSizes(labels, counts),
    ({ cosine, weights }) => cosine >= twins || Math.min(...weights) < fewestRows,
  );
  return labels.map((label) => joined[label]);
}

export async function communitiesOf(points: Points, settings: Settings, fewestRows = 0): Promise<Int32Array> {
  const { rows } = points.vectors;
  const graph = fuzzyGraph(await linksAmong(points), rows);
  const resolution = Math.max(RESOLUTION.coarsest, rows / RESOLUTION.passagesPerStep);
  const communities = louvain(graph, Math.min(settings.resolution, resolution), new Random(0));
  return joinTwinsAndScraps(points, communities, settings.twins, fewestRows);
}

/** Gives every passage a group. */
export async function clusterPassages(corpus: Corpus, wanted: Granularity, settings: Settings): Promise<Int32Array> {
  const { vectors } = corpus;
  if (wanted.topics && wanted.topics > vectors.rows) {
    throw new UserError(
      'unsuitable',
      `There are only ${vectors.rows} different texts, too few for ${wanted.topics} topics. Ask for fewer.`,
    );
  }
  if (vectors.rows < FEWEST_FOR_GRAPH) return clusterFew(corpus, wanted.topics);
  if (wanted.topics) {
    const layout = umap(await nearestWithin(vectors, neighbourCount(vectors.rows)), { dimensions: 5, epochs: 200 });
    return cutInto(layout, vectors, wanted.topics);
  }
  return communitiesOf(corpus, settings, wanted.minSize);
}
