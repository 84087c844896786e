// The probability that two texts of one file are duplicates.

import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { type LogisticModel, logOdds, sigmoid } from '../../ml/logistic.ts';
import { dot, rowOf } from '../../ml/matrix.ts';
import type { Neighbours } from '../../ml/neighbours.ts';
import { ramp } from '../../ml/ramp.ts';
import { type BoostedTrees, predictBoostedTrees } from '../../ml/trees/boosting.ts';
import { encoderWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { describeDifference } from '../pairs/differences.ts';
import { type ReadPair, semanticRow } from '../pairs/features.ts';
import { findNearMiss, type NearMiss } from '../pairs/near-miss.ts';
import { readPair } from '../pairs/pairs.ts';
import { loadEnglishReader, type Reading, readAnyLanguage } from '../pairs/reading.ts';
import { WordSpace } from '../pairs/word-space.ts';
import type { ShippedWeights } from '../weights.ts';
import { SENTENCE_BREAK } from './boilerplate.ts';
import type { Edge } from './collection.ts';
import { type Collection, LONG } from './collection.ts';
import { prepareReports } from './reports.ts';

export interface DuplicateModel {
  /** A line on the cosine, trees that correct it, and a calibration from balanced pairs to a file's neighbours. */
  sentences: { line: LogisticModel; trees: BoostedTrees; calibration: LogisticModel };
  reports: LogisticModel;
  /** From closeness alone, for an encoder that the rest was not trained on. */
  cosineOnly: LogisticModel;
}

export interface Verdict {
  probability: number;
  /** Why two texts that look alike are not duplicates, naming first what the earlier in the collection has. */
  nearMiss?: NearMiss;
}

/** The reason for a near miss, with what text `a` has first. */
export function reasonFor({ kind, sides }: NearMiss, a: number, b: number): string {
  return describeDifference(kind, a < b ? sides : [sides[1], sides[0]]);
}

export interface Candidates {
  edges: readonly Edge[];
  /** Every text's, if they were found on the way. */
  neighbours?: Neighbours;
}

export interface Judge {
  usedCosine: boolean;
  verdict(a: number, b: number): Verdict;
}

/** The least for short texts to be duplicates, to be a near miss, and to be one although their wording differs too. */
export const CLOSENESS = { duplicate: 0.7, nearMiss: 0.35, lookAlike: 0.8 };
const NEAR_MISS_PROBABILITY = 0.05;
/** Readings take some 70 bytes a character, and are dropped past this many. */
const MOST_CHARACTERS_READ = 6e6;
const MOST_VERDICTS_KEPT = 500_000;

/** Another name can halve the cosine of a short text, so distant texts count too if they start and end alike. */
export function isWorthReading(cosine: number, a: string, b: string): boolean {
  if (cosine >= CLOSENESS.duplicate || cosine < CLOSENESS.nearMiss) return cosine >= CLOSENESS.duplicate;
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return 2 * (start + end) >= Math.max(a.length, b.length);
}

/** True if one text is the other with whole sentences added. */
function isExtension(a: string, b: string): boolean {
  const [shorter, longer] = (a.length < b.length ? [a, b] : [b, a]).map((text) => text.split(SENTENCE_BREAK));
  const known = new Set(longer);
  return shorter.every((sentence) => known.has(sentence));
}

export interface JudgeOptions {
  encoder: Encoder;
  isEnglish: boolean;
  weights: ShippedWeights<DuplicateModel>;
}

/** Word vectors are fetched once, for the texts of the close pairs among `edges`. */
export async function prepareJudge(
  collection: Collection,
  { edges, neighbours }: Candidates,
  options: JudgeOptions,
): Promise<Judge> {
  const { encoder, isEnglish, weights } = options;
  const { sentences, reports, cosineOnly } = weights.model;
  const { own, whole, vectors, wordCounts, isUnreadable } = collection;
  const usedCosine = encoder.name !== weights.encoder;
  const scale = usedCosine ? await closenessScale(encoder) : (cosine: number): number => cosine;
  const closeness = (a: number, b: number): number => scale(dot(rowOf(vectors, a), rowOf(vectors, b)));
  const longness = (a: number, b: number): number => ramp(Math.max(wordCounts[a], wordCounts[b]), LONG.from, LONG.to);

  const readText = isEnglish && edges.length > 0 ? await loadEnglishReader() : readAnyLanguage;
  const readings = new Map<string, Reading>();
  let characters = 0;
  function read(text: string): Reading {
    const known = readings.get(text);
    if (known) return known;
    if (characters > MOST_CHARACTERS_READ) readings.clear();
    characters = (readings.size > 0 ? characters : 0) + text.length;
    const reading = readText(text);
    readings.set(text, reading);
    return reading;
  }
  const close = new Set(
    edges.filter(([a, b]) => !usedCosine && longness(a, b) < 1 && closeness(a, b) >= CLOSENESS.duplicate).flat(),
  );
  function* closeReadings(): Generator<Reading> {
    for (const text of close) yield read(own[text]);
  }
  const space = await WordSpace.of(closeReadings(), encoderWordVectors(encoder));
  const reportRow = await prepareReports(collection, usedCosine || !collection.terms ? [] : edges, encoder, neighbours);

  function score(a: number, b: number, cosine: number, pair: () => ReadPair): number {
    if (usedCosine) return logOdds(cosineOnly, [cosine]);
    const share = longness(a, b);
    const asReports = share > 0 ? logOdds(reports, reportRow(a, b)) : 0;
    if (share === 1) return asReports;
    const correction =
      cosine < CLOSENESS.duplicate ? 0 : predictBoostedTrees(sentences.trees, semanticRow(pair(), cosine, space));
    const asSentences = logOdds(sentences.calibration, [logOdds(sentences.line, [cosine]) + correction]);
    return share * asReports + (1 - share) * asSentences;
  }

  function judge(a: number, b: number): Verdict {
    if (isUnreadable[a] || isUnreadable[b]) return { probability: 0 };
    const cosine = closeness(a, b);
    let known: ReadPair | undefined;
    const pair = (): ReadPair => {
      known ??= readPair(read(own[a]), read(own[b]));
      return known;
    };
    const probability = sigmoid(score(a, b, cosine, pair));
    if (probability < NEAR_MISS_PROBABILITY && !isWorthReading(cosine, own[a], own[b])) return { probability };
    // What is added to a re-posted report ("Still no answer") does not contradict it.
    if (Math.min(wordCounts[a], wordCounts[b]) > LONG.from && isExtension(whole[a], whole[b])) return { probability };
    let miss: NearMiss | undefined = findNearMiss(pair());
    // What was taken for boilerplate may hold the one thing that differs.
    if (!miss && probability >= NEAR_MISS_PROBABILITY && (whole[a] !== own[a] || whole[b] !== own[b]))
      miss = findNearMiss(readPair(read(whole[a]), read(whole[b])));
    if (!miss) return { probability };
    const isWorthTelling = miss.isOnlyDifference || cosine >= CLOSENESS.lookAlike;
    return { probability: NEAR_MISS_PROBABILITY * probability, ...(isWorthTelling && { nearMiss: miss }) };
  }

  const verdicts = new Map<number, Verdict>();
  return {
    usedCosine,
    verdict(a, b) {
      if (a === b) return { probability: 1 };
      const [low, high] = a < b ? [a, b] : [b, a];
      const verdict = verdicts.get(low * own.length + high) ?? judge(low, high);
      if (verdicts.size >= MOST_VERDICTS_KEPT) verdicts.clear();
      verdicts.set(low * own.length + high, verdict);
      return verdict;
    },
  };
}
