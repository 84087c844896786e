// In a tracker for one product, a report that looks like several others is seldom a duplicate of any. So a pair of
// reports is judged again, beside the other pairs that its texts are in.

import { sigmoid } from '../../ml/logistic.ts';
import type { Features } from '../pairs/features.ts';
import { thinness } from './collection.ts';
import type { Candidates } from './evidence.ts';

/** The least that a pair's rivals are taken to add up to, since not every rival is a candidate. */
const UNSEEN_RIVALS = 0.02;
/** A small archive lacks rivals by chance, so it is taken to have more: so many over its size, up to what is usual. */
const IN_A_SMALL_ARCHIVE = { rivals: 5, most: 0.2 };

export function logOddsOf(weights: Features, features: Features): number {
  let sum = weights.bias;
  for (const name in features) sum += weights[name] * features[name];
  return sum;
}

/** What the first look found of one pair. */
export interface FirstLook {
  logOdds: number;
  /** How far the second look counts: fully for reports on one narrow subject, and not for sentences or in a varied file. */
  narrow: number;
  sameTitle: number;
}

export function firstLook(weights: Features, features: Features): FirstLook {
  const { long = 0, sameTitle = 0, 'long if varied': varied = 0 } = features;
  return { logOdds: logOddsOf(weights, features), narrow: long - varied, sameTitle };
}

export type SecondEvidence = (a: number, b: number, look: FirstLook) => Features;

/** In a look-up, only the query's other candidates are rivals, so that two queries after one report do not hurt each other. */
export function prepareSecondLook(
  { edges, archive }: Candidates,
  wordCounts: readonly number[],
  probabilityOf: (a: number, b: number) => number,
): SecondEvidence {
  const lookUp = Number(archive !== undefined);
  const unseen =
    UNSEEN_RIVALS + (archive ? Math.min(IN_A_SMALL_ARCHIVE.most, IN_A_SMALL_ARCHIVE.rivals / archive.length) : 0);
  const partners = new Map<number, Set<number>>();
  const join = (text: number, other: number): unknown =>
    partners.set(text, (partners.get(text) ?? new Set()).add(other));
  for (const [a, b] of edges) {
    join(a, b);
    if (!lookUp) join(b, a);
  }
  const totals = new Map<number, number>();
  function rivalsOf(text: number, partner: number): number {
    const others = partners.get(text) ?? new Set();
    const total = totals.get(text) ?? [...others].reduce((sum, other) => sum + probabilityOf(text, other), 0);
    totals.set(text, total);
    return total - (others.has(partner) ? probabilityOf(text, partner) : 0);
  }
  return (a, b, { logOdds, sameTitle }) => {
    // Past one sure rival, the rest are mostly more reports of the same fault.
    const rivals = Math.log(unseen + Math.min(1, rivalsOf(a, b) + (lookUp ? 0 : rivalsOf(b, a))));
    const thin = lookUp ? 0 : thinness(Math.max(wordCounts[a], wordCounts[b]));
    // With weights of their own, a few chores do not change what holds for full reports.
    return {
      logOdds: (1 - thin) * logOdds,
      sameTitle: (1 - thin) * sameTitle,
      thin,
      'logOdds if thin': thin * logOdds,
      rivals,
      lookUp,
      'rivals if looked up': lookUp * rivals,
    };
  };
}

export const afterSecondLook = (weights: Features, look: FirstLook, evidence: Features): number =>
  sigmoid((1 - look.narrow) * look.logOdds + look.narrow * logOddsOf(weights, evidence));
