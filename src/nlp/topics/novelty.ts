// Finds the subjects in a new file that an earlier one did not have.
import { averageLinkage, cutLinkage } from '../../ml/average-linkage.ts';
import { labelCount, labelSizes, membersByLabel, NO_LABEL, renumberBySize } from '../../ml/labels.ts';
import { type Matrix, normalizeRows, sumByLabel } from '../../ml/matrix.ts';
import { type Neighbours, nearestAmong, nearestWithin } from '../../ml/neighbours.ts';
import { median, quantile } from '../../ml/quantile.ts';
import { range } from '../../ml/random.ts';
import { fisherTest, type Proportion } from '../../ml/statistics/proportions.ts';
import { Tally } from '../../ml/tally.ts';
import { clusterPassages, smallestTopic } from './cluster.ts';
import { type Corpus, cohesionOf, selectTexts } from './corpus.ts';
import { SETTINGS } from './unit.ts';

const NEIGHBOURS = 5;
/** A text is a poor fit if it is farther from the earlier texts than all but this share of those were from each other. */
const POOR_FIT_SHARE = 0.15;
/** New topics whose centres are this close are one subject. */
const SAME_SUBJECT = 0.7;
/** A text is far from all the earlier ones if it is less close to them than this share of how close they usually are. */
const FAR = 0.45;
/** The passages of a new topic are at least this close to its centre, on average. */
const COHERENT = 0.62;

function meanSimilarities({ k, similarities }: Neighbours, rows: number): Float32Array {
  return new Float32Array(rows).map(
    (_, row) => similarities.subarray(row * k, (row + 1) * k).reduce((a, b) => a + b, 0) / (k || 1),
  );
}

/** The label that each query's neighbours favour, the nearer counting for more. */
function voteOn({ k, indexes, similarities }: Neighbours, labels: Int32Array): Int32Array {
  return new Int32Array(indexes.length / k).map((_, query) => {
    const votes = new Tally<number>();
    for (let slot = query * k; slot < (query + 1) * k; slot++) votes.add(labels[indexes[slot]], similarities[slot]);
    return votes.ranked()[0];
  });
}

/** Poor fits scattered among good ones are chance. Where they crowd together, the subject is new. */
async function findNovelTexts(corpus: Corpus, isPoorFit: readonly boolean[], smallest: number): Promise<number[]> {
  const { k, indexes } = await nearestAmong(corpus.vectors, corpus.vectors, smallest + 1);
  return range(corpus.texts.length).filter((text) => {
    const poor = indexes.subarray(text * k, (text + 1) * k).filter((other) => isPoorFit[other]).length;
    return poor > 0.6 * k || (isPoorFit[text] && corpus.counts[text] >= smallest);
  });
}

async function clusterNovelTexts(novel: Corpus, smallest: number): Promise<Int32Array> {
  const found = await clusterPassages(novel, {}, SETTINGS.clauses);
  const count = labelCount(found);
  const merges = averageLinkage(normalizeRows(sumByLabel(novel.vectors, found, count)));
  const merged = cutLinkage(
    merges,
    1 + merges.filter(({ similarity }) => novel.closeness(similarity) < SAME_SUBJECT).length,
  );
  const labels = found.map((label) => merged[label] ?? NO_LABEL);
  const sizes = labelSizes(labels, novel.counts);
  return renumberBySize(
    labels.map((label) => (sizes[label] >= smallest ? label : NO_LABEL)),
    novel.counts,
  );
}

/** Whether a group has too many of the new texts, against the earlier ones that fall in it, for chance. */
function isBeyondChance(now: Proportion, before: Proportion, smallest: number): boolean {
  // A clump could have formed in any of this many places.
  return fisherTest(now, before, 'greater') * (now.of / smallest) < 0.05;
}

/** The texts of each new topic, largest first. `earlier.labels` holds each earlier passage's topic, or none. */
export async function findNewGroups(
  corpus: Corpus,
  earlier: { vectors: Matrix; labels: Int32Array },
  minSize?: number,
): Promise<number[][]> {
  const k = Math.max(1, Math.min(NEIGHBOURS, smallestTopic(earlier.vectors.rows)));
  const usual = meanSimilarities(await nearestWithin(earlier.vectors, k), earlier.vectors.rows);
  const barOf = (members: number[]): number =>
    quantile(
      members.map((text) => usual[text]),
      POOR_FIT_SHARE,
    );
  const [bars, overallBar] = [membersByLabel(earlier.labels).map(barOf), quantile(usual, POOR_FIT_SHARE)];
  const neighbours = await nearestAmong(corpus.vectors, earlier.vectors, k);
  const fit = meanSimilarities(neighbours, corpus.texts.length);
  const isSeen = (text: number): boolean => neighbours.similarities[text * neighbours.k] > 0.9999;
  const isPoorFit = Array.from(
    voteOn(neighbours, earlier.labels),
    (label, text) => !isSeen(text) && fit[text] < (bars[label] ?? overallBar),
  );
  const smallest = smallestTopic(corpus.texts.length);
  const novel = (await findNovelTexts(corpus, isPoorFit, smallest)).filter((text) => !isSeen(text));
  if (novel.length === 0) return [];

  const found = await clusterNovelTexts(selectTexts(corpus, novel), minSize ?? Math.max(3, smallest));
  const nearestToEarlier = (await nearestAmong(earlier.vectors, corpus.vectors, 1)).indexes;
  const farthest = FAR * corpus.closeness(median(usual));
  return membersByLabel(found)
    .map((indexes) => indexes.map((index) => novel[index]))
    .filter((members) => {
      const isFar = members.filter((text) => corpus.closeness(fit[text]) < farthest).length * 2 > members.length;
      const isMember = new Set(members);
      const before = { count: nearestToEarlier.filter((text) => isMember.has(text)).length, of: earlier.vectors.rows };
      const isNew = isFar || isBeyondChance({ count: members.length, of: fit.length }, before, smallest);
      return isNew && cohesionOf(corpus, members) >= COHERENT;
    });
}
