// A mixture of two experts (Jacobs, Jordan, Nowlan and Hinton, "Adaptive mixtures of local experts", 1991). Much of what
// can be learnt from Quora, such as which subjects are asked about again and again, misleads anywhere else. So one
// expert learns only what holds in every domain, and a gate lets the other speak when a pair looks like Quora's.
import { type LogisticModel, logOdds, probability } from '../../ml/logistic.ts';
import { ramp } from '../../ml/ramp.ts';
import { type BoostedTrees, predictBoostedTrees } from '../../ml/trees/boosting.ts';
import { type Features, isDifference } from '../pairs/features.ts';
import type { NearMiss } from '../pairs/near-miss.ts';

export interface ExpertEvidence {
  semantic: Features;
  /** The sum of the two texts' vectors, then their cosine. */
  subject: Float32Array;
  /** The classic model's log-odds. */
  classic: number;
  /** The cosine of a larger encoder, which knows more fields. The experts are fitted without it. */
  secondCosine?: number;
  nearMiss?: NearMiss;
  /** Only questions can be like Quora's, whatever their subject. */
  areQuestions: boolean;
}

export interface Experts {
  /** Log-odds from the cosine alone. */
  line: LogisticModel;
  general: BoostedTrees;
  quora: { subject: LogisticModel; trees: BoostedTrees };
  gate: LogisticModel;
  /** By kind of near miss, the log-odds that such a pair is a duplicate all the same. */
  ceilings: Record<string, number>;
}

/** Between these cosines an expert's say grows from nothing to all: distant pairs are best ranked by the cosine. */
const GENERAL_SAY = { from: 0.4, to: 0.7, most: 0.6 };
const QUORA_SAY = { from: 0.5, to: 0.7, most: 1 };
/** How far the cosine moves towards the larger encoder's. */
const SECOND_SAY = 0.6;
const MOST_QUORA_SHIFT = 3;
const MOST_WORDS_FOR_TELLING_NAME = 14;

export function subjectOf(a: Float32Array, b: Float32Array, cosine: number): Float32Array {
  const subject = new Float32Array(a.length + 1).fill(cosine);
  for (let i = 0; i < a.length; i++) subject[i] = a[i] + b[i];
  return subject;
}

export const generalRow = ({ semantic }: ExpertEvidence): number[] =>
  Object.keys(semantic)
    .filter(isDifference)
    .map((name) => semantic[name]);

export const quoraRow = ({ semantic, classic }: ExpertEvidence): number[] => [...Object.values(semantic), classic];

export function underCeiling({ ceilings }: Experts, score: number, nearMiss: NearMiss | undefined): number {
  const ceiling = nearMiss?.isContradiction ? ceilings[nearMiss.kind] : undefined;
  // A smooth minimum, which keeps such pairs in order among themselves.
  return ceiling === undefined ? score : -Math.log(Math.exp(-score) + Math.exp(-ceiling));
}

export function expertLogOdds(experts: Experts, pair: ExpertEvidence): number {
  const { cosine } = pair.semantic;
  const correction = SECOND_SAY * experts.line.weights[0] * ((pair.secondCosine ?? cosine) - cosine);
  const say = ({ from, to, most }: typeof GENERAL_SAY): number => most * ramp(cosine, from, to);
  const general =
    correction +
    logOdds(experts.line, [cosine]) +
    say(GENERAL_SAY) * predictBoostedTrees(experts.general, generalRow(pair));
  const quora =
    correction +
    logOdds(experts.quora.subject, pair.subject) +
    predictBoostedTrees(experts.quora.trees, quoraRow(pair));
  // In a long Quora question a name is often beside the point, and that expert has seen thousands of them.
  const mayOverrule = pair.nearMiss?.kind === 'name' && pair.semantic.length_max > MOST_WORDS_FOR_TELLING_NAME;
  const start = mayOverrule ? underCeiling(experts, general, pair.nearMiss) : general;
  const shift = Math.min(MOST_QUORA_SHIFT, Math.max(-MOST_QUORA_SHIFT, quora - start));
  const gate = pair.areQuestions ? probability(experts.gate, pair.subject) : 0;
  const mixed = start + gate * say(QUORA_SAY) * shift;
  return mayOverrule ? mixed : underCeiling(experts, mixed, pair.nearMiss);
}
