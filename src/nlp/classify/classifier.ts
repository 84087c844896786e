import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { type Calibration, calibrate } from '../../ml/calibration.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { probability } from '../../ml/logistic.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { loadFunctionWords } from '../../text/stop-words.ts';
import { type Passage, toDocuments } from './features.ts';
import { familiarityOf, type Model, modelReader } from './model.ts';
import { type Machines, machineScorer, toClausedDocuments } from './several.ts';

/** Among classes that hold together, a text with a lower cosine to all their means belongs to none. */
const BELONGS = 0.3;

/** From `strange` up to `usual`, confidence rises from none to full. */
export interface FamiliarRange {
  strange: number;
  usual: number;
}

export interface ListModel extends Machines {
  kind: 'svm-per-label';
  means: Matrix;
  thresholds: number[];
}

export interface Classifier {
  labels: string[];
  languages: string[];
  model: Model | ListModel;
  calibration: Calibration;
  familiar: FamiliarRange;
}

export interface Prediction {
  /** Every label that applies, with the main one first. */
  labels: string[];
  /** That the main label is right, or with none, that the nearest would have been. */
  confidence: number;
}

export interface TrainedPrediction extends Prediction {
  /** From 0 to 1: how nearly the answer was another. Such a text has the most to teach. */
  doubt: number;
}

/** Held-out rows all belong to some class, so calibration alone says nothing of a text that belongs to none. */
export function familiarShare(familiarity: number, { strange, usual }: FamiliarRange): number {
  if (familiarity <= strange) return 0;
  return familiarity >= usual ? 1 : (familiarity - strange) / (usual - strange);
}

/** Where the classes' own rows lie far from their means, distance says little, and the bar falls with it. */
const belongs = (familiarity: number, { strange, usual }: FamiliarRange): boolean =>
  familiarity > Math.max(strange, Math.min(BELONGS, usual ** 2 / BELONGS));

/** Farthest above its threshold first. */
export function labelsAbove(scores: readonly number[], thresholds: readonly number[]): number[] {
  const lead = (label: number): number => scores[label] - thresholds[label];
  return [...scores.keys()].filter((label) => lead(label) > 0).sort((a, b) => lead(b) - lead(a));
}

async function classifyAsLists(
  { labels, languages, calibration, familiar }: Classifier,
  model: ListModel,
  passages: readonly Passage[],
  options: { encoder: Encoder; progress?: ReportProgress },
): Promise<TrainedPrediction[]> {
  const score = machineScorer(model);
  return (await toClausedDocuments(passages, labels, { ...options, languages })).map((document) => {
    const [scores, familiarity] = [score(document), familiarityOf(model.means, document)];
    const leads = scores.map((each, label) => each - model.thresholds[label]);
    const share = familiarShare(familiarity, familiar);
    return {
      labels: belongs(familiarity, familiar) ? labelsAbove(scores, model.thresholds).map((label) => labels[label]) : [],
      confidence: share * probability(calibration.platt, [Math.max(...leads)]),
      doubt: share * Math.exp(-Math.min(...leads.map(Math.abs))),
    };
  });
}

/** `encoder` must be the one that the classifier was trained with, if any. */
export async function classify(
  classifier: Classifier,
  passages: readonly Passage[],
  encoder: Encoder | undefined,
  progress?: ReportProgress,
): Promise<TrainedPrediction[]> {
  const { labels, languages, model, calibration, familiar } = classifier;
  if (model.kind === 'svm-per-label') {
    if (!encoder) throw new Error('A classifier of lists needs its encoder.');
    return classifyAsLists(classifier, model, passages, { encoder, progress });
  }
  const read = modelReader(model, await loadFunctionWords(languages));
  return (await toDocuments(passages, encoder, progress)).map((document) => {
    const { scores, familiarity } = read(document);
    const [chance, share] = [calibrate(calibration, scores), familiarShare(familiarity, familiar)];
    // The classic method has no sense of distance. It gives a label to any text that has a word it knows.
    const fits = encoder ? belongs(familiarity, familiar) : familiarity > 0;
    return {
      labels: fits ? [labels[indexOfLargest(scores)]] : [],
      confidence: chance * share,
      doubt: share * (1 - chance),
    };
  });
}
