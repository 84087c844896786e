import type { Score, Suite } from '../../src/eval/suite.ts';
import { bootstrapPaired } from '../../src/ml/metrics/bootstrap.ts';
import { pearson } from '../../src/ml/metrics/scores.ts';
import { jaccard } from '../../src/nlp/pairs/pieces.ts';
import { lowerCaseWords } from '../../src/text/words.ts';
import { feedbackPairs, type GoldPair, golds, sts2012, stsBenchmark, withoutPairs } from '../data/pairs.ts';
import { bareCosines, lead, RESAMPLES, toolScores } from './pair-scores.ts';

const TOOL = ['score_similarity', 'similarity'] as const;
const CLASSIC = { method: 'classic' };

const measure = (method: string, pairs: readonly GoldPair[], scores: number[], floor?: number): Score => ({
  method,
  metric: 'Pearson',
  ...bootstrapPaired(golds(pairs), scores, pearson, RESAMPLES),
  floor,
});

function baselines(pairs: readonly GoldPair[], cosines: number[]): Score[] {
  const overlaps = pairs.map(({ a, b }) => jaccard(new Set(lowerCaseWords(a)), new Set(lowerCaseWords(b))));
  return [measure('baseline: bare cosine', pairs, cosines), measure('baseline: shared words', pairs, overlaps)];
}

export const similarity: Suite = {
  name: 'similarity',
  description: "Correlation between score_similarity and people's scores, over all pairs together.",
  cases: [
    {
      name: 'sts2012 test',
      async run(context) {
        const pairs = context.sample(await sts2012('test'));
        const best = await toolScores(context, TOOL, pairs);
        // The cross-encoder's publisher trained it on STS-B, which holds some of these pairs.
        const unseen = withoutPairs(pairs, [...(await stsBenchmark('train')), ...(await stsBenchmark('dev'))]);
        return [
          measure('best', pairs, best, 0.84),
          measure(
            'best, on the pairs outside STS-B',
            unseen,
            best.filter((_, pair) => unseen.includes(pairs[pair])),
          ),
          measure('classic', pairs, await toolScores(context, TOOL, pairs, CLASSIC), 0.75),
          ...baselines(pairs, await bareCosines(pairs)),
        ];
      },
    },
    {
      name: 'stsb test',
      async run(context) {
        const pairs = context.sample(await stsBenchmark('test'));
        const [best, cosines] = [await toolScores(context, TOOL, pairs), await bareCosines(pairs)];
        // The classic model learns from all of STS-2012's training set, which holds some of these pairs.
        const unseen = withoutPairs(pairs, await sts2012('train'));
        return [
          measure('best', pairs, best, 0.87),
          {
            method: 'best',
            metric: 'Pearson less the cosine’s',
            ...lead(golds(pairs), [best, cosines], pearson),
            floor: 0,
          },
          measure('classic', unseen, await toolScores(context, TOOL, unseen, CLASSIC)),
          ...baselines(pairs, cosines),
        ];
      },
    },
    {
      name: 'model-written feedback',
      async run(context) {
        const pairs = context.sample(await feedbackPairs('test'));
        const [cosine, words] = baselines(pairs, await bareCosines(pairs));
        return [measure('best', pairs, await toolScores(context, TOOL, pairs), cosine.value), cosine, words];
      },
    },
  ],
};
