import { codeBlock, codeSpan, countOf, escapeMarkdown, figure } from '../../io/markdown.ts';
import { paragraphs, quote, renderFooter, renderNotes } from '../shared/format.ts';
import { renderSpending } from '../shared/prompting.ts';
import type { Result } from './definition.ts';
export function render(result: Result): string {
  const { word, runners_up: others = [], first_rows: rows = [] } = result;
  const meaning = ({ score, gloss = '' }: Pick<Result, 'score' | 'gloss'>): string =>
    score === undefined ? '' : ` (${score.toFixed(2)}): ${escapeMarkdown(gloss)}`;
  if (word) {
    return paragraphs(
      `**${escapeMarkdown(word)}**${meaning(result)}`,
      others.length > 0 && 'Runners-up:',
      others.map((other) => `- ${escapeMarkdown(other.word)}${meaning(other)}`).join('\n'),
      renderSpending(result),
      result.prompt && `The prompt that a model would be given:\n\n${codeBlock(result.prompt)}`,
      renderNotes(result.notes),
      `Table: ${codeSpan(result.output)}`,
    );
  }
  const lines = rows.map(
    (row) =>
      `- ${quote(row)}: **${escapeMarkdown(row.word)}**${escapeMarkdown(row.runners_up.map((other) => `, ${other}`).join(''))}`,
  );
  return paragraphs(
    `Guessed a word for ${figure(result.guessed)} of ${countOf(result.rows, 'row')}.`,
    lines.join('\n'),
    renderSpending(result),
    renderFooter(result),
  );
}
