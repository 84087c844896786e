// Classifies with no examples: a text goes to the label whose name it is closest to (Chang et al., "Importance of
// semantic representation: dataless classification", 2008).
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { topLogOdds } from '../../ml/calibration.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { type LogisticModel, probability } from '../../ml/logistic.ts';
import { dot, normalizeRows, rowOf, sumByLabel } from '../../ml/matrix.ts';
import { range } from '../../ml/random.ts';
import { familiarShare, type Prediction } from './classifier.ts';

/** A bare word sits apart from sentences, so each name is also put in one. */
const PHRASINGS = [(name: string): string => name, (name: string): string => `This is about ${name}.`];
const SHARPNESS = 20;
const FAMILIAR = { strange: 0, usual: 0.1 };

export const spelledOut = (label: string): string =>
  label.replace(/_+/g, ' ').replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ');

/** Each text's closeness to each label. */
export async function closenessToNames(
  texts: readonly string[],
  labels: readonly string[],
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<number[][]> {
  const phrases = labels.flatMap((label) => PHRASINGS.map((phrase) => phrase(spelledOut(label))));
  const owners = phrases.map((_, index) => Math.floor(index / PHRASINGS.length));
  const names = normalizeRows(sumByLabel(await encoder.embed(phrases), owners, labels.length));
  const closeness = await closenessScale(encoder);
  const vectors = await encoder.embed(texts, progress);
  return texts.map((_, row) =>
    range(names.rows).map((label) => closeness(dot(rowOf(vectors, row), rowOf(names, label)))),
  );
}

/** What the chance of being right is told from: the nearest name's lead, and its closeness. */
export const confidenceFeatures = (closeness: readonly number[]): number[] => [
  topLogOdds(closeness, SHARPNESS),
  Math.max(...closeness),
];

export function nearestName(closeness: readonly number[], labels: readonly string[], model: LogisticModel): Prediction {
  const nearest = indexOfLargest(closeness);
  return {
    label: labels[nearest],
    confidence: probability(model, confidenceFeatures(closeness)) * familiarShare(closeness[nearest], FAMILIAR),
  };
}
