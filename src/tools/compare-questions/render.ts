import { countOf, escapeMarkdown, figure } from '../../io/markdown.ts';
import { nameList, paragraphs, section } from '../shared/format.ts';
import { quotePair, renderFeatures, renderPairsFooter } from '../shared/pairs.ts';
import type { Result } from './definition.ts';
import { LIKELY } from './definition.ts';
export function render(result: Result): string {
  const { duplicate_probability: probability, differences: named = [], compared = 0 } = result;
  const line = (pair: NonNullable<Result['likeliest']>[number]): string =>
    [`- ${pair.duplicate_probability.toFixed(2)}: ${quotePair(pair)}`, ...pair.differences.map(escapeMarkdown)].join(
      '; ',
    );
  return paragraphs(
    probability === undefined
      ? `Compared ${countOf(compared, 'pair')}${compared > 0 ? ` of ${nameList(result.text_columns)}` : ''}. Likely duplicates: **${figure(result.duplicates ?? 0)}**.`
      : `These are probably **${probability >= LIKELY ? 'the same question' : 'different questions'}**: duplicate probability ${probability.toFixed(2)}.`,
    section(
      'What differs (first / second):',
      named.map((item) => `- ${escapeMarkdown(item)}`),
    ),
    section('Likeliest:', result.likeliest?.map(line)),
    section('Borderline:', result.borderline?.map(line)),
    renderFeatures(result.features),
    renderPairsFooter(result),
  );
}
