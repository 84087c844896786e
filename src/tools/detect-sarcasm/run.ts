import { UserError } from '../../io/errors.ts';
import { round, roundShare } from '../../ml/round.ts';
import { SETUPS } from '../../nlp/sarcasm/detect.ts';
import { FLAG_AT } from '../../nlp/sarcasm/labels.ts';
import { detectSarcasmSparingly } from '../../nlp/sarcasm/sparing.ts';
import { readWeights } from '../../nlp/weights.ts';
import { largestThatFits } from '../shared/format.ts';
import { keepEnglish } from '../shared/languages.ts';
import { setAside } from '../shared/rows.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { render } from './render.ts';
import { readUtterances } from './utterances.ts';

export { render };

const MOST_SHOWN = 10;

function describeAccuracy({ meanAuc, twitterF1 }: Record<string, number>, isClassic: boolean): string {
  return isClassic
    ? `This model measured F1 ${twitterF1.toFixed(2)} on tweets (flagging all gives 0.67), and flags much plain text. Use method best on real files.`
    : `On four test sets from social media, this model put a sarcastic text above a sincere one ${Math.round(100 * meanAuc)}% of the time, so read flagged texts before relying on them.`;
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  if (input.context && input.context_column)
    throw new UserError('conflicting_arguments', 'Both context and context_column were given. Give one of them.');
  const isClassic = input.method === 'classic';
  const setup = SETUPS[input.method];
  const english = await keepEnglish(context.tool, await readUtterances(input, context), ({ text }) => text);
  const rows = english.keep((utterance) =>
    setup.prepare(utterance.text) === '' ? setAside('without_words') : utterance,
  );
  if (isClassic && (input.context || input.context_column))
    rows.selection.note('The classic method does not use context.');

  const { model, scores } = await readWeights(setup.weights);
  const encoder = await context.loadEncoder(setup.encoder, setup.options);
  const unrounded = await detectSarcasmSparingly(rows.items, model, encoder, context.progress);
  const chances = unrounded.map((chance) => round(chance, 3));
  const summary = await rows.annotate({ sarcasm_probability: chances });

  const flagged = chances.filter((chance) => chance >= FLAG_AT).length;
  const ranked = [...chances.keys()].sort((a, b) => chances[b] - chances[a]);
  const build = (shown: number): Result => ({
    sarcasm_probability: rows.selection.count === 1 ? chances[0] : undefined,
    analysed: chances.length,
    flagged,
    share: roundShare(flagged / (chances.length || 1)),
    strongest: ranked
      .slice(0, shown)
      .map((row) => ({ ...rows.quote(row, 160, rows.items[row].text), sarcasm_probability: chances[row] })),
    measured: describeAccuracy(scores, isClassic),
    ...summary,
  });
  return largestThatFits(Math.min(MOST_SHOWN, ranked.length), build, render);
}
