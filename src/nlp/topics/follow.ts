// Gives new texts an earlier run's topics, and makes new topics of those that fit none.
import { averageLinkage, cutLinkage } from '../../ml/average-linkage.ts';
import { hypergeometric } from '../../ml/hypergeometric.ts';
import { labelCount, labelSizes, membersByLabel, NO_LABEL, renumberBySize } from '../../ml/labels.ts';
import { type Matrix, normalizeRows, sumByLabel, takeRows } from '../../ml/matrix.ts';
import { type Neighbours, nearestAmong, nearestWithin } from '../../ml/neighbours.ts';
import { Random, range } from '../../ml/random.ts';
import { assignTopics, CLOSE_ENOUGH, MOST_TEXTS_FITTED, selectTexts, voteOn } from './assign.ts';
import { smallestTopic } from './cluster.ts';
import type { Corpus } from './corpus.ts';

const NEIGHBOURS = 5;
/** A text is a poor fit if it is farther from the earlier texts than all but this share of those were from each other. */
const POOR_FIT_SHARE = 0.15;
/** New topics whose centres are this close are one subject. */
const SAME_SUBJECT = 0.7;

interface Share {
  count: number;
  of: number;
}

function meanSimilarities({ k, similarities }: Neighbours, rows: number): Float32Array {
  return new Float32Array(rows).map(
    (_, row) => similarities.subarray(row * k, (row + 1) * k).reduce((a, b) => a + b, 0) / (k || 1),
  );
}

const quantile = (values: ArrayLike<number>, share: number): number =>
  Float32Array.from(values).sort()[Math.floor(share * values.length)];

/** Poor fits scattered among good ones are chance. Where they crowd together, the subject is new. */
async function findNovelTexts(corpus: Corpus, isPoorFit: readonly boolean[], smallest: number): Promise<number[]> {
  const sample = new Random(0).sample(corpus.texts.length, MOST_TEXTS_FITTED);
  const { k, indexes } = await nearestAmong(corpus.vectors, takeRows(corpus.vectors, sample), smallest + 1);
  return range(corpus.texts.length).filter((text) => {
    const poor = indexes.subarray(text * k, (text + 1) * k).filter((other) => isPoorFit[sample[other]]).length;
    return poor > 0.6 * k || (isPoorFit[text] && corpus.counts[text] >= smallest);
  });
}

async function clusterNovelTexts(novel: Corpus, smallest: number): Promise<Int32Array> {
  const found = renumberBySize(await assignTopics(novel, {}));
  const count = labelCount(found);
  if (count === 0) return found;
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
function isBeyondChance(now: Share, before: Share, smallest: number): boolean {
  const outcomes = hypergeometric(now.of + before.of)(now.of, now.count + before.count);
  const chance = outcomes.reduce((sum, each) => sum + (each.overlap >= now.count ? each.chance : 0), 0);
  // A clump could have formed in any of this many places.
  return chance * (now.of / smallest) < 0.05;
}

/** `earlier` holds only texts that had a topic. New topics are numbered from `firstNew`. */
export async function followTopics(
  corpus: Corpus,
  earlier: { vectors: Matrix; labels: Int32Array },
  firstNew: number,
  minSize?: number,
): Promise<Int32Array> {
  const k = Math.max(1, Math.min(NEIGHBOURS, smallestTopic(earlier.vectors.rows)));
  const usual = meanSimilarities(await nearestWithin(earlier.vectors, k), earlier.vectors.rows);
  const bars = membersByLabel(earlier.labels).map((members) =>
    quantile(
      members.map((text) => usual[text]),
      POOR_FIT_SHARE,
    ),
  );
  const neighbours = await nearestAmong(corpus.vectors, earlier.vectors, k);
  const fit = meanSimilarities(neighbours, corpus.texts.length);
  // A text seen before keeps its topic, whatever its neighbours say.
  const isSeen = (text: number): boolean => neighbours.similarities[text * neighbours.k] > 0.9999;
  const nearest = voteOn(neighbours, earlier.labels).map((label, text) =>
    isSeen(text) ? earlier.labels[neighbours.indexes[text * neighbours.k]] : label,
  );

  const farthest = Math.max(
    CLOSE_ENOUGH.closeness,
    CLOSE_ENOUGH.shareOfMedian * corpus.closeness(quantile(usual, 0.5)),
  );
  const labels = nearest.map((label, text) =>
    isSeen(text) || corpus.closeness(fit[text]) >= farthest ? label : NO_LABEL,
  );
  const smallest = smallestTopic(corpus.texts.length);
  const isPoorFit = Array.from(nearest, (label, text) => !isSeen(text) && fit[text] < bars[label]);
  const novel = (await findNovelTexts(corpus, isPoorFit, smallest)).filter((text) => !isSeen(text));
  if (novel.length === 0) return labels;
  const found = await clusterNovelTexts(selectTexts(corpus, novel), minSize ?? Math.max(3, smallest));
  const nearestToEarlier = (await nearestAmong(earlier.vectors, corpus.vectors, 1)).indexes;
  let next = firstNew;
  for (const members of membersByLabel(found).map((indexes) => indexes.map((index) => novel[index]))) {
    const isFar = members.filter((text) => labels[text] === NO_LABEL).length * 2 > members.length;
    const isMember = new Set(members);
    const before = { count: nearestToEarlier.filter((text) => isMember.has(text)).length, of: earlier.vectors.rows };
    if (!isFar && !isBeyondChance({ count: members.length, of: labels.length }, before, smallest)) continue;
    for (const text of members) labels[text] = next;
    next++;
  }
  return labels;
}
