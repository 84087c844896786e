// Chooses a kind of classifier by cross-validation, calibrates it on the same folds, and fits it to every example.
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { fitCalibration } from '../../ml/calibration.ts';
import { type Fold, stratifiedFolds } from '../../ml/folds.ts';
import { membersByLabel, toLabels } from '../../ml/labels.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { macroF1 } from '../../ml/metrics/scores.ts';
import type { RocchioOptions } from '../../ml/rocchio.ts';
import { loadFunctionWords } from '../../text/stop-words.ts';
import type { Classifier, FamiliarRange } from './classifier.ts';
import { type Document, type Passage, toDocuments } from './features.ts';
import { type Design, fitModel, modelReader, type Reading } from './model.ts';
import { spelledOut } from './names.ts';
import { type HeldOutReport, reportHeldOut, tellingTerms } from './report.ts';

export const CLASSIC: Design = { kind: 'rocchio-tfidf' };
/** With few examples most terms are flukes, so the SVM is also tried with them turned down. Ties go to the first. */
const DESIGNS: Design[] = [{ kind: 'svm', termScale: 0.35 }, { kind: 'svm' }, { kind: 'rocchio-encoder' }, CLASSIC];

/** Folds are run until this many texts have been held out, which pins an accuracy to about a point. */
const ENOUGH_HELD_OUT = 4000;
const SMALL_SET = 300;
/** All but this share of the held-out texts keep their full confidence. */
const UNUSUAL_SHARE = 0.03;
/** Confidence is gone at this share of the way from unrelated to usual. */
const STRANGE_SHARE = 0.4;
/** Terms that every class shares cancel out. */
export const CONTRAST = { beta: 1, gamma: 1 };

export interface LabelledPassage extends Passage {
  labels: string[];
}

export interface TrainOptions extends RocchioOptions {
  /** With none, the classifier is Rocchio on TF-IDF. */
  encoder: Encoder | undefined;
  languages: string[];
  progress: ReportProgress;
}

export interface Training {
  classifier: Classifier;
  heldOut: HeldOutReport;
  /** The best held-out macro-F1 of each kind that was tried. */
  tried: Record<string, number>;
  terms: string[][];
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** An order that does not depend on the file's. */
export const inOrder = (passages: readonly LabelledPassage[]): LabelledPassage[] =>
  passages.toSorted(
    (a, b) => compare(a.labels.join(), b.labels.join()) || compare(a.wording, b.wording) || compare(a.prose, b.prose),
  );

/** Copies of a text stay in one fold, or they would be scored on an answer that the model had seen. */
export function foldsOf(examples: readonly Document[], strata: ArrayLike<number | string>): Fold[] {
  const copies = membersByLabel(toLabels(examples.map(({ wording }) => wording.toLowerCase())));
  const classes = copies.map(([first]) => strata[first]);
  const folds = stratifiedFolds(classes, copies.length <= SMALL_SET ? 10 : 5);
  return folds.slice(0, Math.ceil(ENOUGH_HELD_OUT / folds[0].test.length)).map(({ train, test }) => ({
    train: train.flatMap((text) => copies[text]),
    test: test.flatMap((text) => copies[text]),
  }));
}

export async function familiarRange(
  readings: readonly Pick<Reading, 'familiarity'>[],
  encoder: Encoder | undefined,
): Promise<FamiliarRange> {
  const closeness = encoder ? await closenessScale(encoder) : (cosine: number): number => cosine;
  const unrelated = Math.max(0, closeness(0) / (closeness(0) - 1));
  const known = readings.map(({ familiarity }) => familiarity).filter((familiarity) => familiarity > unrelated);
  const usual = Float64Array.from(known).sort()[Math.floor(UNUSUAL_SHARE * known.length)] ?? unrelated;
  return { strange: unrelated + STRANGE_SHARE * (usual - unrelated), usual };
}

/** Every passage has one label. It needs two labels and two different texts at the least. */
export async function trainClassifier(passages: readonly LabelledPassage[], options: TrainOptions): Promise<Training> {
  const { encoder, languages, beta, gamma, progress } = options;
  const ordered = inOrder(passages);
  const given = ordered.map((passage) => passage.labels[0]);
  const [labels, numbers] = [[...new Set(given)], toLabels(given)];
  const documents = await toDocuments(ordered, encoder, progress);
  const examples = documents.map((document, row) => ({ ...document, label: numbers[row] }));
  const spelled = labels.map(spelledOut).map((name) => ({ wording: name, prose: name }));
  const names = (await toDocuments(spelled, encoder))
    .map((document, label) => ({ ...document, label }))
    .filter(({ wording }) => /\p{L}{2}/u.test(wording));
  const recipe = { classes: labels.length, names, stopWords: await loadFunctionWords(languages), beta, gamma };

  const folds = foldsOf(examples, numbers);
  const truth = folds.flatMap(({ test }) => test.map((row) => numbers[row]));
  const designs = encoder ? DESIGNS : [CLASSIC];
  const trials = designs.map((design, done) => {
    const readings = folds.flatMap(({ train, test }, fold) => {
      progress({ stage: 'Cross-validating', fraction: (done + fold / folds.length) / designs.length });
      const training = train.map((row) => examples[row]);
      const read = modelReader(fitModel(design, training, recipe), recipe.stopWords);
      return test.map((row) => read(examples[row]));
    });
    const predicted = readings.map(({ scores }) => indexOfLargest(scores));
    return { design, readings, predicted, score: macroF1(truth, predicted) };
  });
  const best = trials[indexOfLargest(trials.map(({ score }) => score))];

  progress({ stage: 'Training', fraction: 0 });
  const heldOutScores = best.readings.map(({ scores }) => scores);
  return {
    classifier: {
      labels,
      languages,
      model: fitModel(best.design, examples, recipe),
      calibration: fitCalibration(heldOutScores, truth),
      familiar: await familiarRange(best.readings, encoder),
    },
    heldOut: reportHeldOut(truth, best.predicted, labels.length),
    tried: Object.fromEntries(
      trials.toSorted((a, b) => a.score - b.score).map(({ design, score }) => [design.kind, score]),
    ),
    terms: tellingTerms(fitModel(CLASSIC, examples, { ...recipe, ...CONTRAST })),
  };
}
