// Trains the textbook sarcasm model: a head on frozen DistilBERT, from FigLang Twitter alone.

import { figLang, type Remark } from '../eval/data/sarcasm.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { stratifiedFolds } from '../src/ml/folds.ts';
import { takeRows } from '../src/ml/matrix.ts';
import { classScores } from '../src/ml/metrics/scores.ts';
import { trainMlp } from '../src/ml/mlp.ts';
import { type Head, headLogOdds, scaled, toHead } from '../src/nlp/head.ts';
import { detectSarcasm, FLAG_AT, SETUPS } from '../src/nlp/sarcasm/detect.ts';
import { writeWeights } from './write-weights.ts';

const NETWORK = {
  hiddenUnits: 256,
  inputDropout: 0.5,
  hiddenDropout: 0.5,
  learningRate: 1e-3,
  batchSize: 64,
  epochs: 20,
};

/** The textbook head takes raw states. The encoder gives unit vectors, which this scales back to about that size. */
const STATE_LENGTH = 13;

const truthOf = (remarks: readonly Remark[]): boolean[] => remarks.map(({ sarcastic }) => sarcastic);
const f1Of = (remarks: readonly Remark[], scores: readonly number[], cut: number): number =>
  classScores(
    truthOf(remarks),
    scores.map((score) => score >= cut),
    true,
  ).f1;

export async function trainClassicSarcasm(): Promise<void> {
  const setup = SETUPS.classic;
  const encoder = await loadEncoder(setup.encoder, undefined, setup.options);
  const remarks = await figLang('twitter', 'train');
  const vectors = await encoder.embed(remarks.map(({ text }) => setup.prepare(text)));
  const [fold] = stratifiedFolds(truthOf(remarks), 5);
  const [training, heldOut] = [fold.train, fold.test].map((rows) => ({
    remarks: rows.map((row) => remarks[row]),
    vectors: takeRows(vectors, rows),
  }));

  const everyChannel = (value: number): number[] => new Array(vectors.columns).fill(value);
  const scaling = { means: everyChannel(0), deviations: everyChannel(1 / STATE_LENGTH) };
  const epochs: { head: Head; f1: number }[] = [];
  for await (const network of trainMlp(scaled(training.vectors, scaling), truthOf(training.remarks), NETWORK)) {
    const head = toHead(scaling, network);
    epochs.push({ head, f1: f1Of(heldOut.remarks, await headLogOdds(head, heldOut.vectors), 0) });
  }
  const [{ head, f1 }] = epochs.sort((a, b) => b.f1 - a.f1);

  const test = await figLang('twitter', 'test');
  await writeWeights<Head>(setup.weights, {
    data: ['FigLang 2020 Twitter'],
    encoder: setup.encoder,
    scores: { heldOutF1: f1, twitterF1: f1Of(test, await detectSarcasm(test, head, encoder), FLAG_AT) },
    model: head,
  });
}
