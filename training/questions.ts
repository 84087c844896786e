import { asDuplicates, intentPairs } from '../eval/data/duplicate-pairs.ts';
import { GLOVE, type GoldPair, golds, quora, stsTraining } from '../eval/data/pairs.ts';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { type Encoder, loadEncoder } from '../src/encoder/encoder.ts';
import { dataFile } from '../src/io/data-sets.ts';
import { plainFolds } from '../src/ml/folds.ts';
import { accuracy, areaUnderCurve } from '../src/ml/metrics/scores.ts';
import {
  type BoostedTrees,
  type BoostingOptions,
  fitBoostedTrees,
  predictBoostedTrees,
} from '../src/ml/trees/boosting.ts';
import { embedPairs, inOrder, readPair } from '../src/nlp/pairs/pairs.ts';
import { loadEnglishReader } from '../src/nlp/pairs/reading.ts';
import { POWERS } from '../src/nlp/pairs/weighted-cosines.ts';
import { prepareClassic } from '../src/nlp/questions/classic.ts';
import { type Experts, expertLogOdds } from '../src/nlp/questions/experts.ts';
import { type ClassicModels, expertEvidence } from '../src/nlp/questions/questions.ts';
import { encoderWordVectors, fileWordVectors, type WordVectors } from '../src/text/word-vectors/word-vectors.ts';
import { type Example, fitGeneralExpert, fitQuoraExpert } from './question-experts.ts';
import { writeWeights } from './write-weights.ts';

const HELD_OUT = 3000;
const CLASSIC: BoostingOptions = {
  loss: 'logistic',
  rounds: 200,
  maxDepth: 5,
  learningRate: 0.12,
  lambda: 5,
  minChildWeight: 10,
  subsample: 0.7,
  maxBins: 64,
};

interface Measured extends Example {
  /** The classic model's features under each source of word vectors, the encoder's first. */
  rows: number[][];
}

async function measure(pairs: GoldPair[], encoder: Encoder, ...files: WordVectors[]): Promise<Measured[]> {
  const read = await loadEnglishReader();
  const readPairs = pairs.map(({ a, b }) => inOrder(readPair(read(a), read(b))));
  const embedded = await embedPairs(pairs, encoder);
  const sources = [encoderWordVectors(encoder), ...files];
  const classics = await Promise.all(sources.map((source) => prepareClassic(readPairs, read, source)));
  return readPairs.map((pair, index) => ({
    gold: pairs[index].gold,
    rows: classics.map((classic) => classic.measure(pair).row),
    ...expertEvidence(pair, embedded[index], classics[0].space, 0),
  }));
}

const fitClassic = (pairs: readonly Measured[], rowOf: (pair: Measured) => number[]): BoostedTrees =>
  fitBoostedTrees(pairs.map(rowOf), golds(pairs), CLASSIC);

const accuracyOf = (pairs: readonly Measured[], score: (pair: Measured) => number): number =>
  accuracy(
    golds(pairs),
    pairs.map((pair) => Number(score(pair) > 0)),
  );

const aucOf = (pairs: readonly Measured[], score: (pair: Measured) => number): number =>
  areaUnderCurve(golds(pairs).map(Boolean), pairs.map(score));

export async function trainQuestions(): Promise<void> {
  const encoder = await loadEncoder(DEFAULT_ENCODER);
  const all = await measure(await quora('train'), encoder, fileWordVectors(await dataFile(GLOVE)));
  const [train, held] = [all.slice(HELD_OUT), all.slice(0, HELD_OUT)];
  const ownRow = ({ rows }: Measured): number[] => rows[0];
  const gloveRow = ({ rows }: Measured): number[] => rows[1];
  const cosinesOnly = (pair: Measured): number[] => gloveRow(pair).slice(0, POWERS);
  const [own, file, bare] = [ownRow, gloveRow, cosinesOnly].map((rowOf) => {
    const trees = fitClassic(train, rowOf);
    return { trees, accuracy: accuracyOf(held, (pair) => predictBoostedTrees(trees, rowOf(pair))) };
  });
  await writeWeights<ClassicModels>('questions-classic', {
    data: ['quora/train.tsv', GLOVE],
    encoder: encoder.name,
    scores: {
      "accuracy, the encoder's word vectors": own.accuracy,
      'accuracy, GloVe': file.accuracy,
      'accuracy, GloVe without the repairs': bare.accuracy,
    },
    model: { encoder: own.trees, file: file.trees },
  });

  const { combined, dev } = await stsTraining();
  const banking = await measure(await intentPairs('train'), encoder);
  const sts = await measure(asDuplicates(combined, 'sts'), encoder);
  const stsDev = await measure(asDuplicates(dev, 'sts'), encoder);
  for (const pair of [...held, ...banking, ...sts, ...stsDev])
    pair.classic = predictBoostedTrees(own.trees, ownRow(pair));
  // The experts must see the classic model as it does on pairs that it was not trained on.
  for (const fold of plainFolds(train.length, 2)) {
    const trees = fitClassic(
      fold.train.map((row) => train[row]),
      ownRow,
    );
    for (const row of fold.test) train[row].classic = predictBoostedTrees(trees, ownRow(train[row]));
  }
  const quoraExpert = fitQuoraExpert(train);
  const fit = (...others: Example[][]): Experts => ({ quora: quoraExpert, ...fitGeneralExpert(train, others) });
  const [model, withoutBanking, withoutSts] = [fit(banking, sts), fit(sts), fit(banking)];
  const cosine = ({ semantic }: Measured): number => semantic.cosine;
  await writeWeights<Experts>('questions-best', {
    data: ['quora/train.tsv', 'banking77/train.csv', 'sts2012/train', 'stsb/sts-train.csv'],
    encoder: encoder.name,
    scores: {
      'accuracy, Quora': accuracyOf(held, (pair) => expertLogOdds(model, pair)),
      'AUC, STS-B dev': aucOf(stsDev, (pair) => expertLogOdds(model, pair)),
      'AUC, STS-B dev, trained without STS': aucOf(stsDev, (pair) => expertLogOdds(withoutSts, pair)),
      'AUC, STS-B dev, the cosine': aucOf(stsDev, cosine),
      'AUC, Banking77, trained without it': aucOf(banking, (pair) => expertLogOdds(withoutBanking, pair)),
      'AUC, Banking77, the cosine': aucOf(banking, cosine),
    },
    model,
  });
}
