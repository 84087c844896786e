import { randomUUID } from 'node:crypto';
import type { Case, OutputRow, Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { membersByLabel, toLabels } from '../../src/ml/labels.ts';
import { bootstrap, bootstrapPaired } from '../../src/ml/metrics/bootstrap.ts';
import { calibrationError } from '../../src/ml/metrics/calibration-error.ts';
import { accuracy, mean } from '../../src/ml/metrics/scores.ts';
import { Random } from '../../src/ml/random.ts';
import { removeClassifier } from '../../src/nlp/classify/store.ts';
import { agNews, banking77, type LabelledText, newsgroups, type Split } from '../data/collections.ts';
import { namedAgNews } from '../data/named-news.ts';

const STRANGERS = 200;

type Bounds = Pick<Score, 'floor' | 'sampledFloor'>;

const textsOf = (rows: readonly LabelledText[]): string[] => rows.map(({ text }) => text);
const labelsOf = (rows: readonly LabelledText[]): string[] => rows.map(({ label }) => label);
const classesOf = (rows: readonly LabelledText[]): number[][] => membersByLabel(toLabels(labelsOf(rows)));

/** Trains under a throwaway name, classifies each set of texts, and leaves the user's classifiers as they were. */
async function trainAndClassify(
  { call, annotate, tableFile }: SuiteContext,
  training: readonly LabelledText[],
  method: string,
  ...sets: LabelledText[][]
): Promise<OutputRow[][]> {
  const name = `eval-${randomUUID()}`;
  const path = await tableFile(training.map(({ text, label }) => ({ text, label })));
  try {
    await call('train_classifier', { path, column: 'text', label_column: 'label', name, method });
    const outputs: OutputRow[][] = [];
    for (const set of sets) outputs.push(await annotate('classify_texts', { texts: textsOf(set), classifier: name }));
    return outputs;
  } finally {
    await removeClassifier(name);
  }
}

/** A row that was set aside counts as wrong. */
function accuracyScore(method: string, test: readonly LabelledText[], output: readonly OutputRow[]): Score {
  const predicted = output.map((row) => row.predicted_label);
  return { method, metric: 'accuracy', ...bootstrapPaired(labelsOf(test), predicted, accuracy) };
}

function calibrationScore(method: string, test: readonly LabelledText[], output: readonly OutputRow[]): Score {
  const isRight = output.map((row, index) => row.predicted_label === test[index].label);
  const confidences = output.map(({ confidence }) => Number(confidence));
  return {
    method,
    metric: 'calibration error',
    lowerIsBetter: true,
    ...bootstrapPaired(isRight, confidences, calibrationError),
  };
}

function baselineScore(training: readonly LabelledText[], test: readonly LabelledText[]): Score {
  const [[largest]] = classesOf(training).sort((a, b) => b.length - a.length);
  const guesses = test.map(() => ({ predicted_label: training[largest].label }));
  return accuracyScore('baseline: the largest class', test, guesses);
}

function rowsOfEachClass(rows: readonly LabelledText[], count: number): LabelledText[] {
  const random = new Random(0);
  return classesOf(rows).flatMap((members) => random.sample(members.length, count).map((at) => rows[members[at]]));
}

interface Trained extends Bounds {
  load(split: Split): Promise<LabelledText[]>;
  perClass?: number;
  /** Texts that belong to none of the classes. */
  strangers?(): Promise<LabelledText[]>;
}

function trained(name: string, { load, perClass, strangers, ...bounds }: Trained): Case {
  return {
    name,
    async run(context) {
      const all = await load('train');
      const training = perClass ? rowsOfEachClass(all, perClass) : context.sample(all);
      const test = context.sample(await load('test'));
      const outsiders = strangers ? [context.sample((await strangers()).slice(0, STRANGERS))] : [];
      const [best, ...strange] = await trainAndClassify(context, training, 'best', test, ...outsiders);
      const [classic] = await trainAndClassify(context, training, 'classic', test);
      return [
        { ...accuracyScore('best', test, best), ...bounds },
        accuracyScore('classic', test, classic),
        baselineScore(training, test),
        { ...calibrationScore('best', test, best), ceiling: context.limit ? 0.15 : 0.05 },
        ...strange.map((output) => ({
          method: 'best',
          metric: 'mean confidence on news',
          ...bootstrap(
            output.map(({ confidence }) => Number(confidence)),
            mean,
          ),
          ceiling: 0.1,
        })),
      ];
    },
  };
}

function fromNames(name: string, load: () => Promise<LabelledText[]>, floor: number): Case {
  return {
    name,
    async run({ sample, annotate }) {
      const all = await load();
      const test = sample(all);
      const output = await annotate('classify_texts', { texts: textsOf(test), labels: [...new Set(labelsOf(all))] });
      return [
        { ...accuracyScore('best', test, output), floor },
        baselineScore(all, test),
        calibrationScore('best', test, output),
      ];
    },
  };
}

export const classify: Suite = {
  name: 'classify',
  description: 'Accuracy of classify_texts on test splits, after train_classifier or from label names alone.',
  cases: [
    trained('banking77', { load: banking77, strangers: agNews, floor: 0.93, sampledFloor: 0.5 }),
    trained('banking77, 8 rows a class', { load: banking77, strangers: agNews, perClass: 8, floor: 0.8 }),
    fromNames('banking77, names alone', () => banking77('test'), 0.62),
    fromNames('agnews, names alone', () => namedAgNews('test'), 0.66),
    trained('20newsgroups', { load: newsgroups, floor: 0.71, sampledFloor: 0.4 }),
  ],
};
