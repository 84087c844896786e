// The counts and examples that a result shows.
import { roundShare } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import type { Topic } from '../../nlp/topics/model.ts';
import { MOST_THEMES } from '../../nlp/topics/themes.ts';
import { clip } from '../shared/format.ts';
import type { Result } from './definition.ts';
import type { Outcome } from './jobs.ts';

/** The first topics are shown with keywords and examples, and the rest by name while there is room. */
const MOST_IN_DETAIL = 10;

type Counts = Pick<Result['topics'][number], 'mentions' | 'mention_share' | 'size' | 'share'>;

const counted = (mentions: number, size: number, { rows }: Outcome): Counts => ({
  mentions,
  mention_share: roundShare(mentions / rows.items.length),
  size,
  share: roundShare(size / rows.items.length),
});

export function countThemes(outcome: Outcome): Result['themes'] {
  const { topics, themeLabels, mentions } = outcome.model;
  if (themeLabels.size === 0) return undefined;
  const themeOf = new Map(topics.map(({ topic, theme }) => [topic, theme]));
  const raised = Tally.from(mentions.flatMap((own) => [...new Set(own.map(({ topic }) => themeOf.get(topic)))]));
  return [...themeLabels]
    .map(([theme, label]) => {
      const own = topics.filter((topic) => topic.theme === theme);
      const size = own.reduce((sum, topic) => sum + topic.size, 0);
      return { theme, label: clip(label, 100), ...counted(raised.of(theme), size, outcome), topic_count: own.length };
    })
    .sort((a, b) => b.mentions - a.mentions)
    .slice(0, MOST_THEMES);
}

/** The first `shown` topics. After a split, its parts come first. */
export function describeTopics(outcome: Outcome, shown: number): Result['topics'] {
  const { model, rows, split } = outcome;
  const isPart = ({ topic }: Topic): number => Number(split?.parts.includes(topic) ?? false);
  const quotes = model.topics.length > MOST_IN_DETAIL ? 1 : 2;
  return model.topics
    .toSorted((a, b) => isPart(b) - isPart(a))
    .slice(0, shown)
    .map(({ topic, label, size, mentions, keywords, examples, theme }, rank) => ({
      topic,
      label: clip(label, 100),
      ...counted(mentions, size, outcome),
      theme,
      ...(rank < MOST_IN_DETAIL && {
        keywords: keywords.slice(0, 5),
        examples: examples.slice(0, quotes).map(({ row, text }) => rows.quote(row, 120, text)),
      }),
    }));
}
