import { listNames } from '../../io/errors.ts';
import { roundShare } from '../../ml/round.ts';
import { TextGenerator } from '../../nlp/ngrams/generate.ts';
import { readCorpus } from '../shared/corpus.ts';
import { largestThatFits } from '../shared/format.ts';
import { SMOOTHING_BY_METHOD } from '../shared/ngram-arguments.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { render } from './render.ts';

export { render };

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context);
  const corpus = readCorpus(selection, input.unit);
  const generator = new TextGenerator(corpus.texts);
  const unknown = generator.unknownWords(input.start ?? '');
  if (unknown.length > 0)
    selection.note(`The source never uses ${listNames(unknown, 3)}, so the model does not know what follows.`);
  const all = generator.generate({ ...input, smoothing: SMOOTHING_BY_METHOD[input.method] });

  const build = (shown: number): Result => {
    const samples = all.slice(0, shown);
    const total = (field: 'tokens' | 'copiedTokens'): number => samples.reduce((sum, sample) => sum + sample[field], 0);
    return {
      texts: samples.map(({ text }) => text),
      copied_share: roundShare(total('copiedTokens') / (total('tokens') || 1)),
      whole_copies: samples.filter(({ isWhole }) => isWhole).length,
      longest_copied_runs: samples.map(({ longestRun }) => longestRun),
      order: input.order,
      seed: input.seed,
      rows: selection.count,
      text_columns: selection.textColumnNames,
      unit: corpus.unit,
      source_texts: corpus.texts.length,
      source_tokens: corpus.tokens,
      notes: [
        ...selection.notes,
        ...(shown < all.length ? [`Only ${shown} texts fit in a result. For more, change the seed.`] : []),
      ],
    };
  };
  return largestThatFits(all.length, build, render);
}
