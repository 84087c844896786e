// The table's themes and topics, each with its counts, its sentiment and its quotes.

import { Tally } from '../../ml/tally.ts';
import type { Sentiment } from '../../nlp/sentiment/labels.ts';
import { KINDS, SENTIMENTS } from '../../nlp/sentiment/labels.ts';
import { isGeneralLabel } from '../../nlp/topics/general.ts';
import type { TopicModel } from '../../nlp/topics/model.ts';
import type { Feelings, ReportFacts, ThemeFacts, TopicFacts } from '../../report/facts.ts';
import { splitItems } from '../../tables/lists.ts';
import { cellsOf, ownColumn, type Table } from '../../tables/table.ts';
import { maskContacts } from '../../text/masking.ts';
import type { Rows } from '../shared/rows.ts';
import { type FeltMention, quoter } from './quotes.ts';

const KEYWORDS = 5;

const asSentiment = (cell = ''): Sentiment | undefined => SENTIMENTS.find((each) => each === cell.trim().toLowerCase());

function countFeelings(sentiments: readonly (Sentiment | undefined)[]): Feelings | undefined {
  const tally = Tally.from(sentiments.filter(Boolean));
  if (tally.size === 0) return undefined;
  return { negative: tally.of('negative'), neutral: tally.of('neutral'), positive: tally.of('positive') };
}

export function overallSentiment(table: Table): ReportFacts['sentiment'] {
  const sentiments = cellsOf(table, ownColumn(table, 'sentiment')).flatMap((cell) => asSentiment(cell) ?? []);
  const feelings = countFeelings(sentiments);
  const kinds = Tally.from(cellsOf(table, ownColumn(table, 'feedback_kinds')).flatMap(splitItems));
  return (
    feelings && {
      analysed: sentiments.length,
      feelings,
      kinds: Object.fromEntries(KINDS.map((kind) => [kind, kinds.of(kind)])),
    }
  );
}

/** A row that praises one of a theme's topics and blames another is neutral towards the theme. */
function balanceOf(sentiments: readonly (Sentiment | undefined)[]): Sentiment | undefined {
  const feelings = countFeelings(sentiments);
  return feelings && SENTIMENTS[1 + Math.sign(feelings.positive - feelings.negative)];
}

export function describeTopics(
  model: TopicModel,
  rows: Rows<string>,
  hasSentiment: boolean,
): Pick<ReportFacts, 'themes' | 'topics'> {
  const { table } = rows.selection;
  const felt = hasSentiment ? cellsOf(table, ownColumn(table, 'topic_sentiments')) : [];
  const wholes = hasSentiment ? cellsOf(table, ownColumn(table, 'sentiment')) : [];
  const mentionsOf = new Map(model.topics.map(({ topic }): [number, FeltMention[]] => [topic, []]));
  for (const [row, own] of model.mentions.entries()) {
    const sentiments = splitItems(felt[rows.positions[row]] ?? '');
    for (const [place, { topic, passage }] of own.entries()) {
      const sentiment = asSentiment(sentiments[place]);
      const isClear = sentiment === asSentiment(wholes[rows.positions[row]]);
      mentionsOf.get(topic)?.push({ row, passage, sentiment, isClear, isMain: place === 0 });
    }
  }
  const named = (label: string, description: string | undefined, sentiments: (Sentiment | undefined)[]) => ({
    label: maskContacts(label),
    isNamedByModel: description !== undefined && !model.notes?.usersOwn.has(label),
    description: description && maskContacts(description),
    mentions: sentiments.length,
    share: sentiments.length / rows.items.length,
    feelings: countFeelings(sentiments),
  });

  const quotesFor = quoter(rows, model.passages);
  const topics = model.topics.map(({ topic, theme, label, keywords }): TopicFacts => {
    const mentions = mentionsOf.get(topic) ?? [];
    const sentiments = mentions.map(({ sentiment }) => sentiment);
    return {
      topic,
      theme,
      ...named(label, model.notes?.topicDescriptions.get(topic), sentiments),
      isGeneral: isGeneralLabel(label),
      keywords: keywords.slice(0, KEYWORDS).filter((word) => maskContacts(word) === word),
      quotes: quotesFor(mentions),
    };
  });
  const themes = [...model.themeLabels].map(([theme, label]): ThemeFacts => {
    const byRow = new Map<number, (Sentiment | undefined)[]>();
    for (const { topic } of topics.filter((each) => each.theme === theme))
      for (const { row, sentiment } of mentionsOf.get(topic) ?? [])
        byRow.set(row, [...(byRow.get(row) ?? []), sentiment]);
    return { theme, ...named(label, model.notes?.themeDescriptions.get(theme), [...byRow.values()].map(balanceOf)) };
  });
  return { topics, themes: themes.sort((a, b) => b.mentions - a.mentions || a.theme - b.theme) };
}
