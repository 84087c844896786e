import type { Case, Score, Suite } from '../../src/eval/suite.ts';
import { dataFile } from '../../src/io/data-sets.ts';
import { bootstrapPaired } from '../../src/ml/metrics/bootstrap.ts';
import { accuracy, areaUnderCurve } from '../../src/ml/metrics/scores.ts';
import { asDuplicates, helpDeskPairs, intentPairs } from '../data/duplicate-pairs.ts';
import { GLOVE, type GoldPair, golds, quora, sts2012, stsBenchmark } from '../data/pairs.ts';
import { bareCosines, lead, RESAMPLES, toolScores } from './pair-scores.ts';

const TOOL = ['compare_questions', 'duplicate_probability'] as const;
/** The cosine at which half of Quora's training pairs are duplicates. */
const COSINE_BAR = 0.77;
const BINS = 10;

const measureAccuracy = (
  method: string,
  pairs: readonly GoldPair[],
  scores: number[],
  floor?: number,
  bar = 0.5,
): Score => ({
  method,
  metric: 'accuracy',
  ...bootstrapPaired(
    golds(pairs),
    scores.map((score) => Number(score >= bar)),
    accuracy,
    RESAMPLES,
  ),
  floor,
});

/** The mean gap between a probability and the share of duplicates among pairs given about that probability. */
function calibrationError(truth: readonly number[], probabilities: readonly number[]): number {
  const gaps = new Array<number>(BINS + 1).fill(0);
  for (const [pair, probability] of probabilities.entries())
    gaps[Math.floor(BINS * probability)] += probability - truth[pair];
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / truth.length;
}

function otherDomain(name: string, load: () => Promise<GoldPair[]>): Case {
  return {
    name,
    async run(context) {
      const pairs = context.sample(await load());
      const truth = golds(pairs).map(Boolean);
      const [best, cosines] = [await toolScores(context, TOOL, pairs), await bareCosines(pairs)];
      const measure = (method: string, scores: number[]): Score => ({
        method,
        metric: 'AUC',
        ...bootstrapPaired(truth, scores, areaUnderCurve, RESAMPLES),
      });
      return [
        measure('best', best),
        {
          method: 'best',
          metric: 'AUC less the cosine’s',
          ...lead(truth, [best, cosines], areaUnderCurve),
          floor: 0,
        },
        measure('classic', await toolScores(context, TOOL, pairs, { method: 'classic' })),
        measure('baseline: bare cosine', cosines),
      ];
    },
  };
}

export const questions: Suite = {
  name: 'questions',
  description: 'How well compare_questions tells duplicates from other pairs, on Quora and away from it.',
  cases: [
    {
      name: 'quora test',
      async run(context) {
        const pairs = context.sample(await quora('test'));
        const best = await toolScores(context, TOOL, pairs);
        return [
          measureAccuracy('best', pairs, best, 0.85),
          {
            method: 'best',
            metric: 'calibration error',
            ...bootstrapPaired(golds(pairs), best, calibrationError, RESAMPLES),
            ceiling: 0.05,
          },
          measureAccuracy('classic', pairs, await toolScores(context, TOOL, pairs, { method: 'classic' }), 0.75),
          measureAccuracy('baseline: bare cosine', pairs, await bareCosines(pairs), undefined, COSINE_BAR),
          measureAccuracy(
            'baseline: never a duplicate',
            pairs,
            pairs.map(() => 0),
          ),
        ];
      },
    },
    {
      name: 'quora test, GloVe',
      async run(context) {
        const pairs = context.sample(await quora('test'));
        const vectors = await dataFile(GLOVE);
        return [
          measureAccuracy('best', pairs, await toolScores(context, TOOL, pairs, { vectors })),
          measureAccuracy(
            'classic',
            pairs,
            await toolScores(context, TOOL, pairs, { vectors, method: 'classic' }),
            0.75,
          ),
        ];
      },
    },
    otherDomain('banking77 test intents', () => intentPairs('test')),
    otherDomain('model-written help desks (never seen)', () => helpDeskPairs('test')),
    otherDomain('stsb test', async () => asDuplicates(await stsBenchmark('test'), 'sts')),
    otherDomain('sts2012 surprise sets (never seen)', async () =>
      asDuplicates(
        (await sts2012('test')).filter(({ source }) => source.startsWith('surprise')),
        'sts',
      ),
    ),
  ],
};
