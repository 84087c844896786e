import { countOf, figure } from '../../io/markdown.ts';
import { paragraphs, percent, quote, renderFooter } from '../shared/format.ts';
import type { Result } from './definition.ts';

function headline({ sarcasm_probability: single, flagged, analysed, share, strongest }: Result): string {
  if (single !== undefined) return `This is ${flagged ? 'probably' : 'probably not'} sarcastic.`;
  const next = strongest.length > 0 ? ' The highest probabilities:' : '';
  return `${figure(flagged)} of ${countOf(analysed, 'text')} (${percent(share)}) ${flagged === 1 ? 'is' : 'are'} probably sarcastic.${next}`;
}

export function render(result: Result): string {
  const mark = (rank: number): string => (result.analysed > 1 && rank >= result.flagged ? ', not flagged' : '');
  return paragraphs(
    headline(result),
    result.strongest
      .map((row, rank) => `- ${row.sarcasm_probability.toFixed(2)}: ${quote(row)}${mark(rank)}`)
      .join('\n'),
    result.measured,
    renderFooter(result),
  );
}
