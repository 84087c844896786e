// Fits the confidence of classifying from label names alone.

import { banking77, type LabelledText } from '../eval/data/collections.ts';
import { namedAgNews } from '../eval/data/named-news.ts';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { type Encoder, loadEncoder } from '../src/encoder/encoder.ts';
import { indexOfLargest } from '../src/ml/linear-model.ts';
import { fitLogistic } from '../src/ml/logistic.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { Random } from '../src/ml/random.ts';
import { type CodeReading, confidenceFeatures, readCodes } from '../src/nlp/classify/codebook.ts';
import { cleanTexts } from '../src/text/clean.ts';
import { ENGLISH } from '../src/text/language.ts';
import { writeWeights } from './write-weights.ts';

const MISFITS = 300;

interface Trial {
  closeness: number[];
  truth: number;
  /** No label fitted, which counts as wrong. */
  isBlank?: boolean;
}

const readNames = (texts: readonly string[], labels: readonly string[], encoder: Encoder): Promise<CodeReading[]> =>
  readCodes(
    cleanTexts(texts, { keepCode: false }),
    labels.map((label) => ({ label })),
    { encoder, languages: { main: ENGLISH, all: [ENGLISH], foreignShare: 0 } },
  );

async function trialsOf(rows: readonly LabelledText[], encoder: Encoder): Promise<Trial[]> {
  const labels = [...new Set(rows.map(({ label }) => label))].sort();
  const readings = await readNames(
    rows.map(({ text }) => text),
    labels,
    encoder,
  );
  return readings.map(({ scores, codes }, row) => ({
    closeness: scores,
    truth: labels.indexOf(rows[row].label),
    isBlank: codes.length === 0,
  }));
}

/** Users give a few labels as often as many, so each trial keeps its own label and a random number of rivals. */
function withFewerLabels({ closeness, truth }: Trial, random: Random): Trial {
  const rivals = random.shuffle(closeness.filter((_, label) => label !== truth));
  return { closeness: [...rivals.slice(0, Math.ceil(rivals.length ** random.next())), closeness[truth]], truth: -1 };
}

const isRight = ({ closeness, truth }: Trial): boolean => closeness.at(truth) === closeness[indexOfLargest(closeness)];

export async function trainLabelNames(): Promise<void> {
  const encoder = await loadEncoder(DEFAULT_ENCODER);
  const random = new Random(0);
  const news = await trialsOf(await namedAgNews('train'), encoder);
  const banking = random.shuffle(await trialsOf(await banking77('train'), encoder)).slice(0, 2 * news.length);
  const trials = [...news, ...banking.map((trial, index) => (index % 2 ? trial : withFewerLabels(trial, random)))];
  // Some texts in a real file fit no label, and only their closeness tells.
  const misfits = (await namedAgNews('train')).slice(0, MISFITS).map(({ text }) => text);
  const someLabels = random.shuffle([...new Set((await banking77('train')).map(({ label }) => label))]).slice(0, 5);
  for (const { scores } of await readNames(misfits, someLabels, encoder))
    trials.push({ closeness: scores, truth: scores.length });
  const features = trials.map(({ closeness }) => confidenceFeatures(closeness));
  const matrix = { data: Float32Array.from(features.flat()), rows: features.length, columns: features[0].length };
  const accuracyOn = async (rows: LabelledText[]): Promise<number> =>
    mean((await trialsOf(rows, encoder)).map((trial) => Number(isRight(trial) && !trial.isBlank)));
  await writeWeights('label-names', {
    data: ['Banking77 train', 'AG News test, one row in eight'],
    encoder: DEFAULT_ENCODER,
    scores: {
      banking77: await accuracyOn(await banking77('test')),
      agNews: await accuracyOn(await namedAgNews('test')),
    },
    model: fitLogistic(matrix, trials.map(isRight), { standardize: true }),
  });
}
