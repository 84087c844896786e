// Trains the models for sentiment, problems and requests. It also prints how each source does when it is left out whole.

import { dynaSent, type Felt, senti4sd } from '../eval/data/sentiment.ts';
import { fitCalibration } from '../src/ml/calibration.ts';
import { groupedFolds } from '../src/ml/folds.ts';
import { indexOfLargest, linearScore, type MixedRows } from '../src/ml/linear-model.ts';
import { fitLinearSvm } from '../src/ml/linear-svm.ts';
import { type Matrix, rowOf, takeRows } from '../src/ml/matrix.ts';
import { accuracy, classScores, macroF1 } from '../src/ml/metrics/scores.ts';
import { packMatrix, unpackMatrix } from '../src/ml/packed-matrix.ts';
import { range } from '../src/ml/random.ts';
import { fitScaling, type Head, headScores } from '../src/nlp/head.ts';
import { SENTIMENTS } from '../src/nlp/sentiment/labels.ts';
import {
  type Features,
  featuresOf,
  type KindsModel,
  type KindWeights,
  kindRows,
  type Models,
  type SentimentModel,
  type Speakers,
} from '../src/nlp/sentiment/model.ts';
import { createContext } from '../src/runtime/execute.ts';
import { fitTfidf } from '../src/text/tfidf.ts';
import { fitHead } from './fit-head.ts';
import { loadSamples, type Sample } from './sentiment-samples.ts';
import { writeWeights } from './write-weights.ts';

/** How much a mistake on each source's texts counts. */
type Costs = Record<string, number>;

const FOLDS = 5;
/** CLAP's labels define a problem and a request. The other sources widen them to other kinds of business. */
const COSTS: Record<'general' | 'ofApps', Costs> = {
  general: { CLAP: 0.5, NLBSE: 0.25, written: 0.3, others: 0.1 },
  ofApps: { CLAP: 0.3, 'written reviews': 0.1, others: 0.01 },
};
const GATE_COSTS = { app: 1.2, others: 0.17 };
const NEUTRAL_ODDS = 0.7;
const SOURCES = ['DynaSent', 'Senti4SD', 'ACOS', 'CLAP'];

const rounded = (weights: Float32Array): number[] => Array.from(weights, (weight) => Number(weight.toFixed(4)));

const numberOf = ({ sentiment }: Pick<Sample, 'sentiment'>): number => SENTIMENTS.indexOf(sentiment ?? 'neutral');

const fitSentiment = (samples: readonly Sample[], vectors: Matrix, rows: readonly number[]): Promise<Head> =>
  fitHead(
    takeRows(vectors, rows),
    rows.map((row) => numberOf(samples[row])),
    { classes: SENTIMENTS.length },
  );

/** A third of the public sets' texts are neutral, and far less of real feedback is. */
function lessOftenNeutral(head: Head): Head {
  const output = unpackMatrix(head.output);
  rowOf(output, SENTIMENTS.indexOf('neutral'))[output.columns - 1] += Math.log(NEUTRAL_ODDS);
  return { ...head, output: packMatrix(output) };
}

/** Few texts are requests, so the SVM's own cut misses many. It moves to the one with the best F1 on apps held out. */
function fitKind(
  samples: readonly Sample[],
  { rows, width }: MixedRows,
  kind: keyof KindWeights,
  costs: Costs,
): number[] {
  const marked = range(samples.length).filter((row) => samples[row][kind] !== undefined);
  const fit = (among: readonly number[]): Float32Array =>
    fitLinearSvm(
      { rows: among.map((row) => rows[row]), width },
      (place) => Boolean(samples[among[place]][kind]),
      among.map((row) => costs[samples[row].source] ?? costs.others),
    );
  const reviews = marked.filter((row) => samples[row].source === 'CLAP');
  const apps = reviews.map((row) => samples[row].app);
  const trials = groupedFolds(apps, FOLDS).flatMap(({ test }) => {
    const heldOut = new Set(test.map((place) => reviews[place]));
    const weights = fit(marked.filter((row) => !heldOut.has(row)));
    return [...heldOut].map((row) => ({ truth: samples[row][kind], score: linearScore(weights, rows[row]) }));
  });
  const shifts = range(11).map((step) => (step - 3) / 20);
  const f1s = shifts.map(
    (shift) =>
      classScores(
        trials.map(({ truth }) => truth),
        trials.map(({ score }) => score + shift > 0),
        true,
      ).f1,
  );
  process.stderr.write(`  ${kind}, held out: F1 ${Math.max(...f1s).toFixed(3)}\n`);
  const weights = fit(marked);
  weights[width] += shifts[indexOfLargest(f1s)];
  return rounded(weights);
}

