import { UserError } from '../../io/errors.ts';
import { joinGroups } from '../../ml/centroid-linkage.ts';
import { labelCount, labelSizes, membersByLabel, renumberBySize } from '../../ml/labels.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { directionsFrom, meanRow, someRows, sumByLabel } from '../../ml/matrix.ts';
import { Tally } from '../../ml/tally.ts';
import { clusterPassages, type Granularity, sampleOf } from './cluster.ts';
import type { Corpus } from './corpus.ts';
import type { Mentions } from './mentions.ts';
import type { Passages } from './passages.ts';
import { fitSpace, type Hit, visitScores } from './space.ts';
import { SETTINGS } from './unit.ts';

/** Whoever splits a topic wants its few main parts, and can split those again. */
const FEW_PARTS = { ...SETTINGS.clauses, resolution: 0.8, twins: 0.4 };
const MOST_PARTS = 5;

function joinIntoFew({ vectors }: Corpus, labels: Int32Array): Int32Array {
  const sums = sumByLabel(directionsFrom(meanRow(vectors), vectors), labels, labelCount(labels));
  const joined = joinGroups(sums, labelSizes(labels), ({ groups }) => groups > MOST_PARTS);
  return labels.map((label) => joined[label]);
}

/** Gives every mention of `topic` one of several new topics, numbered from `first`. */
export async function splitMentions(
  passages: Passages,
  mentions: Mentions,
  { topic, first }: { topic: number; first: number },
  wanted: Granularity,
): Promise<Mentions> {
  const rowsOf = Tally.from(mentions.flat().flatMap((each) => (each.topic === topic ? each.passage : [])));
  const members = [...rowsOf.keys()].sort((a, b) => a - b);
  const { corpus, places } = sampleOf(passages, members);
  if (places.length < 2)
    throw new UserError(
      'unsuitable',
      `Every row of topic ${topic} raises it in the same words, so it cannot be split.`,
    );
  let labels = await clusterPassages(corpus, wanted, FEW_PARTS);
  if (labelCount(labels) < 2) labels = await clusterPassages(corpus, { topics: 2 }, FEW_PARTS);
  labels = renumberBySize(wanted.topics ? labels : joinIntoFew(corpus, labels), corpus.counts);

  const parts = new Map<number, Hit>();
  const settled = new Map(places.map((passage, place) => [passage, labels[place]]));
  const space = fitSpace(corpus.vectors, membersByLabel(labels), FEW_PARTS);
  await visitScores(space, someRows(passages.vectors, members), (scores, place) => {
    const group = settled.get(members[place]) ?? indexOfLargest(scores);
    parts.set(members[place], { group, score: scores[group] });
  });
  return mentions.map((own) =>
    own.map((each) => {
      const part = each.topic === topic ? parts.get(each.passage) : undefined;
      return part ? { passage: each.passage, topic: first + part.group, score: part.score } : each;
    }),
  );
}
