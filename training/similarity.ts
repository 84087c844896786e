import { type GoldPair, golds, stsTraining } from '../eval/data/pairs.ts';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { plainFolds } from '../src/ml/folds.ts';
import { pearson } from '../src/ml/metrics/scores.ts';
import { fitAdaBoost, predictAdaBoost } from '../src/ml/trees/adaboost.ts';
import type { DiceUnit } from '../src/nlp/similarity/overlap.ts';
import { pairEvidence, type SimilarityModel } from '../src/nlp/similarity/similarity.ts';
import { fitStacker, OVERLAP_MODEL, stackedScorer } from '../src/nlp/similarity/stacker.ts';
import { writeWeights } from './write-weights.ts';

/** The overlap model's correlation on the training folds. */
async function scoreDice(pairs: GoldPair[], dice: DiceUnit): Promise<number> {
  const rows = (await pairEvidence(pairs, dice)).map(({ features }) => Object.values(features));
  const predictions = new Array<number>(pairs.length);
  for (const { train, test } of plainFolds(pairs.length, 5)) {
    const model = fitAdaBoost(
      train.map((row) => rows[row]),
      train.map((row) => pairs[row].gold),
      OVERLAP_MODEL,
    );
    for (const row of test) predictions[row] = predictAdaBoost(model, rows[row]);
  }
  return pearson(golds(pairs), predictions);
}

export async function trainSimilarity(): Promise<void> {
  const { semEval, combined, dev } = await stsTraining();
  const [lemmas, bigrams] = [await scoreDice(semEval, 'lemmas'), await scoreDice(semEval, 'character bigrams')];
  const dice = lemmas > bigrams ? 'lemmas' : 'character bigrams';
  for (const encoder of [undefined, await loadEncoder(DEFAULT_ENCODER)]) {
    const pairs = encoder ? combined : semEval;
    const stacker = fitStacker(await pairEvidence(pairs, dice, encoder), golds(pairs));
    const scores = (await pairEvidence(dev, dice, encoder)).map(stackedScorer(stacker));
    await writeWeights<SimilarityModel>(encoder ? 'similarity-best' : 'similarity-classic', {
      data: encoder ? ['sts2012/train', 'stsb/sts-train.csv'] : ['sts2012/train'],
      encoder: encoder?.name,
      scores: {
        'Pearson, STS-B dev': pearson(
          golds(dev),
          scores.map(({ similarity }) => similarity),
        ),
        'Pearson of the overlap model on STS-2012 folds, Dice over lemmas': lemmas,
        'Pearson of the overlap model on STS-2012 folds, Dice over character bigrams': bigrams,
      },
      model: { dice, ...stacker },
    });
  }
}
