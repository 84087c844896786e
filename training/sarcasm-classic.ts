// Trains the textbook sarcasm model: a head on frozen DistilBERT, from FigLang Twitter alone.

import { figLang, type Remark } from '../eval/data/sarcasm.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { classScores } from '../src/ml/metrics/scores.ts';
import type { Head } from '../src/nlp/head.ts';
import { detectSarcasm, SETUPS } from '../src/nlp/sarcasm/detect.ts';
import { FLAG_AT } from '../src/nlp/sarcasm/labels.ts';
import { fitHead, shifted } from './fit-head.ts';
import { writeWeights } from './write-weights.ts';

/** The best F1 comes from flagging at less than even odds. This was best on runs of training rows that were held out. */
const SHIFT = 0.6;

const truthOf = (remarks: readonly Remark[]): boolean[] => remarks.map(({ sarcastic }) => sarcastic);

export async function trainClassicSarcasm(): Promise<void> {
  const setup = SETUPS.classic;
  const encoder = await loadEncoder(setup.encoder, undefined, setup.options);
  const [remarks, test] = [await figLang('twitter', 'train'), await figLang('twitter', 'test')];
  const vectors = await encoder.embed(remarks.map(({ text }) => setup.prepare(text)));
  const head = shifted(await fitHead(vectors, truthOf(remarks), {}), 1, SHIFT);
  const flags = (await detectSarcasm(test, head, encoder)).map((chance) => chance >= FLAG_AT);
  await writeWeights<Head>(setup.weights, {
    data: ['FigLang 2020 Twitter'],
    encoder: setup.encoder,
    scores: { twitterF1: classScores(truthOf(test), flags, true).f1 },
    model: head,
  });
}
