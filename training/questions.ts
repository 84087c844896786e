import { asDuplicates, helpDeskPairs, intentPairs } from '../eval/data/duplicate-pairs.ts';
import { GLOVE, type GoldPair, golds, quora, stsTraining } from '../eval/data/pairs.ts';
import { DEFAULT_ENCODER, MPNET } from '../src/encoder/catalog.ts';
import { type Encoder, loadEncoder } from '../src/encoder/encoder.ts';
import { dataFile } from '../src/io/data-sets.ts';
import { plainFolds } from '../src/ml/folds.ts';
import { accuracy, areaUnderCurve } from '../src/ml/metrics/scores.ts';
import { Random } from '../src/ml/random.ts';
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
const TRIAL = 1500;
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

const ownRow = ({ rows }: Measured): number[] => rows[0];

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

  // The Quora expert must see the classic model as it does on pairs that it was not trained on.
  for (const fold of plainFolds(train.length, 2)) {
    const trees = fitClassic(
      fold.train.map((row) => train[row]),
      ownRow,
    );
    for (const row of fold.test) train[row].classic = predictBoostedTrees(trees, ownRow(train[row]));
  }
  await trainExperts(fitQuoraExpert(train), train, own.trees, encoder);
}

/** Each domain but Quora is left out in turn, to see how the model does in a field that it has never met. */
export async function trainExperts(
  quoraExpert: Experts['quora'],
  train: Example[],
  classic: BoostedTrees,
  encoder: Encoder,
): Promise<void> {
  const { combined, dev } = await stsTraining();
  const [banking, helpDesks] = [await intentPairs('train'), await helpDeskPairs('train')];
  const domains = {
    Banking77: { learnt: await measure(banking, encoder), trial: new Random(0).shuffle([...banking]).slice(0, TRIAL) },
    STS: { learnt: await measure(asDuplicates(combined, 'sts'), encoder), trial: asDuplicates(dev, 'sts') },
    'help desks': { learnt: await measure(helpDesks, encoder), trial: helpDesks },
  };
  const fit = (leftOut?: string): Experts => ({
    quora: quoraExpert,
    ...fitGeneralExpert(
      train,
      Object.entries(domains).flatMap(([name, { learnt }]) => (name === leftOut ? [] : [learnt])),
    ),
  });
  const second = await loadEncoder(MPNET);
  async function asTheToolWould(pairs: GoldPair[]): Promise<Measured[]> {
    const seconds = await embedPairs(pairs, second);
    return (await measure(pairs, encoder)).map((pair, index) => ({
      ...pair,
      classic: predictBoostedTrees(classic, ownRow(pair)),
      secondCosine: seconds[index].cosine,
    }));
  }
  const [model, held] = [fit(), await asTheToolWould((await quora('train')).slice(0, TRIAL))];
  const scores: Record<string, number> = { 'accuracy, Quora': accuracyOf(held, (pair) => expertLogOdds(model, pair)) };
  for (const [name, { trial }] of Object.entries(domains)) {
    const [without, pairs] = [fit(name), await asTheToolWould(trial)];
    scores[`AUC, ${name}, trained without it`] = aucOf(pairs, (pair) => expertLogOdds(without, pair));
    scores[`AUC, ${name}, the cosine`] = aucOf(pairs, ({ semantic }) => semantic.cosine);
  }
  await writeWeights<Experts>('questions-best', {
    data: [
      'quora/train.tsv',
      'banking77/train.csv',
      'sts2012/train',
      'stsb/sts-train.csv',
      'data/help-desk-questions.tsv',
    ],
    encoder: encoder.name,
    scores,
    model,
  });
}
