import { codeSpan, countOf, escapeMarkdown, figure, markdownTable } from '../../io/markdown.ts';
import { paragraphs, percent, quote, renderFooter } from '../shared/format.ts';
import { FEW_TEXTS, type Result } from './definition.ts';

const counted = (count: number, of: number): string => `${figure(count)} (${percent(count / (of || 1))})`;

function renderTotals({ analysed, counts, kinds, towards_subject }: Result): string {
  const listed = (totals: Record<string, number>): string =>
    Object.entries(totals)
      .map(([name, count]) => `**${name}** ${counted(count, analysed)}`)
      .join(', ');
  return paragraphs(
    towards_subject
      ? `About the subject itself, of ${countOf(analysed, 'text')}: ${listed(towards_subject)}.\n\nEach text as a whole, as the table has it: ${listed(counts)}.`
      : `Of ${countOf(analysed, 'text')}: ${listed(counts)}.`,
    `By kind, where a row may be of several: ${listed(kinds)}.`,
  );
}

function renderMost(side: 'negative' | 'positive', topics: Result['topics'] = []): string | false {
  const named = topics.map(
    (each) => `${escapeMarkdown(each.label)} (topic ${each.topic}, ${each[side]} of ${each.mentions})`,
  );
  return named.length > 0 && `The most ${side} topics, allowing for their size: ${named.join('; ')}.`;
}

function renderTopics({ topics = [], topic_count = 0, most_negative, most_positive }: Result): string | false {
  return (
    topics.length > 0 &&
    paragraphs(
      renderMost('negative', most_negative),
      renderMost('positive', most_positive),
      "Each topic's sentiment, from the clauses that raised it:",
      markdownTable(
        ['Topic', 'Mentions', 'Negative', 'Neutral', 'Positive'],
        topics.map(({ topic, label, mentions, negative, neutral, positive }) => [
          `${topic}: ${label}`,
          figure(mentions),
          ...[negative, neutral, positive].map((count) => counted(count, mentions)),
        ]),
      ),
      topic_count > topics.length && `Smaller topics not shown: ${topic_count - topics.length}.`,
    )
  );
}

export function render(result: Result): string {
  const isMany = result.analysed > FEW_TEXTS;
  const examples = result.examples.map(
    (row) =>
      `- **${row.sentiment}** (${[row.sentiment_score.toFixed(2), ...row.feedback_kinds].join(', ')}): ${quote(row)}`,
  );
  return paragraphs(
    isMany ? renderTotals(result) : `Read ${countOf(result.analysed, 'text')}.`,
    renderTopics(result),
    isMany && examples.length > 0 && 'The most negative and the most positive:',
    examples.join('\n'),
    result.measured,
    renderFooter(result),
    result.topics_table && `Every topic's sentiment, with quotes: ${codeSpan(result.topics_table)}`,
  );
}
