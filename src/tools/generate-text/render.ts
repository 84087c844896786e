import { countOf, escapeMarkdown } from '../../io/markdown.ts';
import { paragraphs, percent, renderNotes } from '../shared/format.ts';
import type { Result } from './definition.ts';
export function render(result: Result): string {
  if (result.source_texts === 0) return paragraphs('There is no text to learn from.', renderNotes(result.notes));
  return paragraphs(
    `From a ${result.order}-gram model of ${countOf(result.source_texts, result.unit)} (${countOf(result.source_tokens, 'token')}), seed ${result.seed}:`,
    result.texts.map((text, index) => `${index + 1}. “${escapeMarkdown(text)}”`).join('\n'),
    `Copied verbatim: ${percent(result.copied_share)} of the tokens (in runs of 6 or more, or whole texts), and ` +
      `${countOf(result.whole_copies, 'whole text')}. The longest copied run is ${countOf(Math.max(0, ...result.longest_copied_runs), 'token')}.`,
    renderNotes(result.notes),
  );
}
