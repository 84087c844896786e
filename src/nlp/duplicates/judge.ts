// The probability that two texts of one collection are duplicates, from a logistic model of all the evidence.

import { sigmoid } from '../../ml/logistic.ts';
import { describeDifference } from '../pairs/differences.ts';
import type { Features } from '../pairs/features.ts';
import type { NearMiss } from '../pairs/near-miss.ts';
import type { ShippedWeights } from '../weights.ts';
import type { Collection } from './collection.ts';
import { findOtherEnding } from './endings.ts';
import { type Candidates, type EvidenceOptions, prepareEvidence, type SentenceModel } from './evidence.ts';
import { afterSecondLook, type FirstLook, firstLook, prepareSecondLook, type SecondEvidence } from './second-look.ts';
import { isWorthReading } from './wording/compare.ts';

export interface DuplicateModel {
  sentences: SentenceModel;
  /** Each feature's weight in the log-odds, and a `bias`. */
  pairs: Features;
  /** The same for the second look at a pair of reports. */
  secondLook: Features;
  /** The same from the cosine alone, for an encoder that the rest was not trained on. */
  cosineOnly: Features;
}

export interface Verdict {
  probability: number;
  /** Why two texts that look alike are not duplicates, naming first what the earlier in the collection has. */
  nearMiss?: NearMiss;
  /** What the probability would be, but for that. */
  likeness: number;
  /** What it was before the second look. */
  atFirstLook: number;
}

/** The reason for a near miss, with what text `a` has first. */
export function reasonFor({ kind, sides }: NearMiss, a: number, b: number): string {
  return describeDifference(kind, a < b ? sides : [sides[1], sides[0]]);
}

export interface Judge {
  usedCosine: boolean;
  /** In a look-up, `a` is the query. */
  verdict(a: number, b: number): Verdict;
}

/** From this cosine, texts are told as a near miss although their wording differs too. */
const LOOK_ALIKE = 0.8;
/** Under this probability, a pair is searched for a near miss only if it looks alike. */
const HOPELESS = 0.05;
const MOST_FINDINGS_KEPT = 500_000;

/** Among near misses, more closeness says little, so each kind of closeness has a second weight for them. */
export function withNearMiss(features: Features): Features {
  const { sentences = 0, cosine = 0, terms = 0, long = 0 } = features;
  return {
    ...features,
    miss: 1,
    missInSentences: sentences + cosine,
    missInReports: long,
    missInTerms: terms,
  };
}

interface Findings {
  look: FirstLook;
  /** The same, but for a near miss. */
  alike: FirstLook;
  nearMiss?: NearMiss;
}

const UNRELATED: FirstLook = { logOdds: -Infinity, narrow: 0, sameTitle: 0 };

export interface JudgeOptions extends Omit<EvidenceOptions, 'sentences'> {
  weights: ShippedWeights<DuplicateModel>;
}

export async function prepareJudge(
  collection: Collection,
  candidates: Candidates,
  options: JudgeOptions,
): Promise<Judge> {
  const { own, isUnreadable } = collection;
  const { model, encoder } = options.weights;
  const usedCosine = options.encoder.name !== encoder;
  const [weights, sentences] = usedCosine ? [model.cosineOnly] : [model.pairs, model.sentences];
  const evidence = await prepareEvidence(collection, candidates, { ...options, sentences });

  function examine(a: number, b: number): Findings {
    if (isUnreadable[a] || isUnreadable[b]) return { look: UNRELATED, alike: UNRELATED };
    const [features, cosine] = [evidence.features(a, b), evidence.cosine(a, b)];
    const alike = firstLook(weights, features);
    const isWorthSearching = sigmoid(alike.logOdds) >= HOPELESS || isWorthReading(cosine, own[a], own[b]);
    const miss = isWorthSearching ? (evidence.nearMiss(a, b) ?? findOtherEnding(own[a], own[b])) : undefined;
    if (!miss) return { look: alike, alike };
    const asMiss = firstLook(weights, withNearMiss(features));
    const isWorthTelling = miss.isOnlyDifference || cosine >= LOOK_ALIKE;
    return { look: asMiss.logOdds < alike.logOdds ? asMiss : alike, alike, ...(isWorthTelling && { nearMiss: miss }) };
  }

  const known = new Map<number, Findings>();
  function findingsOf(a: number, b: number): Findings {
    const [low, high] = a < b ? [a, b] : [b, a];
    const findings = known.get(low * own.length + high) ?? examine(low, high);
    if (known.size >= MOST_FINDINGS_KEPT) known.clear();
    known.set(low * own.length + high, findings);
    return findings;
  }

  let secondEvidence: SecondEvidence | undefined;
  function settle(a: number, b: number, look: FirstLook): number {
    if (look.narrow === 0) return sigmoid(look.logOdds);
    secondEvidence ??= prepareSecondLook(candidates, collection.wordCounts, (...pair) =>
      sigmoid(findingsOf(...pair).look.logOdds),
    );
    return afterSecondLook(model.secondLook, look, secondEvidence(a, b, look));
  }

  return {
    usedCosine,
    verdict(a, b) {
      if (a === b) return { probability: 1, likeness: 1, atFirstLook: 1 };
      const { look, alike, nearMiss } = findingsOf(a, b);
      return {
        probability: settle(a, b, look),
        likeness: settle(a, b, alike),
        atFirstLook: sigmoid(look.logOdds),
        ...(nearMiss && { nearMiss }),
      };
    },
  };
}
