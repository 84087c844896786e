// Trains on rows that have several labels, or none. Each label's threshold is set on held-out rows, so that it is given
// about as often as people gave it: counts then come out right, even where single rows do not.
import type { Encoder } from '../../encoder/encoder.ts';
import { denseRow } from '../../ml/linear-model.ts';
import { fitPlatt } from '../../ml/logistic.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { fitRocchio } from '../../ml/rocchio.ts';
import { loadFunctionWords } from '../../text/stop-words.ts';
import { labelsAbove } from './classifier.ts';
import { type Example, familiarityOf, fitModel, PLAIN_MEAN } from './model.ts';
import { reportHeldOutLists, tellingTerms } from './report.ts';
import { fitMachines, machineScorer, toClausedDocuments } from './several.ts';
import {
  CLASSIC,
  CONTRAST,
  familiarRange,
  foldsOf,
  inOrder,
  type LabelledPassage,
  type Training,
  type TrainOptions,
} from './train.ts';

/** Midway between the score that admits as many rows as have the label, and the next. */
function thresholdFor(scores: readonly number[], hasLabel: readonly boolean[]): number {
  const count = hasLabel.filter(Boolean).length;
  const ranked = scores.toSorted((a, b) => b - a);
  return count === 0 || count === ranked.length ? 0 : (ranked[count - 1] + ranked[count]) / 2;
}

export async function trainOnLists(
  passages: readonly LabelledPassage[],
  options: TrainOptions & { encoder: Encoder },
): Promise<Training> {
  const { encoder, languages, progress } = options;
  const ordered = inOrder(passages);
  const labels = [...new Set(ordered.flatMap((passage) => passage.labels))].sort();
  const labelsOf = ordered.map((passage) => passage.labels.map((label) => labels.indexOf(label)).sort((a, b) => a - b));
  const documents = await toClausedDocuments(ordered, labels, options);
  const pairsOf = (rows: readonly number[]): Example[] =>
    rows.flatMap((row) => labelsOf[row].map((label) => ({ ...documents[row], label })));
  const meansOf = (rows: readonly number[]): Matrix => {
    const pairs = pairsOf(rows);
    const data = { rows: pairs.map(({ vector }) => denseRow(vector)), width: documents[0].vector.length };
    return fitRocchio(
      data,
      pairs.map(({ label }) => label),
      labels.length,
      PLAIN_MEAN,
    );
  };

  const folds = foldsOf(documents, labelsOf.map(String));
  const heldOut = folds.flatMap(({ train, test }, fold) => {
    progress({ stage: 'Cross-validating', fraction: fold / folds.length });
    const machines = fitMachines(
      train.map((row) => documents[row]),
      train.map((row) => labelsOf[row]),
      labels.length,
    );
    const [score, means] = [machineScorer(machines), meansOf(train)];
    return test.map((row) => ({
      truth: labelsOf[row],
      scores: score(documents[row]),
      familiarity: familiarityOf(means, documents[row]),
    }));
  });
  const hasLabel = labels.map((_, label) => heldOut.map(({ truth }) => truth.includes(label)));
  const scoresOf = labels.map((_, label) => heldOut.map(({ scores }) => scores[label]));
  const thresholds = labels.map((_, label) => thresholdFor(scoresOf[label], hasLabel[label]));
  const leads = scoresOf.flatMap((scores, label) => scores.map((score) => score - thresholds[label]));

  progress({ stage: 'Training', fraction: 0 });
  const all = [...documents.keys()];
  const report = reportHeldOutLists(
    heldOut.map(({ truth }) => truth),
    heldOut.map(({ scores }) => labelsAbove(scores, thresholds)),
    labels.length,
  );
  const recipe = { classes: labels.length, names: [], stopWords: await loadFunctionWords(languages), ...CONTRAST };
  return {
    classifier: {
      labels,
      languages,
      model: {
        kind: 'svm-per-label',
        ...fitMachines(documents, labelsOf, labels.length),
        means: meansOf(all),
        thresholds,
      },
      calibration: { sharpness: 1, platt: fitPlatt(leads, hasLabel.flat()) },
      familiar: await familiarRange(
        heldOut.filter(({ truth }) => truth.length > 0),
        encoder,
      ),
    },
    heldOut: report,
    tried: { 'svm-per-label': report.macroF1 },
    terms: tellingTerms(fitModel(CLASSIC, pairsOf(all), recipe)),
  };
}