function fitKinds(samples: readonly Sample[], features: Features, speakers: Speakers): KindsModel {
  const worded = features.terms.filter((_, row) => speakers === 'english' && samples[row].request !== undefined);
  const reading = {
    scaling: fitScaling(features.kinds),
    vocabulary: fitTfidf(worded, { minDocuments: 3, sublinear: true }),
  };
  const data = { rows: kindRows(reading, features), width: features.kinds.columns + reading.vocabulary.terms.length };
  const fitBoth = (costs: Costs): KindWeights => ({
    problem: fitKind(samples, data, 'problem', costs),
    request: fitKind(samples, data, 'request', costs),
  });
  const isOfApp = (row: number): boolean => ['CLAP', 'written reviews'].includes(samples[row].source);
  const gate = fitLinearSvm(
    data,
    isOfApp,
    range(samples.length).map((row) => GATE_COSTS[isOfApp(row) ? 'app' : 'others']),
  );
  return { ...reading, general: fitBoth(COSTS.general), ofApps: fitBoth(COSTS.ofApps), isOfApp: rounded(gate) };
}

/** The scores are calibrated on whole sources that the network has not seen, as a user's file will be. */
async function fitModels(samples: readonly Sample[], features: Features, speakers: Speakers): Promise<Models> {
  const marked = range(samples.length).filter((row) => samples[row].sentiment);
  const [scores, truth]: [number[][], number[]] = [[], []];
  for (const source of SOURCES) {
    const [own, rest] = [true, false].map((side) => marked.filter((row) => (samples[row].source === source) === side));
    const unseen = await headScores(
      await fitSentiment(samples, features.sentiment, rest),
      takeRows(features.sentiment, own),
    );
    const labels = own.map((row) => numberOf(samples[row]));
    process.stderr.write(
      `  ${speakers}, ${source} left out: accuracy ${accuracy(labels, unseen.map(indexOfLargest)).toFixed(3)}\n`,
    );
    scores.push(...unseen);
    truth.push(...labels);
  }
  return {
    sentiment: lessOftenNeutral(await fitSentiment(samples, features.sentiment, marked)),
    sharpness: fitCalibration(scores, truth).sharpness,
    kinds: fitKinds(samples, features, speakers),
  };
}

export async function trainSentiment(): Promise<void> {
  const { loadEncoder } = createContext('training', {
    access: { base: process.cwd() },
    overwrite: false,
    model: 'builtin',
  });
  const read = (rows: readonly { text: string }[], speakers: Speakers): Promise<Features> =>
    featuresOf(
      rows.map(({ text }) => text),
      speakers,
      loadEncoder,
    );
  const samples = await loadSamples();
  const model = {
    english: await fitModels(samples, await read(samples, 'english'), 'english'),
    others: await fitModels(samples, await read(samples, 'others'), 'others'),
  };
  const f1On = async (rows: readonly Felt[]): Promise<number> =>
    macroF1(
      rows.map(({ label }) => SENTIMENTS.indexOf(label)),
      (await headScores(model.english.sentiment, (await read(rows, 'english')).sentiment)).map(indexOfLargest),
    );
  await writeWeights<SentimentModel>('sentiment', {
    data: [
      'DynaSent dev',
      'Senti4SD train',
      'ACOS laptop train',
      'CLAP, two thirds of the apps',
      'IJCNLP 2017',
      'NLBSE 2024 train',
      'training/feedback.yaml',
      'training/app-reviews.tsv',
    ],
    scores: { dynaSent: await f1On(await dynaSent('round01-yelp-test')), senti4sd: await f1On(await senti4sd('test')) },
    model,
  });
}
