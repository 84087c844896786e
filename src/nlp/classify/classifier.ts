import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { type Calibration, calibrate } from '../../ml/calibration.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { loadFunctionWords } from '../../text/stop-words.ts';
import { type Passage, toDocuments } from './features.ts';
import { type Model, modelReader } from './model.ts';

/** From `strange` up to `usual`, confidence rises from none to full. */
export interface FamiliarRange {
  strange: number;
  usual: number;
}

export interface Classifier {
  labels: string[];
  languages: string[];
  model: Model;
  calibration: Calibration;
  familiar: FamiliarRange;
}

export interface Prediction {
  label: string;
  confidence: number;
}

/** Held-out rows all belong to some class, so calibration alone says nothing of a text that belongs to none. */
export function familiarShare(familiarity: number, { strange, usual }: FamiliarRange): number {
  if (familiarity <= strange) return 0;
  return familiarity >= usual ? 1 : (familiarity - strange) / (usual - strange);
}

/** `encoder` must be the one that the classifier was trained with, if any. */
export async function classify(
  { labels, languages, model, calibration, familiar }: Classifier,
  passages: readonly Passage[],
  encoder: Encoder | undefined,
  progress?: ReportProgress,
): Promise<Prediction[]> {
  const read = modelReader(model, await loadFunctionWords(languages));
  return (await toDocuments(passages, encoder, progress)).map((document) => {
    const { scores, familiarity } = read(document);
    return {
      label: labels[indexOfLargest(scores)],
      confidence: calibrate(calibration, scores) * familiarShare(familiarity, familiar),
    };
  });
}
