// A linear SVM on the differences between candidates' features (Joachims, "Optimizing search engines using
// clickthrough data", 2002). Each candidate gets a score of its own, so their order and number do not matter.
import { denseRow, indexOfLargest, softmax } from './linear-model.ts';
import { fitLinearSvm } from './linear-svm.ts';
import { fitPlatt, logOdds } from './logistic.ts';
import { mean } from './metrics/scores.ts';

const COST = 0.1;
const TOLERANCE = 0.01;

export interface Choice {
  /** A row for each candidate. */
  features: number[][];
  answer: number;
}

/** A candidate's features times these give its log-odds against the others. */
export type Ranker = number[];

const scoreOf = (weights: Ranker, features: readonly number[]): number => logOdds({ weights, bias: 0 }, features);
const negated = (values: readonly number[]): number[] => values.map((value) => -value);

export function fitRanker(choices: readonly Choice[]): Ranker {
  const leads = choices.flatMap(({ features, answer }) =>
    features
      .filter((_, rival) => rival !== answer)
      .map((rival) => rival.map((value, i) => features[answer][i] - value)),
  );
  if (leads.length === 0) return [];
  // Scaled by the differences that are not zero, so that a rare clash is not blown up and a common score not drowned.
  const scales = leads[0].map((_, i) => Math.sqrt(mean(leads.map((lead) => lead[i] ** 2).filter(Boolean))) || 1);
  const pairs = [...leads, ...leads.map(negated)];
  const rows = pairs.map((lead) => denseRow(lead.map((value, i) => value / scales[i])));
  const isLead = (row: number): boolean => row < leads.length;
  const fitted = fitLinearSvm({ rows, width: scales.length }, isLead, new Array(rows.length).fill(COST), TOLERANCE);
  const weights = scales.map((scale, i) => fitted[i] / scale);
  const margins = pairs.map((lead) => scoreOf(weights, lead));
  const [slope] = fitPlatt(margins, [...pairs.keys()].map(isLead)).weights;
  return weights.map((weight) => weight * slope);
}

/** Each candidate's probability. */
export const rank = (ranker: Ranker, features: readonly number[][]): number[] =>
  softmax(features.map((row) => scoreOf(ranker, row)));

export const accuracyOf = (ranker: Ranker, choices: readonly Choice[]): number =>
  mean(choices.map(({ features, answer }) => Number(indexOfLargest(rank(ranker, features)) === answer)));
