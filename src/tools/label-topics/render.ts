import { codeBlock, codeSpan, countOf, escapeMarkdown } from '../../io/markdown.ts';
import { paragraphs, percent, renderFooter, section } from '../shared/format.ts';
import { renderSpending } from '../shared/prompting.ts';
import type { Result } from './definition.ts';

const described = (description?: string): string => (description ? `. ${escapeMarkdown(description)}` : '');

export function render(result: Result): string {
  if (result.prompt) {
    return paragraphs(
      'No language model is connected, so **no label was changed**. To name the topics yourself, answer this prompt for each, then call ' +
        'label\\_topics with labels such as `3=Billing`.',
      codeBlock(result.prompt),
      result.evidence
        ?.map(({ topic, keywords, rows, outside }) =>
          [
            `- Topic ${topic}: ${escapeMarkdown(keywords.join(', '))}`,
            ...rows.map((row) => `  - “${escapeMarkdown(row)}”`),
            ...outside.map((row) => `  - Outside: “${escapeMarkdown(row)}”`),
          ].join('\n'),
        )
        .join('\n'),
      result.next_offset !== undefined && `For the next topics, set offset to ${result.next_offset}.`,
      renderFooter(result, 'The table, unchanged'),
    );
  }
  const lines = result.topics.map(
    ({ topics, label, description, mentions, mention_share }) =>
      `- ${topics.length > 1 ? 'Topics' : 'Topic'} ${topics.join(' + ')}, **${escapeMarkdown(label)}**: ${countOf(mentions, 'mention')} (${percent(mention_share)})${described(description)}`,
  );
  if (result.label_count > lines.length) lines.push(`- ${countOf(result.label_count - lines.length, 'more label')}`);
  const themes = (result.themes ?? []).map(
    ({ theme, label, description }) => `- Theme ${theme}, **${escapeMarkdown(label)}**${described(description)}`,
  );
  const isByHand = result.labelled_by === 'labels';
  return paragraphs(
    isByHand && section('Renamed:', themes),
    result.merged?.map((topics) => `Topics ${topics.join(' + ')} are now topic ${topics[0]}.`).join(' '),
    result.removed &&
      `Removed ${result.removed.length > 1 ? 'topics' : 'topic'} ${result.removed.join(', ')}. A row keeps any other topics that it raised.`,
    result.added &&
      `Added ${result.added.length > 1 ? 'topics' : 'topic'} ${result.added.join(', ')}. Its rows were found by a search, and keep their other topics.`,
    `The topics now have ${countOf(result.label_count, 'label')}.`,
    lines.join('\n'),
    !isByHand && section('The themes:', themes),
    renderSpending(result),
    renderFooter(result),
    `Every topic, as a codebook to edit and reuse: ${codeSpan(result.topics_table)}`,
  );
}
