// Trains the models for sentiment, problems and requests. It also prints how they do on the texts that were left out.

import { dynaSent, type Felt, senti4sd } from '../eval/data/sentiment.ts';
import { fitCalibration } from '../src/ml/calibration.ts';
import { indexOfLargest, linearScore, type MixedRows } from '../src/ml/linear-model.ts';
import { fitLinearSvm } from '../src/ml/linear-svm.ts';
import { type Matrix, takeRows } from '../src/ml/matrix.ts';
import { accuracy, classScores, macroF1 } from '../src/ml/metrics/scores.ts';
import { range } from '../src/ml/random.ts';
import { fitScaling, type Head, headScores } from '../src/nlp/head.ts';
import { SENTIMENTS } from '../src/nlp/sentiment/labels.ts';
import {
  denseOf,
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
import { fitHead, shifted } from './fit-head.ts';
import { classOf, isAppReview, isUnseen, loadSamples, type Sample } from './sentiment-samples.ts';
import { writeWeights } from './write-weights.ts';

/** How much a mistake on each source's texts counts. */
type Costs = Record<string, number>;

/** CLAP's labels define a problem and a request. The other sources widen them to other kinds of business. */
const COSTS: Record<'general' | 'ofApps', Costs> = {
  general: { CLAP: 0.5, NLBSE: 0.25, written: 0.3, others: 0.1 },
  ofApps: { CLAP: 0.3, 'written reviews': 0.1, others: 0.01 },
};
const GATE_COSTS = { app: 1.2, others: 0.17 };
const NEUTRAL_ODDS = 0.7;

const rounded = (weights: Float32Array): number[] => Array.from(weights, (weight) => Number(weight.toFixed(4)));

const fitSentiment = (samples: readonly Sample[], vectors: Matrix, rows: readonly number[]): Promise<Head> =>
  fitHead(
    takeRows(vectors, rows),
    rows.map((row) => classOf(samples[row])),
    { classes: SENTIMENTS.length },
  );

/** A third of the public sets' texts are neutral, and far less of real feedback is. */
const lessOftenNeutral = (head: Head): Head => shifted(head, SENTIMENTS.indexOf('neutral'), Math.log(NEUTRAL_ODDS));

/** Few texts are requests, so the SVM's own cut misses many. It moves to the one with the best F1 on unseen texts that `counts`. */
function fitKind(
  samples: readonly Sample[],
  { rows, width }: MixedRows,
  kind: keyof KindWeights,
  costs: Costs,
  counts: (sample: Sample) => boolean,
): number[] {
  const marked = range(samples.length).filter((row) => samples[row][kind] !== undefined);
  const fit = (among: readonly number[]): Float32Array =>
    fitLinearSvm(
      { rows: among.map((row) => rows[row]), width },
      (place) => Boolean(samples[among[place]][kind]),
      among.map((row) => costs[samples[row].source] ?? costs.others),
    );
  const trial = fit(marked.filter((row) => !isUnseen(samples[row])));
  const trials = marked
    .filter((row) => isUnseen(samples[row]) && counts(samples[row]))
    .map((row) => ({ truth: samples[row][kind], score: linearScore(trial, rows[row]) }));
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
    scaling: fitScaling(denseOf(features)),
    vocabulary: fitTfidf(worded, { minDocuments: 3, sublinear: true }),
  };
  const data = {
    rows: kindRows(reading, features),
    width: reading.scaling.means.length + reading.vocabulary.terms.length,
  };
  const fitBoth = (costs: Costs, counts: (sample: Sample) => boolean): KindWeights => ({
    problem: fitKind(samples, data, 'problem', costs, counts),
    request: fitKind(samples, data, 'request', costs, counts),
  });
  const isOfApp = (row: number): boolean => isAppReview(samples[row]);
  const gate = fitLinearSvm(
    data,
    isOfApp,
    range(samples.length).map((row) => GATE_COSTS[isOfApp(row) ? 'app' : 'others']),
  );
  return {
    ...reading,
    general: fitBoth(COSTS.general, () => true),
    ofApps: fitBoth(COSTS.ofApps, isAppReview),
    isOfApp: rounded(gate),
  };
}

/** The scores are calibrated on texts that neither the encoder nor the network has seen, as a user's file will be. */
async function fitModels(samples: readonly Sample[], features: Features, speakers: Speakers): Promise<Models> {
  const marked = range(samples.length).filter((row) => samples[row].sentiment);
  const [unseen, seen] = [true, false].map((side) => marked.filter((row) => isUnseen(samples[row]) === side));
  const trial = await fitSentiment(samples, features.vectors, seen);
  const scores = await headScores(trial, takeRows(features.vectors, unseen));
  const truth = unseen.map((row) => classOf(samples[row]));
  for (const source of new Set(unseen.map((row) => samples[row].source))) {
    const isOwn = (_: unknown, place: number): boolean => samples[unseen[place]].source === source;
    const share = accuracy(truth.filter(isOwn), scores.filter(isOwn).map(indexOfLargest));
    process.stderr.write(`  ${speakers}, unseen ${source}: accuracy ${share.toFixed(3)}\n`);
  }
  return {
    sentiment: lessOftenNeutral(await fitSentiment(samples, features.vectors, marked)),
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
      (await headScores(model.english.sentiment, (await read(rows, 'english')).vectors)).map(indexOfLargest),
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
      'training/survey-answers.tsv',
    ],
    scores: { dynaSent: await f1On(await dynaSent('round01-yelp-test')), senti4sd: await f1On(await senti4sd('test')) },
    model,
  });
}
