import type { Case, Score, Suite } from '../../src/eval/suite.ts';
import { dataFile } from '../../src/io/data-sets.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { range } from '../../src/ml/random.ts';
import type { Smoothing } from '../../src/nlp/ngrams/model.ts';
import { crossScore, distinctTexts, perplexity } from '../../src/nlp/ngrams/perplexity.ts';
import { createContext } from '../../src/runtime/execute.ts';
import { readCorpus } from '../../src/tools/shared/corpus.ts';
import { selectRows } from '../../src/tools/shared/selection.ts';
import { asciiTweets } from '../data/styles.ts';

const MOBY_DICK = 'moby-dick/melville-moby_dick.txt';

// These take seconds, and a model of a sample is another model, so --limit leaves them whole.
const attribution: Case = {
  name: 'obama and nasa tweets',
  async run({ call, tableFile }) {
    const [path, other] = await Promise.all(
      (['obama', 'nasa'] as const).map(async (account) =>
        tableFile((await asciiTweets(account)).map((text) => ({ text }))),
      ),
    );
    const compare = async (args: object): Promise<{ held_out: number; attributed: number }[]> =>
      (await call('compare_styles', { path, other_path: other, ...args })).sources as {
        held_out: number;
        attributed: number;
      }[];
    const measure = (method: string, sources: Awaited<ReturnType<typeof compare>>): Score => ({
      method,
      metric: 'accuracy',
      ...bootstrap(
        sources.flatMap(({ held_out: count, attributed }) => range(count).map((at) => Number(at < attributed))),
        mean,
      ),
    });
    const best = await compare({});
    const [larger, smaller] = best.map(({ held_out: count }) => count).sort((a, b) => b - a);
    return [
      { ...measure('best', best), floor: 0.98 },
      measure('best, bigrams', await compare({ order: 2 })),
      measure('classic', await compare({ method: 'classic' })),
      measure('baseline: the larger source', [{ held_out: larger + smaller, attributed: larger }]),
    ];
  },
};

const prediction: Case = {
  name: 'moby dick',
  async run({ call, settings }) {
    const path = await dataFile(MOBY_DICK);
    const sentences = distinctTexts(
      readCorpus(await selectRows({ path }, createContext('generate_text', settings))).texts,
    );
    const measure = (method: string, order: number, smoothing: Smoothing): Score => ({
      method,
      metric: 'perplexity',
      lowerIsBetter: true,
      ...bootstrap(crossScore([sentences], { order, smoothing }).heldOut[0], (texts) => perplexity(texts, 0)),
    });
    const copying = async (method: string, args: object): Promise<Score> => {
      const runs = (await call('generate_text', { path, count: 50, ...args })).longest_copied_runs as number[];
      return { method, metric: 'longest copied run', lowerIsBetter: true, ...bootstrap(runs, mean) };
    };
    return [
      { ...measure('best', 3, 'kneser-ney'), ceiling: 146 },
      measure('best, bigrams', 2, 'kneser-ney'),
      measure('classic', 3, 'add-one'),
      measure('classic, bigrams', 2, 'add-one'),
      measure('baseline: unigrams', 1, 'kneser-ney'),
      await copying('best', {}),
      await copying('best, bigrams', { order: 2 }),
      await copying('best, 5-grams', { order: 5 }),
    ];
  },
};

export const ngrams: Suite = {
  name: 'ngrams',
  description:
    "compare_styles' attribution of held-out tweets, held-out perplexity on a book, and how much generate_text copies.",
  cases: [attribution, prediction],
};
