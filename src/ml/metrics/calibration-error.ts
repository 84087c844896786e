// Naeini et al., "Obtaining well calibrated probabilities using Bayesian binning", 2015.
const BINS = 10;

/** The mean gap between confidence and the share that was right, over ten bands of confidence. */
export function calibrationError(isRight: readonly boolean[], confidences: readonly number[]): number {
  const gaps = new Array<number>(BINS).fill(0);
  for (const [item, confidence] of confidences.entries()) {
    gaps[Math.min(BINS - 1, Math.floor(confidence * BINS))] += confidence - Number(isRight[item]);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / confidences.length;
}
