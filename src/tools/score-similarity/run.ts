import { mean } from '../../ml/metrics/scores.ts';
import { round } from '../../ml/round.ts';
import { scoreSimilarity } from '../../nlp/similarity/similarity.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { annotatePairs, quotedPairOf, selectPairs } from '../shared/pair-selection.ts';
import { cosineNote } from '../shared/pairs.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { BASE_NAMES, MEANINGS, render } from './render.ts';

export { render };

const EXAMPLES = 3;

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const { rows, encoder: name } = await selectPairs(input, context);
  const encoder = input.method === 'best' ? await context.loadEncoder(name) : undefined;
  const { scores, usedCosine } = await scoreSimilarity(rows.items, encoder, context.progress);
  if (usedCosine) rows.selection.note(cosineNote(name));
  if (!encoder && input.encoder) rows.selection.note('The classic method uses no encoder.');

  const values = scores.map(({ similarity }) => round(similarity, 2));
  const bases = BASE_NAMES.filter((model) => scores.some(({ base }) => model in base)).map(
    (model) => [model, scores.map(({ base }) => base[model] && round(base[model], 2))] as const,
  );
  const answers = { similarity: values, ...Object.fromEntries(bases.map(([model, said]) => [`${model}_model`, said])) };
  const summary = {
    base_models: Object.fromEntries(
      bases.map(([model, said]) => [model, round(mean(said.filter((score) => score !== undefined)), 2)]),
    ),
    method: input.method,
    encoder: encoder && clip(encoder.name, 200),
    ...(await annotatePairs(
      rows,
      input,
      answers,
      scores.map(({ features }) => features),
    )),
  };
  if (!input.path) return { similarity: values[0], ...summary };

  const ranked = [...values.keys()].sort((a, b) => values[b] - values[a]);
  const quoted = (pairs: number[]): Result['most_similar'] =>
    pairs.map((pair) => ({ ...quotedPairOf(rows, pair), similarity: values[pair] }));
  const counts = MEANINGS.map((_, score) => values.filter((value) => Math.round(value) === score).length);
  const build = (shown: number): Result => ({
    mean_similarity: values.length > 0 ? round(mean(values), 2) : undefined,
    counts,
    most_similar: quoted(ranked.slice(0, shown)),
    least_similar: quoted(ranked.slice(shown).reverse().slice(0, shown)),
    ...summary,
  });
  return largestThatFits(EXAMPLES, build, render);
}
