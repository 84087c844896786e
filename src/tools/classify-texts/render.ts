import { countOf, escapeMarkdown } from '../../io/markdown.ts';
import { paragraphs, percent, quote, renderFooter } from '../shared/format.ts';
import type { Result } from './definition.ts';
import { FEW_TEXTS, UNSURE_BELOW } from './definition.ts';
export function render(result: Result): string {
  const { labels, label_count: count, classified } = result;
  const answers = result.predictions
    .map(
      (row) => `- **${escapeMarkdown(row.predicted_label)}** (confidence ${row.confidence.toFixed(2)}): ${quote(row)}`,
    )
    .join('\n');
  const totals = labels.flatMap(({ label, rows, share, example }) => [
    `- **${escapeMarkdown(label)}**: ${countOf(rows, 'row')} (${percent(share)})`,
    ...(example ? [`  - ${quote(example)}`] : []),
  ]);
  if (count > labels.length) totals.push(`- ${countOf(count - labels.length, 'rarer label')}`);
  const isMany = classified > FEW_TEXTS;
  return paragraphs(
    `Classified ${countOf(classified, 'text')}.`,
    isMany && totals.join('\n'),
    isMany && `Confidence is under ${UNSURE_BELOW} for ${countOf(result.unsure, 'row')}. The least sure:`,
    answers,
    result.measured,
    renderFooter(result),
  );
}
