import { countOf, escapeMarkdown, figure } from '../../io/markdown.ts';
import { paragraphs, percent, quote, renderFooter } from '../shared/format.ts';
import { FEW_TEXTS, type Result, UNSURE_BELOW } from './definition.ts';

function renderAnswer(row: Result['predictions'][number]): string {
  const [main, ...others] = row.all_labels.map(escapeMarkdown);
  if (!main) return `- Fits no label: ${quote(row)}`;
  const also = others.length > 0 ? `, and also ${others.join(', ')}` : '';
  return `- **${main}** (confidence ${row.confidence.toFixed(2)})${also}: ${quote(row)}`;
}

function renderTotals({ labels, label_count: count, fits_none, misfits, unsure }: Result): string {
  const totals = labels.flatMap(({ label, mentions, mention_share, rows, example }) => [
    `- **${escapeMarkdown(label)}**: ${countOf(mentions, 'row')} (${percent(mention_share)})${rows < mentions ? `, and the main label of ${figure(rows)}` : ''}`,
    ...(example ? [`  - ${quote(example)}`] : []),
  ]);
  if (count > labels.length) totals.push(`- ${countOf(count - labels.length, 'rarer label')}`);
  return paragraphs(
    labels.some(({ mentions, rows }) => mentions > rows) &&
      'A row is counted under every label that it has, so shares can add up to more than 100%.',
    totals.join('\n'),
    fits_none > 0 && `No label fits ${countOf(fits_none, 'row')}, such as:`,
    misfits.map((row) => `- ${quote(row)}`).join('\n'),
    `Of the rows that fit a label, confidence is under ${UNSURE_BELOW} for ${countOf(unsure, 'row')}. The least sure:`,
  );
}

export function render(result: Result): string {
  return paragraphs(
    `Classified ${countOf(result.classified, 'text')}.`,
    result.classified > FEW_TEXTS && renderTotals(result),
    result.predictions.map(renderAnswer).join('\n'),
    result.measured,
    renderFooter(result),
  );
}
