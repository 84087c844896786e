import { countOf, escapeMarkdown, figure, markdownTable } from '../../io/markdown.ts';
import { paragraphs, percent, renderNotes } from '../shared/format.ts';
import type { Result, Style } from './definition.ts';

function renderStyle(source: Style): string {
  const line = (title: string, phrases: Style['telling_words']): string[] =>
    phrases.length > 0
      ? [
          `- ${title}: ${escapeMarkdown(phrases.map(({ phrase, count, other_count: other }) => `${phrase} (${count}:${other})`).join(', '))}`,
        ]
      : [];
  return [
    `**${escapeMarkdown(source.name)}**: ${countOf(source.texts, `distinct ${source.unit}`)}`,
    ...line('Telling words (texts here:there)', source.telling_words),
    ...line('Telling phrases', source.telling_phrases),
    ...source.samples.map(
      (sample) => `- ${sample.order}-gram: “${escapeMarkdown(sample.text)}” (${percent(sample.copied_share)} copied)`,
    ),
  ].join('\n');
}

export function render(result: Result): string {
  const [a, b] = result.sources;
  return paragraphs(
    `Perplexity of ${result.order}-gram models on held-out text, over a common vocabulary of ${figure(result.vocabulary)} (lower is more alike):`,
    markdownTable(
      ['Model of', `On ${a.name}`, `On ${b.name}`],
      [
        [a.name, a.perplexity_on_own, a.perplexity_on_other],
        [b.name, b.perplexity_on_other, b.perplexity_on_own],
      ],
    ),
    `The lower perplexity names the right source for ${percent(result.attribution_accuracy)} of ${countOf(a.held_out + b.held_out, 'held-out text')}; ` +
      `always naming the larger source would get ${percent(Math.max(a.held_out, b.held_out) / (a.held_out + b.held_out))}.`,
    ...result.sources.map(renderStyle),
    renderNotes(result.notes),
  );
}
