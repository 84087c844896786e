// Which names are the user's, and what a language model wrote of each. A table carries this in its sidecar.
import type { NameNotes, TopicModel } from '../../nlp/topics/model.ts';
import { asListItem } from '../../tables/lists.ts';
import { type LabelRecord, ownColumn, type Table } from '../../tables/table.ts';

export const labelRecordOf = (table: Table): LabelRecord | undefined =>
  table.columns[ownColumn(table, 'topic_label')]?.labels;

const byNumber = (descriptions: Record<string, string> = {}): Map<number, string> =>
  new Map(Object.entries(descriptions).map(([number, text]) => [Number(number), text]));

/** A label that glossa has no record of making is taken to be the user's. */
export function readNameNotes(table: Table, labels: readonly string[]): NameNotes {
  const record = labelRecordOf(table);
  // A topic that is no row's main one is read from a list, where its label may be written otherwise.
  const made = new Set(record?.made.flatMap((label) => [label, asListItem(label)]));
  return {
    usersOwn: new Set(labels.filter((label) => !made.has(label))),
    topicDescriptions: byNumber(record?.topic_descriptions),
    themeDescriptions: byNumber(record?.theme_descriptions),
  };
}

export function labelRecordFor({ topics, themeLabels, notes }: TopicModel): LabelRecord {
  const topicLabels = new Map(topics.map(({ topic, label }) => [topic, label]));
  const present = (descriptions: Iterable<[number, string]> = [], labels = topicLabels): Record<string, string> =>
    Object.fromEntries([...descriptions].filter(([number]) => labels.has(number)));
  return {
    made: [...new Set([...topicLabels.values(), ...themeLabels.values()])].filter(
      (label) => !notes?.usersOwn.has(label),
    ),
    topic_descriptions: present(notes?.topicDescriptions),
    theme_descriptions: present(notes?.themeDescriptions, themeLabels),
  };
}
