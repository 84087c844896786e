// What find_topics writes: each row's columns, the list of topics, and the map.

import { round } from '../../ml/round.ts';
import type { TopicModel } from '../../nlp/topics/topics.ts';
import { NO_TOPIC_LABEL } from '../../nlp/topics/topics.ts';
import { drawMap } from '../../report/map/draw.ts';
import type { Table } from '../../tables/table.ts';
import { tableOfRecords } from '../../tables/table.ts';
import { excerpt } from '../shared/format.ts';
import type { Answers, Rows } from '../shared/rows.ts';
import type { Result } from './definition.ts';

export function topicColumns({ topics, themeLabels, assignments }: TopicModel): Answers {
  const byNumber = new Map(topics.map((topic) => [topic.topic, topic]));
  const own = assignments.map((row) => byNumber.get(row?.topic ?? -1));
  const themes = own.map((topic) => topic?.theme ?? -1);
  return {
    topic: assignments.map((row) => row?.topic),
    topic_label: own.map((topic) => topic?.label ?? NO_TOPIC_LABEL),
    topic_score: assignments.map((row) => row?.score && round(row.score, 3)),
    ...(themeLabels.size > 0 && {
      theme: themes,
      theme_label: themes.map((theme) => themeLabels.get(theme) ?? NO_TOPIC_LABEL),
    }),
  };
}

export function topicList({ topics, themeLabels }: TopicModel, rows: Rows<string>, changes: Result['changes']): Table {
  if (topics.length === 0) return { columns: [{ name: 'topic' }], rows: [], notes: [] };
  return tableOfRecords(
    topics.map(({ topic, label, size, keywords, typicalRows, theme }) => ({
      topic,
      topic_label: label,
      size,
      share: round(size / rows.items.length),
      ...(theme !== undefined && { theme, theme_label: themeLabels.get(theme) }),
      ...(changes && { change: changes.find((each) => each.topic === topic)?.change }),
      keywords: keywords.join(', '),
      typical_rows: typicalRows.map((row) => Object.values(rows.reference(row)).reverse().join(':')).join(', '),
      typical_text: rows.quote(typicalRows[0], 500, rows.items[typicalRows[0]]).text,
    })),
  );
}

export function topicMap(model: TopicModel, rows: Rows<string>): Promise<string> {
  return drawMap(model, {
    title: rows.selection.source.stem,
    unplaced: rows.selection.count - rows.items.length,
    describe: (row, length) => ({
      reference: Object.values(rows.reference(row)).join(' of '),
      text: excerpt(rows.items[row], length),
    }),
  });
}
