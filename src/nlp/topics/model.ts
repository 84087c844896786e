// Topics as the tools show them: counted, named, and with examples.
import { range } from '../../ml/random.ts';
import { examplesOf, keywordsOf, labelsOf, type Wording } from './describe.ts';
import { countMentions, type Mentions, passagesByTopic } from './mentions.ts';
import type { Passages } from './passages.ts';

export const NO_TOPIC_LABEL = 'No topic';

/** What is known of names besides their words. */
export interface NameNotes {
  /** The labels that the user gave, which no model replaces. */
  usersOwn: Set<string>;
  topicDescriptions: Map<number, string>;
  themeDescriptions: Map<number, string>;
}

/** What topics and themes are called, and which go together. */
export interface Names {
  labels: Map<number, string>;
  themeByTopic: Map<number, number>;
  themeLabels: Map<number, string>;
  notes?: NameNotes;
}

export interface Example {
  row: number;
  /** The passage that raised the topic. */
  text: string;
}

export interface Topic {
  topic: number;
  label: string;
  /** The rows that have it as their main topic. */
  size: number;
  /** The rows that raise it. */
  mentions: number;
  keywords: string[];
  examples: Example[];
  theme?: number;
}

export interface TopicModel {
  /** Most mentioned first. */
  topics: Topic[];
  themeLabels: Map<number, string>;
  notes?: NameNotes;
  mentions: Mentions;
  passages: Passages;
}

/** A theme of one topic is that topic. Others are named from all their topics' passages. */
async function nameThemes(
  passages: Passages,
  groups: readonly number[][],
  labels: readonly string[],
  { themeByTopic, themeLabels }: Names,
  wording: Wording,
): Promise<Map<number, string>> {
  const topicsOf = range(Math.max(-1, ...themeByTopic.values()) + 1).map((theme) =>
    range(groups.length).filter((topic) => groups[topic].length > 0 && themeByTopic.get(topic) === theme),
  );
  const lone = topicsOf.flatMap((topics, theme) => (topics.length === 1 ? [[theme, labels[topics[0]]] as const] : []));
  const named = await labelsOf(
    passages,
    topicsOf.map((topics) => [...new Set(topics.flatMap((topic) => groups[topic]))]),
    new Map([...lone, ...themeLabels]),
    wording,
    topicsOf.map((topics) =>
      topics.map((topic) => ({ label: labels[topic], size: groups[topic].length })).sort((a, b) => b.size - a.size),
    ),
  );
  return new Map([...named.entries()].filter(([theme]) => topicsOf[theme].length > 0));
}

/** Examples come from rows that have the topic as their main one, if any do. */
function examplesByTopic(passages: Passages, mentions: Mentions, count: number): Example[][] {
  const rowsOf = range(count).map(() => ({ main: new Map<number, number>(), other: new Map<number, number>() }));
  for (const [row, own] of mentions.entries()) {
    for (const [rank, { topic, passage }] of own.entries()) {
      const rows = rowsOf[topic][rank === 0 ? 'main' : 'other'];
      if (!rows.has(passage)) rows.set(passage, row);
    }
  }
  return rowsOf.map(({ main, other }) => {
    const rows = main.size > 0 ? main : other;
    const members = [...rows.keys()].sort((a, b) => a - b);
    return examplesOf(passages, members).map((passage) => ({
      row: rows.get(passage) ?? 0,
      text: passages.written[passage],
    }));
  });
}

/** Topics and themes that `names` lacks a label for are given one. */
export async function buildModel(
  passages: Passages,
  mentions: Mentions,
  names: Names,
  wording: Wording,
): Promise<TopicModel> {
  const groups = passagesByTopic(mentions);
  const labels = await labelsOf(passages, groups, names.labels, { ...wording, taken: [NO_TOPIC_LABEL] });
  const keywords = await keywordsOf(passages, groups, wording.languages);
  const examples = examplesByTopic(passages, mentions, groups.length);
  const { sizes, raised } = countMentions(mentions);
  const topics = [...raised.keys()].map((topic) => ({
    topic,
    label: labels[topic],
    size: sizes.of(topic),
    mentions: raised.of(topic),
    keywords: keywords[topic],
    examples: examples[topic],
    theme: names.themeByTopic.get(topic),
  }));
  return {
    topics: topics.sort((a, b) => b.mentions - a.mentions || a.topic - b.topic),
    themeLabels: await nameThemes(passages, groups, labels, names, wording),
    notes: names.notes,
    mentions,
    passages,
  };
}
