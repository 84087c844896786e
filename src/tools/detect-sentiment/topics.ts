// Each topic's sentiment, from the clauses that raised it.

import { round } from '../../ml/round.ts';
import { wilsonInterval } from '../../ml/statistics/proportions.ts';
import { detectSentiment, type Feeling, type Readers, type Utterance } from '../../nlp/sentiment/detect.ts';
import type { Sentiment } from '../../nlp/sentiment/labels.ts';
import { SENTIMENTS } from '../../nlp/sentiment/labels.ts';
import { recoverMentions } from '../../nlp/topics/mentions.ts';
import { readPassages } from '../../nlp/topics/passages.ts';
import { type Table, tableOfRecords } from '../../tables/table.ts';
import { clip, excerpt } from '../shared/format.ts';
import type { Rows } from '../shared/rows.ts';
import type { ToolContext } from '../shared/tool.ts';
import { codingOf } from '../shared/topic-columns.ts';
import { readTopicRows } from '../shared/topic-rows.ts';
import type { Result } from './definition.ts';

const MOST_FELT = 3;

interface FeltMention extends Feeling {
  topic: number;
  text: string;
}

export interface TopicFeelings {
  /** Each row's own, which are read together with the clauses. */
  wholes: Feeling[];
  /** For each row, the sentiment towards each of its topics, in the order of all_topics. */
  ofRow: Sentiment[][];
  topics: NonNullable<Result['topics']>;
  table: Table;
}

export const countSentiments = (feelings: readonly Feeling[]): Result['counts'] =>
  Object.fromEntries(
    SENTIMENTS.map((each) => [each, feelings.filter(({ sentiment }) => sentiment === each).length]),
  ) as Result['counts'];

/** By the low end of each share's interval, so that two mentions out of two do not lead. */
export function mostFelt(topics: TopicFeelings['topics'], side: Sentiment): TopicFeelings['topics'] {
  const least = (topic: (typeof topics)[number]): number =>
    wilsonInterval({ count: topic[side], of: topic.mentions })[0];
  return topics
    .filter((topic) => topic[side] > 0)
    .sort((a, b) => least(b) - least(a))
    .slice(0, MOST_FELT);
}

function strongest(mentions: readonly FeltMention[], side: Sentiment): string {
  const own = mentions.filter(({ sentiment }) => sentiment === side);
  const [first] = own.sort((a, b) => Math.abs(b.score) - Math.abs(a.score) || (a.text < b.text ? -1 : 1));
  return excerpt(first?.text ?? '', 300);
}

export async function feelingsByTopic(
  rows: Rows<Utterance>,
  readers: Readers,
  context: ToolContext,
): Promise<TopicFeelings> {
  const { selection } = rows;
  const coding = codingOf(selection.table, selection.source.table, 'The table');
  const { options } = await readTopicRows(selection, context.encoder, context, coding);
  const passages = await readPassages(
    rows.items.map(({ text }) => text),
    options,
    'clauses',
  );
  const mentions = recoverMentions(
    passages,
    rows.positions.map((row) => coding.topics[row]),
  );
  const isCut = (row: number): boolean => passages.ofRow[row].length > 1;
  const clauses = mentions.flatMap((own, row) =>
    isCut(row) ? own.map(({ passage }) => ({ ...rows.items[row], text: passages.written[passage] })) : [],
  );
  const feelings = await detectSentiment([...rows.items, ...clauses], readers, context.progress);
  const [wholes, ofClauses] = [feelings.slice(0, rows.items.length), feelings.slice(rows.items.length)];

  let next = 0;
  const felt = mentions.map((own, row) =>
    own.map(({ topic, passage }): FeltMention => {
      const clause = isCut(row) ? ofClauses[next++] : undefined;
      // In "I ordered the steak. It was awful", the clause names the only topic and the rest judges it.
      const isWhole = !clause || (clause.sentiment === 'neutral' && own.length === 1);
      return isWhole
        ? { ...wholes[row], topic, text: rows.items[row].text }
        : { ...clause, topic, text: passages.written[passage] };
    }),
  );
  const all = felt.flat();
  const byTopic = [...coding.labels]
    .map(([topic, label]) => ({ topic, label, own: all.filter((each) => each.topic === topic) }))
    .filter(({ own }) => own.length > 0)
    .sort((a, b) => b.own.length - a.own.length || a.topic - b.topic);
  return {
    wholes,
    ofRow: felt.map((own) => own.map(({ sentiment }) => sentiment)),
    topics: byTopic.map(({ topic, label, own }) => ({
      topic,
      label: clip(label, 100),
      mentions: own.length,
      ...countSentiments(own),
    })),
    table: tableOfRecords(
      byTopic.map(({ topic, label, own }) => {
        const counts = countSentiments(own);
        return {
          topic,
          topic_label: label,
          mentions: own.length,
          ...counts,
          net_sentiment: round((counts.positive - counts.negative) / own.length, 3),
          most_negative: strongest(own, 'negative'),
          most_positive: strongest(own, 'positive'),
        };
      }),
    ),
  };
}
