import { countOf, escapeMarkdown } from '../../io/markdown.ts';
import { nameList, paragraphs, quote, renderFooter } from '../shared/format.ts';
import type { Result } from './definition.ts';

const MOST_RIVALS = 3;
/** Under this confidence, an answer is little more than a guess. */
const GUESS = 0.7;

export function render(result: Result): string {
  const lines = result.answers.map((answer) => {
    const rivals = answer.candidates
      .slice(1, 1 + MOST_RIVALS)
      .map((one) => `${escapeMarkdown(one.candidate)} ${one.probability.toFixed(2)}`);
    const odds = [`confidence ${answer.confidence.toFixed(2)}`, ...rivals].join('; ');
    return `- ${nameList([answer.pronoun])} ${answer.confidence < GUESS ? 'may be' : 'is'} **${escapeMarkdown(answer.antecedent)}** (${odds}) in ${quote(answer)}`;
  });
  const more = result.resolved > lines.length && lines.length > 0 ? ` The first ${lines.length}:` : '';
  return paragraphs(
    result.rows !== 1 && `Resolved ${countOf(result.resolved, 'pronoun')} in ${countOf(result.rows, 'row')}.${more}`,
    lines.join('\n'),
    result.measured,
    renderFooter(result),
  );
}
