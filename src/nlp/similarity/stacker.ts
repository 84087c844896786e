// Stacked generalisation (Wolpert, 1992): a meta-model learns from base models' predictions for pairs they never saw.
import { plainFolds } from '../../ml/folds.ts';
import { type AdaBoost, fitAdaBoost, predictAdaBoost } from '../../ml/trees/adaboost.ts';
import {
  type BoostedTrees,
  type BoostingOptions,
  fitBoostedTrees,
  predictBoostedTrees,
} from '../../ml/trees/boosting.ts';
import { fitTfidf, type TfidfModel, tfidfTransformer } from '../../text/tfidf.ts';
import type { Features } from '../pairs/features.ts';
import type { Overlap } from './overlap.ts';

export interface Evidence extends Overlap {
  /** For `best`: the encoder's cosine first, then what it misses. */
  semantic?: Features;
}

interface BaseModels {
  overlap: AdaBoost;
  vocabulary: TfidfModel;
  words: BoostedTrees;
  encoder?: BoostedTrees;
}

export interface Stacker extends BaseModels {
  meta: BoostedTrees;
}

/** What each base model said, from 0 to 5. */
export interface BaseScores {
  overlap: number;
  words: number;
  encoder?: number;
}

const FOLDS = 10;
export const OVERLAP_MODEL = { rounds: 50, maxDepth: 5 };
const WORDS_MODEL: BoostingOptions = { loss: 'squared', rounds: 100, maxDepth: 3, learningRate: 0.1, maxBins: 32 };
const REGULARISED = { loss: 'squared', learningRate: 0.05, lambda: 1, minChildWeight: 20, subsample: 0.7 } as const;
const ENCODER_MODEL: BoostingOptions = { ...REGULARISED, rounds: 200, maxDepth: 4, maxBins: 64, monotone: [1] };
const META_MODEL: BoostingOptions = { ...REGULARISED, rounds: 120, maxDepth: 2, monotone: [1, 1, 1] };

export const onScale = (score: number): number => Math.min(5, Math.max(0, score));

function fitBaseModels(pairs: readonly Evidence[], gold: readonly number[]): BaseModels {
  const bags = pairs.map(({ bag }) => bag);
  const vocabulary = fitTfidf(bags, { minDocuments: 2 });
  const semantic = pairs.flatMap((pair) => (pair.semantic ? [Object.values(pair.semantic)] : []));
  return {
    overlap: fitAdaBoost(
      pairs.map(({ features }) => Object.values(features)),
      gold,
      OVERLAP_MODEL,
    ),
    vocabulary,
    words: fitBoostedTrees(bags.map(tfidfTransformer(vocabulary)), gold, WORDS_MODEL),
    ...(semantic.length > 0 && { encoder: fitBoostedTrees(semantic, gold, ENCODER_MODEL) }),
  };
}

function baseScorer({ overlap, vocabulary, words, encoder }: BaseModels): (pair: Evidence) => BaseScores {
  const toRow = tfidfTransformer(vocabulary);
  return ({ features, bag, semantic }) => ({
    overlap: predictAdaBoost(overlap, Object.values(features)),
    words: onScale(predictBoostedTrees(words, toRow(bag))),
    ...(encoder && semantic && { encoder: onScale(predictBoostedTrees(encoder, Object.values(semantic))) }),
  });
}

/** With an encoder model, the meta-model learns only what to add to it: trees alone would coarsen its scores. */
export function fitStacker(pairs: readonly Evidence[], gold: readonly number[]): Stacker {
  const outOfFold = new Array<BaseScores>(pairs.length);
  for (const { train, test } of plainFolds(pairs.length, FOLDS)) {
    const score = baseScorer(
      fitBaseModels(
        train.map((row) => pairs[row]),
        train.map((row) => gold[row]),
      ),
    );
    for (const row of test) outOfFold[row] = score(pairs[row]);
  }
  const models = fitBaseModels(pairs, gold);
  const offsets = models.encoder && outOfFold.map(({ encoder = 0 }) => encoder);
  const options = offsets ? { ...META_MODEL, offsets, monotone: [1, 1, 0] } : META_MODEL;
  return { ...models, meta: fitBoostedTrees(outOfFold.map(Object.values), gold, options) };
}

export function stackedScorer(stacker: Stacker): (pair: Evidence) => { similarity: number; base: BaseScores } {
  const scoreBase = baseScorer(stacker);
  return (pair) => {
    const base = scoreBase(pair);
    return { similarity: onScale((base.encoder ?? 0) + predictBoostedTrees(stacker.meta, Object.values(base))), base };
  };
}
