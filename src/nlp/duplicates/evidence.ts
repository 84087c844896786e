// What is known of two texts of one collection, as the row that the duplicate model weighs.

import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { ignoreProgress, type ReportProgress } from '../../io/progress.ts';
import { type LogisticModel, logOdds } from '../../ml/logistic.ts';
import { dot, rowOf } from '../../ml/matrix.ts';
import type { Neighbours } from '../../ml/neighbours.ts';
import { quantile } from '../../ml/quantile.ts';
import { ramp } from '../../ml/ramp.ts';
import type { BoostedTrees } from '../../ml/trees/boosting.ts';
import { encoderWordVectors } from '../../text/word-vectors/word-vectors.ts';
import type { Features } from '../pairs/features.ts';
import { differOnlyInDetails, findNearMiss, type NearMiss } from '../pairs/near-miss.ts';
import { readPair } from '../pairs/pairs.ts';
import type { ReadText } from '../pairs/reading.ts';
import { SENTENCE_BREAK } from './boilerplate.ts';
import { type Collection, type Edge, LONG } from './collection.ts';
import { readQueries } from './queries.ts';
import { prepareReports } from './reports.ts';
import { prepareTickets } from './tickets.ts';
import { CLOSE, isWorthReading } from './wording/compare.ts';
import { openReader } from './wording/reader.ts';
import { compareWordings } from './wording/wordings.ts';

const SYSTEM_REPORT = /^(?:system (?:info|information|details)|environment)\W*$/im;

/** A line on the cosine, and trees that correct it for the words that differ. */
export interface SentenceModel {
  line: LogisticModel;
  trees: BoostedTrees;
}

export interface Candidates {
  edges: readonly Edge[];
  /** Every text's, for a whole file. Without them, the first text of each edge is being looked up. */
  neighbours?: Neighbours;
  /** In a look-up, the texts that are searched. */
  archive?: readonly number[];
}

export interface EvidenceOptions {
  encoder: Encoder;
  /** For queries against reports. */
  loadLargerEncoder(): Promise<Encoder>;
  isEnglish: boolean;
  /** Left out for an encoder that it was not trained on. The only evidence is then the cosine. */
  sentences?: SentenceModel;
  progress?: ReportProgress;
}

export interface Evidence {
  cosine(a: number, b: number): number;
  features(a: number, b: number): Features;
  nearMiss(a: number, b: number): NearMiss | undefined;
}

/** True if one text is the other with whole sentences added. */
function isExtension(a: string, b: string): boolean {
  const [shorter, longer] = (a.length < b.length ? [a, b] : [b, a]).map((text) => text.split(SENTENCE_BREAK));
  const known = new Set(longer);
  return shorter.every((sentence) => known.has(sentence));
}

interface Reader {
  read: ReadText;
  /** The near miss in two texts without their boilerplate. */
  inOwnWords(a: number, b: number): NearMiss | undefined;
}

function nearMissOf(
  { own, whole, wordCounts, reports }: Collection,
  [a, b]: Edge,
  areReports: boolean,
  { read, inOwnWords }: Reader,
): NearMiss | undefined {
  const among = (texts: readonly string[]): NearMiss | undefined =>
    findNearMiss(readPair(read(texts[a]), read(texts[b])));
  // What is added to a re-posted report ("Still no answer") does not contradict it.
  if (Math.min(wordCounts[a], wordCounts[b]) > LONG.from && isExtension(whole[a], whole[b])) return undefined;
  // Two failing tests, or two packages to update, have one title but for a name, whatever their logs say.
  const inTitles = reports && areReports ? among(reports.titles) : undefined;
  if (inTitles?.isContradiction) return inTitles;
  // What was taken for boilerplate may hold the one thing that differs.
  const miss = inOwnWords(a, b) ?? (whole[a] !== own[a] || whole[b] !== own[b] ? among(whole) : undefined);
  if (!reports || !areReports) return miss;
  // Two people who report one fault have other versions and machines. Two faults of one person share a long system report.
  if (!miss?.isOnlyDifference) return undefined;
  const { titles, titleWeights } = reports;
  if (titleWeights[a] === 0 || titleWeights[b] === 0) return miss;
  if (!differOnlyInDetails(readPair(read(titles[a]), read(titles[b])))) return undefined;
  // A re-post has another report of the machine's state, which follows what its writer had to say.
  const [first, second] = [whole[a], whole[b]].map((text) => text.split(SYSTEM_REPORT)[0]);
  return first === whole[a] || second === whole[b] ? miss : findNearMiss(readPair(read(first), read(second)));
}

