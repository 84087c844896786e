// How a classifier did on texts that it was not trained on.
import { rowOf } from '../../ml/matrix.ts';
import type { Estimate } from '../../ml/metrics/bootstrap.ts';
import { accuracy, classScores, listScores, macroF1, mean } from '../../ml/metrics/scores.ts';
import { wilsonInterval } from '../../ml/statistics/proportions.ts';
import { Tally } from '../../ml/tally.ts';
import type { Model } from './model.ts';

const TELLING_TERMS = 8;

export interface HeldOutReport {
  accuracy: Estimate;
  macroF1: number;
  /** The accuracy of always guessing the largest class. */
  baseline: number;
  /** `no` when the accuracy is not above the baseline; `unclear` when its interval reaches down to it. */
  beatsBaseline: 'yes' | 'unclear' | 'no';
  classes: { precision: number; recall: number }[];
  /** Commonest first. */
  confusions: { actual: number; predicted: number; count: number }[];
}

/** How often the whole answer was right, beside always giving the commonest one. */
function againstBaseline<Answer>(
  truth: readonly Answer[],
  predicted: readonly Answer[],
): Pick<HeldOutReport, 'accuracy' | 'baseline' | 'beatsBaseline'> {
  const [value, size] = [accuracy(truth, predicted), truth.length];
  const estimate = { value, interval: wilsonInterval({ count: value * size, of: size }), size };
  const baseline = Math.max(...Tally.from(truth).values()) / truth.length;
  const whenAbove = estimate.interval[0] > baseline ? 'yes' : 'unclear';
  return { accuracy: estimate, baseline, beatsBaseline: estimate.value > baseline ? whenAbove : 'no' };
}

export function reportHeldOut(truth: readonly number[], predicted: readonly number[], classes: number): HeldOutReport {
  const mistakes = Tally.from(
    truth.flatMap((label, item) => (predicted[item] === label ? [] : label * classes + predicted[item])),
  );
  return {
    ...againstBaseline(truth, predicted),
    macroF1: macroF1(truth, predicted),
    classes: Array.from({ length: classes }, (_, label) => classScores(truth, predicted, label)),
    confusions: [...mistakes]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .map(([pair, count]) => ({ actual: Math.floor(pair / classes), predicted: pair % classes, count })),
  };
}

/** For lists of labels, an answer is right only if every label is. */
export function reportHeldOutLists(
  truth: readonly number[][],
  predicted: readonly number[][],
  labels: number,
): HeldOutReport {
  const classes = Array.from({ length: labels }, (_, label) => listScores(truth, predicted, label));
  const asAnswers = (lists: readonly number[][]): string[] => lists.map((own) => own.toSorted().join());
  return {
    ...againstBaseline(asAnswers(truth), asAnswers(predicted)),
    macroF1: mean(classes.map(({ f1 }) => f1)),
    classes,
    confusions: [],
  };
}

/** The heaviest terms of each centroid of a TF-IDF Rocchio model. */
export function tellingTerms({ vocabulary: { terms }, weights }: Model): string[][] {
  return Array.from({ length: weights.rows }, (_, label) => {
    const centroid = rowOf(weights, label);
    return [...terms.keys()]
      .filter((term) => centroid[term] > 0)
      .sort((a, b) => centroid[b] - centroid[a])
      .slice(0, TELLING_TERMS)
      .map((term) => terms[term]);
  });
}
