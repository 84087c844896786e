// L2-regularised logistic regression (Cox, "The regression analysis of binary sequences", 1958).
import { minimize } from './lbfgs.ts';
import type { Matrix } from './matrix.ts';

/** Plain numbers, so that it can be saved as JSON. */
export interface LogisticModel {
  weights: number[];
  bias: number;
}

export interface LogisticOptions {
  /** The loss is the weighted sum of log losses plus penalty × |weights|² / 2: scikit-learn's 1 / C. Default 1. */
  penalty?: number;
  sampleWeights?: ArrayLike<number>;
  /** Penalise as if each feature had unit variance. The model still takes raw features. */
  standardize?: boolean;
  /** Stop once no part of the mean loss's gradient exceeds this. */
  tolerance?: number;
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
const softplus = (value: number): number => Math.max(value, 0) + Math.log1p(Math.exp(-Math.abs(value)));

export function logOdds({ weights, bias }: LogisticModel, features: ArrayLike<number>): number {
  let sum = bias;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * features[i];
  return sum;
}

export const probability = (model: LogisticModel, features: ArrayLike<number>): number =>
  sigmoid(logOdds(model, features));

/** Each column's mean and standard deviation. A constant column's deviation is given as 1. */
export function columnMoments({ data, rows, columns }: Matrix): { means: Float64Array; deviations: Float64Array } {
  const means = new Float64Array(columns);
  const variances = new Float64Array(columns);
  for (let at = 0; at < rows * columns; at++) means[at % columns] += data[at] / rows;
  for (let at = 0; at < rows * columns; at++) variances[at % columns] += (data[at] - means[at % columns]) ** 2 / rows;
  return { means, deviations: variances.map((variance) => (variance > 1e-18 ? Math.sqrt(variance) : 1)) };
}

/** A target is 0 or 1 (or a boolean), or a probability between them. The bias is not penalised. */
export function fitLogistic(
  features: Matrix,
  targets: ArrayLike<number | boolean>,
  { penalty = 1, sampleWeights, standardize = false, tolerance = 1e-6 }: LogisticOptions = {},
): LogisticModel {
  const { data, rows, columns } = features;
  const shares = Float64Array.from({ length: rows }, (_, row) => sampleWeights?.[row] ?? 1);
  const total = shares.reduce((sum, share) => sum + share, 0) || 1;
  // The search always runs on standardised features, where it converges far sooner.
  const { means, deviations } = columnMoments(features);
  const stiffness = deviations.map((deviation) => penalty / total / (standardize ? 1 : deviation ** 2));
  const toModel = (point: Float64Array): LogisticModel => {
    const weights = Array.from(deviations, (deviation, i) => point[i] / deviation);
    return { weights, bias: weights.reduce((bias, weight, i) => bias - weight * means[i], point[columns]) };
  };
  const objective = (point: Float64Array, gradient: Float64Array): number => {
    const model = toModel(point);
    let loss = 0;
    for (let row = 0; row < rows; row++) {
      const values = data.subarray(row * columns, (row + 1) * columns);
      const score = logOdds(model, values);
      const [target, share] = [Number(targets[row]), shares[row] / total];
      const error = share * (sigmoid(score) - target);
      loss += share * (softplus(score) - target * score);
      for (let i = 0; i < columns; i++) gradient[i] += error * values[i];
      gradient[columns] += error;
    }
    for (let i = 0; i < columns; i++) {
      gradient[i] = (gradient[i] - means[i] * gradient[columns]) / deviations[i] + stiffness[i] * point[i];
      loss += (stiffness[i] * point[i] ** 2) / 2;
    }
    return loss;
  };
  return toModel(minimize(objective, columns + 1, tolerance));
}

/**
 * Maps held-out scores to probabilities: apply it with `probability(model, [score])`. The targets are softened, so that
 * a few well-separated scores do not give certainty (Platt, "Probabilistic outputs for support vector machines", 1999).
 */
export function fitPlatt(
  scores: ArrayLike<number>,
  truth: ArrayLike<number | boolean>,
  sampleWeights?: ArrayLike<number>,
): LogisticModel {
  const positives = Array.from(truth).filter(Boolean).length;
  const targets = Array.from(truth, (isPositive) =>
    isPositive ? (positives + 1) / (positives + 2) : 1 / (truth.length - positives + 2),
  );
  const features = { data: Float32Array.from(scores), rows: scores.length, columns: 1 };
  return fitLogistic(features, targets, { penalty: 0, sampleWeights });
}