/** The order in which the judge asks about a pair. */
const lowerFirst = ([a, b]: Edge): Edge => (a < b ? [a, b] : [b, a]);

const scaled = (features: Features, factor: number): Features =>
  Object.fromEntries(Object.entries(features).map(([name, value]) => [name, factor * value]));

export async function prepareEvidence(
  collection: Collection,
  { edges, neighbours, archive = [] }: Candidates,
  { encoder, loadLargerEncoder, isEnglish, sentences: model, progress = ignoreProgress }: EvidenceOptions,
): Promise<Evidence> {
  const { own, vectors, wordCounts, reports } = collection;
  const scale = model ? (value: number): number => value : await closenessScale(encoder);
  const cosine = (a: number, b: number): number => scale(dot(rowOf(vectors, a), rowOf(vectors, b)));
  const read = await openReader(isEnglish && edges.length > 0);
  // Among long reports, a short one is a report too. Short queries may be half of a look-up's texts.
  const usual = quantile(wordCounts, neighbours ? 1 / 3 : 0.75);
  const longness = (a: number, b: number): number =>
    ramp(Math.max(usual, wordCounts[a], wordCounts[b]), LONG.from, LONG.to);
  const tickets = model && prepareTickets(collection, archive);
  const areSentences = ([a, b]: Edge): boolean => longness(a, b) < 1 && isWorthReading(cosine(a, b), own[a], own[b]);
  const wordingOf =
    model &&
    (await compareWordings(own, edges.filter(areSentences).map(lowerFirst), {
      cosine,
      trees: model.trees,
      isEnglish,
      read,
      vectors: encoderWordVectors(encoder),
      progress,
    }));
  const inOwnWords: Reader['inOwnWords'] = (a, b) =>
    wordingOf && areSentences([a, b]) ? wordingOf(a, b).nearMiss : findNearMiss(readPair(read(own[a]), read(own[b])));
  function nearMiss(a: number, b: number): NearMiss | undefined {
    const miss = nearMissOf(collection, [a, b], longness(a, b) > 0, { read, inOwnWords });
    // Two people's tickets on one subject have other dates, sums and names.
    return tickets && !miss?.isOnlyDifference ? undefined : miss;
  }
  if (!wordingOf) return { cosine, nearMiss, features: (a, b) => ({ cosine: cosine(a, b) }) };

  const inLongPairs = [...new Set(edges.filter((edge) => longness(...edge) > 0).flat())];
  const lookedUp = neighbours ? [] : edges.filter((edge) => tickets || longness(...edge) > 0);
  const asQuery = await readQueries(collection, lookedUp, loadLargerEncoder);
  const asReports = reports && (await prepareReports(collection, reports, inLongPairs, neighbours));
  const asSentences = (a: number, b: number): number =>
    logOdds(model.line, [cosine(a, b)]) + (cosine(a, b) >= CLOSE ? wordingOf(a, b).correction : 0);
  function byLength(a: number, b: number): Features {
    const long = longness(a, b);
    const ofReports = long > 0 && asReports ? asReports(a, b, asQuery(a, b)) : {};
    const sentences = long < 1 ? (1 - long) * asSentences(a, b) : 0;
    // With a weight of their own, the shortest reports do not change what holds for sentences.
    return { sentences, sentencesOfReports: long * sentences, ...scaled(ofReports, long) };
  }
  return {
    cosine,
    nearMiss,
    features(a, b) {
      // The wording of a near miss is the sentence model's business.
      if (!tickets || (cosine(a, b) >= CLOSE && nearMiss(a, b))) return byLength(a, b);
      const asTickets = scaled(tickets.features(a, b, asQuery(a, b)), tickets.share);
      return tickets.share < 1 ? { ...scaled(byLength(a, b), 1 - tickets.share), ...asTickets } : asTickets;
    },
  };
}
