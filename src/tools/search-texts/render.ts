import { countOf, escapeMarkdown, figure } from '../../io/markdown.ts';
import { paragraphs, quote, renderFooter } from '../shared/format.ts';
import type { Result } from './definition.ts';
export const render = (result: Result): string =>
  paragraphs(
    `The best ${figure(result.match_count)} of ${countOf(result.rows, 'row')} for “${escapeMarkdown(result.query)}”. This is a ranking, not a count of matches.`,
    result.matches.map((match) => `- ${match.score.toFixed(2)} ${quote(match)}`).join('\n'),
    renderFooter(result, 'These rows'),
  );
