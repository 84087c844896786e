import { UserError } from '../../io/errors.ts';
import { labelCount, membersByLabel, renumberBySize } from '../../ml/labels.ts';
import { Tally } from '../../ml/tally.ts';
import { clusterPassages, type Granularity, sampleOf } from './cluster.ts';
import { selectTexts } from './corpus.ts';
import type { Mentions } from './mentions.ts';
import type { Passages } from './passages.ts';
import { fitSpace, type Hit, visitScores } from './space.ts';
import { SETTINGS } from './unit.ts';

/** Whoever splits a topic wants its few main parts, and can split those again. */
const FEW_PARTS = { ...SETTINGS.clauses, resolution: 0.8, twins: 0.4 };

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
  labels = renumberBySize(labels, corpus.counts);

  const parts = new Map<number, Hit>();
  const settled = new Map(places.map((passage, place) => [passage, labels[place]]));
  const space = fitSpace(corpus.vectors, membersByLabel(labels), FEW_PARTS);
  await visitScores(space, selectTexts(passages, members).vectors, (scores, place) => {
    const group = settled.get(members[place]) ?? scores.indexOf(Math.max(...scores));
    parts.set(members[place], { group, score: scores[group] });
  });
  return mentions.map((own) =>
    own.map((each) => {
      const part = each.topic === topic ? parts.get(each.passage) : undefined;
      return part ? { passage: each.passage, topic: first + part.group, score: part.score } : each;
    }),
  );
}
