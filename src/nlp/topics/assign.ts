// The default method: cluster, then keep in each topic only the texts that belong there.
import { labelCount, labelSizes, membersByLabel, NO_LABEL } from '../../ml/labels.ts';
import { takeRows } from '../../ml/matrix.ts';
import { type Neighbours, nearestAmong } from '../../ml/neighbours.ts';
import { Random } from '../../ml/random.ts';
import { Tally } from '../../ml/tally.ts';
import { clusterTexts, type Granularity, smallestTopic } from './cluster.ts';
import type { Corpus } from './corpus.ts';

/** Past this many texts, topics are found in a sample, and the rest take their neighbours' topic. */
export const MOST_TEXTS_FITTED = 20_000;
const VOTERS = 5;
/** A text stays in its topic if its closeness there is at least this, and this share of the median text's. */
export const CLOSE_ENOUGH = { closeness: 0.1, shareOfMedian: 0.45 };

export function selectTexts(corpus: Corpus, indexes: readonly number[]): Corpus {
  if (indexes.length === corpus.texts.length) return corpus;
  return {
    texts: indexes.map((index) => corpus.texts[index]),
    counts: indexes.map((index) => corpus.counts[index]),
    vectors: takeRows(corpus.vectors, indexes),
    closeness: corpus.closeness,
  };
}

/** The label that each query's neighbours favour, the nearer counting for more. */
export function voteOn({ k, indexes, similarities }: Neighbours, labels: Int32Array): Int32Array {
  return new Int32Array(indexes.length / k).map((_, query) => {
    const votes = new Tally<number>();
    for (let slot = query * k; slot < (query + 1) * k; slot++) votes.add(labels[indexes[slot]], similarities[slot]);
    return votes.ranked()[0];
  });
}

async function extendToAll(corpus: Corpus, fitted: readonly number[], fittedLabels: Int32Array): Promise<Int32Array> {
  if (fitted.length === corpus.texts.length) return fittedLabels;
  const labels = voteOn(await nearestAmong(corpus.vectors, takeRows(corpus.vectors, fitted), VOTERS), fittedLabels);
  for (const [index, text] of fitted.entries()) labels[text] = fittedLabels[index];
  return labels;
}

/** Each text's mean closeness to its nearest few among its topic's fitted texts. */
async function closenessToTopic(
  corpus: Corpus,
  labels: Int32Array,
  fitted: ReadonlySet<number>,
  few: number,
): Promise<Float32Array> {
  const closeness = new Float32Array(labels.length);
  for (const members of membersByLabel(labels)) {
    const anchors = takeRows(
      corpus.vectors,
      members.filter((text) => fitted.has(text)),
    );
    const { k, similarities } = await nearestAmong(takeRows(corpus.vectors, members), anchors, few + 1);
    for (const [index, text] of members.entries()) {
      // A fitted text's nearest is itself.
      const others = similarities.subarray(index * k + Number(fitted.has(text)), (index + 1) * k);
      closeness[text] = others.length > 0 ? corpus.closeness(others.reduce((a, b) => a + b) / others.length) : 0;
    }
  }
  return closeness;
}

export async function assignTopics(corpus: Corpus, { topics, minSize }: Granularity): Promise<Int32Array> {
  const { texts, counts } = corpus;
  const rows = counts.reduce((sum, count) => sum + count, 0);
  const fitted = new Random(0).sample(texts.length, MOST_TEXTS_FITTED);
  const minTexts = minSize && Math.max(2, Math.ceil((minSize * fitted.length) / rows));
  const fittedLabels = await clusterTexts(selectTexts(corpus, fitted), { topics, minSize: minTexts });
  const nearest = await extendToAll(corpus, fitted, fittedLabels);

  const smallest = smallestTopic(fitted.length);
  const closeness = await closenessToTopic(corpus, nearest, new Set(fitted), smallest);
  const median = closeness.toSorted()[closeness.length >> 1];
  const threshold = Math.max(CLOSE_ENOUGH.closeness, CLOSE_ENOUGH.shareOfMedian * median);
  const labels = nearest.map((label, text) => (closeness[text] >= threshold ? label : NO_LABEL));
  if (topics) {
    // No topic may be emptied, or there would be fewer than were asked for.
    const sizes = labelSizes(labels);
    return labels.map((label, text) => (sizes[nearest[text]] > 0 ? label : nearest[text]));
  }

  // A text that many rows repeat is a topic by itself, even with no other like it.
  let nextLabel = labelCount(nearest);
  const repeated = labels.map((label, text) => (label === NO_LABEL && counts[text] >= smallest ? nextLabel++ : label));
  const sizes = labelSizes(repeated, counts);
  const kept = repeated.map((label) => (sizes[label] >= (minSize ?? 2) ? label : NO_LABEL));
  // A handful of texts with nothing in common are each about something.
  return labelCount(kept) === 0 && !minSize && texts.length <= 5 ? kept.map((_, text) => text) : kept;
}
