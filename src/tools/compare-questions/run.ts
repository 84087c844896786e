import { permit } from '../../io/access.ts';
import { round } from '../../ml/round.ts';
import { compareQuestions } from '../../nlp/questions/questions.ts';
import { openWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { annotatePairs, quotedPairOf, selectPairs } from '../shared/pair-selection.ts';
import { cosineNote } from '../shared/pairs.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { LIKELY } from './definition.ts';
import { render } from './render.ts';

export { render };

const EXAMPLES = 3;
const BORDERLINE = 0.15;

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const vectorFile = input.vectors && permit(context.access, input.vectors);
  const { rows, isEnglish, encoder: name } = await selectPairs(input, context, vectorFile ? [vectorFile] : []);
  const encoder = input.method === 'best' ? await context.loadEncoder(name) : undefined;
  const vectors = await openWordVectors(vectorFile, async () => encoder ?? context.loadEncoder(name));
  const { comparisons, usedCosine } = await compareQuestions(rows.items, {
    encoder,
    vectors,
    isEnglish,
    progress: context.progress,
    loadEncoder: context.loadEncoder,
  });
  if (usedCosine) rows.selection.note(`${cosineNote(name)}${vectorFile ? ' The word vectors were not used.' : ''}`);

  const values = comparisons.map(({ probability }) => round(probability));
  const answers = {
    duplicate_probability: values,
    differences: comparisons.map((pair) => pair.differences.join('; ')),
  };
  const summary = {
    method: input.method,
    encoder: encoder || !vectorFile ? clip(name, 200) : undefined,
    vectors: vectorFile && clip(vectors.name, 200),
    ...(await annotatePairs(
      rows,
      input,
      answers,
      comparisons.map(({ features }) => features),
    )),
  };
  const verdict = (pair: number): { duplicate_probability: number; differences: string[] } => ({
    duplicate_probability: values[pair],
    differences: comparisons[pair].differences,
  });
  if (!input.path) return { ...verdict(0), ...summary };

  const doubt = (pair: number): number => Math.abs(values[pair] - LIKELY);
  const likely = [...values.keys()].filter((pair) => values[pair] >= LIKELY).sort((a, b) => values[b] - values[a]);
  const doubtful = [...values.keys()]
    .filter((pair) => doubt(pair) < BORDERLINE && !likely.slice(0, EXAMPLES).includes(pair))
    .sort((a, b) => doubt(a) - doubt(b));
  const quoted = (pairs: number[]): Result['likeliest'] =>
    pairs.map((pair) => ({ ...quotedPairOf(rows, pair), ...verdict(pair) }));
  const build = (shown: number): Result => ({
    compared: values.length,
    duplicates: likely.length,
    likeliest: quoted(likely.slice(0, shown)),
    borderline: quoted(doubtful.slice(0, shown)),
    ...summary,
  });
  return largestThatFits(EXAMPLES, build, render);
}
