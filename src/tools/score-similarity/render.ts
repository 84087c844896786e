import { countOf, figure } from '../../io/markdown.ts';
import { nameList, paragraphs, section } from '../shared/format.ts';
import { quotePair, renderFeatures, renderPairsFooter } from '../shared/pairs.ts';
import type { Result } from './definition.ts';
export const MEANINGS = [
  'on different subjects',
  'on the same subject only',
  'different, with some details in common',
  'roughly equivalent, but something important differs',
  'mostly equivalent',
  'the same in meaning',
];
const BASE_MODELS = {
  overlap: 'word overlap',
  words: 'bag of words',
  encoder: 'encoder',
  pair: 'both texts together',
} as const;
export const BASE_NAMES = Object.keys(BASE_MODELS) as (keyof typeof BASE_MODELS)[];

export function render(result: Result): string {
  const { similarity, base_models: base = {}, counts = [] } = result;
  const said = BASE_NAMES.flatMap((name) =>
    base[name] === undefined ? [] : `${BASE_MODELS[name]} ${base[name].toFixed(2)}`,
  );
  const list = (title: string, pairs: Result['most_similar'] = []): string | false =>
    section(
      title,
      pairs.map((pair) => `- ${pair.similarity.toFixed(2)}: ${quotePair(pair)}`),
    );
  const scored = counts.reduce((sum, count) => sum + count, 0);
  return paragraphs(
    similarity === undefined
      ? `Scored ${countOf(scored, 'pair')}${scored > 0 ? ` of ${nameList(result.text_columns)}: mean similarity **${result.mean_similarity?.toFixed(2)}** of 5` : ''}.`
      : `Similarity **${similarity.toFixed(2)}** of 5: ${MEANINGS[Math.round(similarity)]}.`,
    said.length > 0 &&
      `Each of the models behind it${similarity === undefined ? ', on average' : ''}: ${said.join(', ')}.`,
    scored > 0 && counts.map((count, score) => `- ${score}, ${MEANINGS[score]}: ${figure(count)}`).join('\n'),
    list('Most similar:', result.most_similar),
    list('Least similar:', result.least_similar),
    renderFeatures(result.features),
    renderPairsFooter(result),
  );
}
