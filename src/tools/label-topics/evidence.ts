// What there is to show of each topic and theme of a table.
import { topicEvidence } from '../../nlp/topics/evidence.ts';
import { passagesByTopic } from '../../nlp/topics/mentions.ts';
import type { TopicToName } from '../../nlp/topics/prompted-labels.ts';
import { describeCoded } from '../../nlp/topics/topics.ts';
import type { Coding } from '../shared/topic-columns.ts';
import { codedRows, type TopicRows } from '../shared/topic-rows.ts';

const SHORT_ROW = 300;

export type Numbered = TopicToName & { number: number };

export interface TableEvidence {
  topics: Numbered[];
  /** Each with its topics, the most mentioned first. */
  themes: (Numbered & { topics: number[] })[];
}

export async function gatherEvidence({ rows, options }: TopicRows, coding: Coding): Promise<TableEvidence> {
  const { passages, mentions, topics, themeLabels } = await describeCoded(codedRows(rows, coding), options);
  const rowOf = new Map(passages.ofRow.flatMap((own, row) => own.map((passage) => [passage, row])));
  const wholeOf = (passage: number): string => rows.items[rowOf.get(passage) ?? 0];
  // A short row with one topic is shown whole. Of any other, only the passage that raised the topic is shown.
  const isShownWhole = (passage: number): boolean =>
    mentions[rowOf.get(passage) ?? 0].length === 1 && wholeOf(passage).length <= SHORT_ROW;
  const texts = passages.written.map((text, passage) => (isShownWhole(passage) ? wholeOf(passage) : text));
  const evidenceOf = (groups: number[][]) => topicEvidence({ ...passages, texts }, groups, options.languages, wholeOf);

  const groups = passagesByTopic(mentions);
  const themes = [...themeLabels].map(([number, label]) => ({
    number,
    label,
    topics: topics.filter(({ theme }) => theme === number).map(({ topic }) => topic),
  }));
  const ofTopics = await evidenceOf(groups);
  const ofThemes = await evidenceOf(
    themes.map((theme) => [...new Set(theme.topics.flatMap((topic) => groups[topic]))]),
  );
  return {
    topics: topics
      .toSorted((a, b) => a.topic - b.topic)
      .map(({ topic, label }) => ({ number: topic, label, ...ofTopics[topic] })),
    themes: themes.map((theme, index) => ({ ...theme, ...ofThemes[index] })),
  };
}
