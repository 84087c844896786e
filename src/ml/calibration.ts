// Turns a classifier's scores into the chance that its top class is right, by temperature scaling (Guo et al., "On
// calibration of modern neural networks", 2017) and then Platt scaling.
import { minimize } from './lbfgs.ts';
import { indexOfLargest, softmax } from './linear-model.ts';
import { fitPlatt, type LogisticModel, probability } from './logistic.ts';
import { mean } from './metrics/scores.ts';

/** With fewer right or wrong answers than this, Platt's two numbers would be mostly noise. */
const FEWEST_OF_EACH = 10;
const SUREST = 1 - 1e-6;

export interface Calibration {
  sharpness: number;
  platt: LogisticModel;
}

export function topLogOdds(scores: readonly number[], sharpness: number): number {
  const top = Math.min(SUREST, Math.max(...softmax(scores, sharpness)));
  return Math.log(top / (1 - top));
}

function fitSharpness(scores: readonly number[][], truth: readonly number[]): number {
  // One imagined miss keeps a small set with no errors from giving certainty.
  const doubt = 1 / (scores.length + 1);
  const targets = scores.map((row, item) => (1 - doubt) * row[truth[item]] + doubt * mean(row));
  const [sharpness] = minimize(([trial], gradient) => {
    let loss = 0;
    for (const [item, row] of scores.entries()) {
      const shares = softmax(row, trial);
      const top = indexOfLargest(shares);
      loss += trial * (row[top] - targets[item]) - Math.log(shares[top]);
      gradient[0] += (shares.reduce((sum, share, i) => sum + share * row[i], 0) - targets[item]) / scores.length;
    }
    return loss / scores.length;
  }, 1);
  return Math.max(0, sharpness);
}

/** `scores` must be of items that the classifier was not trained on. */
export function fitCalibration(scores: readonly number[][], truth: readonly number[]): Calibration {
  const sharpness = fitSharpness(scores, truth);
  const isRight = scores.map((row, item) => indexOfLargest(row) === truth[item]);
  const right = isRight.filter(Boolean).length;
  if (Math.min(right, isRight.length - right) < FEWEST_OF_EACH) return { sharpness, platt: { weights: [1], bias: 0 } };
  const odds = scores.map((row) => topLogOdds(row, sharpness));
  const platt = fitPlatt(odds, isRight);
  const constant = { weights: [0], bias: Math.log(right / (isRight.length - right)) };
  return { sharpness, platt: platt.weights[0] > 0 ? platt : constant };
}

export const calibrate = ({ sharpness, platt }: Calibration, scores: readonly number[]): number =>
  probability(platt, [topLogOdds(scores, sharpness)]);
