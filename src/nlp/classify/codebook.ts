// Labels texts with no training, from the labels' names and any descriptions and examples.
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { topLogOdds } from '../../ml/calibration.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { type LogisticModel, probability } from '../../ml/logistic.ts';
import { dot, rowOf, someRows, type Vectors, vectorAt } from '../../ml/matrix.ts';
import { Tally } from '../../ml/tally.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { embedPassages, splitShortTexts } from '../clauses.ts';
import { loadWordMatcher } from '../search/words.ts';
import { familiarShare, type Prediction } from './classifier.ts';
import { type CodeScorer, fitCodeScorer } from './code-scores.ts';
import { type Code, embedCodes, exampleShare, spelledOut } from './names.ts';
import { findStrangers } from './strangers.ts';

const SHARPNESS = 20;
const FAMILIAR = { strange: 0, usual: 0.1 };
/** A passage has its best label, and any other within this of it. */
const MARGIN = 0.06;
/** Any text is closer to examples than to a name, by about this much. */
const EXAMPLES_LEAD = 0.15;
/** A passage that has a label's own words needs only this share of the usual score, and need not be nearest to it. */
const WHEN_NAMED = 0.8;
/** In a text that is about something else, a passage must be this close to the label as it was given. */
const PLAIN_FIT = 0.38;
const LONG_TEXT = 150;
/** Labels turn on finer differences than topics do, so more of a large file is read for them. */
const EFFORT = 1.75;

export interface CodeReading {
  /** The labels that apply, by their places in the codebook, with the main one first. */
  codes: number[];
  /** Every label's score for the passage that gave the main one, or with none, for the whole text. */
  scores: number[];
}

export interface CodingOptions {
  encoder: Encoder;
  languages: LanguageProfile;
  progress?: ReportProgress;
}

interface Findings extends CodeReading {
  /** Those of `codes`, the greatest first. */
  merits: number[];
  isSettled: boolean;
}

/** Most texts of a large file have no label, and share this list. */
const NONE: number[] = [];

function addCode(own: Findings, code: number, merit: number): void {
  const merits = new Tally(own.codes.map((known, place) => [known, own.merits[place]]));
  merits.set(code, Math.max(merits.of(code), merit));
  own.codes = merits.ranked();
  own.merits = own.codes.map((each) => merits.of(each));
}

/** A passage is in doubt if its best label only just fits or fails to, or if the next is close behind. */
async function doubtsAbout(scorer: CodeScorer, passages: number): Promise<Float32Array> {
  const doubts = new Float32Array(passages);
  await scorer.visit((scores, passage) => {
    const [best, next = -1] = scores.sort((a, b) => b - a);
    const overBar = best - scorer.barFor(passage);
    doubts[passage] = 1 - Math.min(Math.abs(overBar), overBar > 0 ? best - next : Infinity);
  });
  return doubts;
}

/** Reads each text whole and clause by clause. The result does not depend on the texts' order. */
export async function readCodes(
  rows: readonly string[],
  codes: readonly Code[],
  { encoder, languages, progress }: CodingOptions,
): Promise<CodeReading[]> {
  const texts = [...new Set(rows)].sort();
  const isLong = (passage: number): boolean => passage < texts.length && texts[passage].length > LONG_TEXT;
  const [labels, closeness] = [await embedCodes(codes, encoder), await closenessScale(encoder)];
  const named = { vectors: labels, offsets: codes.map((code) => -EXAMPLES_LEAD * exampleShare(code)) };
  const scorerFor = (vectors: Vectors): Promise<CodeScorer> => fitCodeScorer({ vectors, isLong }, named, closeness);
  const {
    texts: passageTexts,
    vectors: passages,
    clausesOf,
  } = await embedPassages(texts, await splitShortTexts(texts, languages.all), encoder, {
    progress,
    effort: EFFORT,
    doubtsOf: async (vectors) => doubtsAbout(await scorerFor(vectors), vectors.rows),
  });
  const owners = [...texts.keys(), ...clausesOf.flatMap((own, text) => own.map(() => text))];
  const scorer = await scorerFor(passages);
  const long = [...texts.keys()].filter(isLong);
  const areStrangers = await findStrangers(someRows(passages, long), labels, encoder, closeness);
  const strangers = new Set(long.filter((_, place) => areStrangers[place]));
  const mayHave = (passage: number, code: number): boolean =>
    !strangers.has(owners[passage]) || closeness(dot(vectorAt(passages, passage), rowOf(labels, code))) >= PLAIN_FIT;

  const matchers = await Promise.all(codes.map(({ label }) => loadWordMatcher(spelledOut(label), languages)));
  const isNamedIn = (text: string, code: number): boolean => matchers[code].matches(text);
  const found = texts.map((): Findings => ({ codes: NONE, merits: NONE, scores: NONE, isSettled: false }));
  await scorer.visit((scores, passage) => {
    const [own, best] = [found[owners[passage]], indexOfLargest(scores)];
    const isWhole = passage < texts.length;
    const least = Math.max(scorer.barFor(passage), scores[best] - (isLong(passage) ? 0 : MARGIN));
    const whenNamed = isLong(passage) ? Infinity : WHEN_NAMED * scorer.barFor(passage);
    const fits = scores[best] >= least && mayHave(passage, best);
    // The whole text's best label is the main one if it fits, and otherwise the best of any clause.
    if (isWhole || (fits && !own.isSettled && scores[best] > Math.max(0, ...own.merits))) own.scores = scores;
    if (isWhole) own.isSettled = fits;
    for (const [code, score] of scores.entries())
      if ((score >= least && mayHave(passage, code)) || (score >= whenNamed && isNamedIn(passageTexts[passage], code)))
        addCode(own, code, score + Number(isWhole && code === best));
  });
  const readings = new Map(found.map((reading, text) => [texts[text], reading]));
  return rows.map((row) => readings.get(row) ?? { codes: [], scores: [] });
}

/** What the chance of being right is told from: the best label's lead, and its score. */
export const confidenceFeatures = (scores: readonly number[]): number[] => [
  topLogOdds(scores, SHARPNESS),
  Math.max(...scores),
];

export function toPrediction(
  { codes, scores }: CodeReading,
  codebook: readonly Code[],
  model: LogisticModel,
): Prediction {
  const confidence = probability(model, confidenceFeatures(scores)) * familiarShare(Math.max(...scores), FAMILIAR);
  // A label with no rival has a lead that says nothing.
  const fit = familiarShare(Math.max(...scores), { strange: 0.1, usual: 0.5 });
  return {
    labels: codes.map((code) => codebook[code].label),
    confidence: codebook.length > 1 ? confidence : fit,
  };
}
