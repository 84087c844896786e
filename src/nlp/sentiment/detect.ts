// How each text feels, and what kinds of feedback it is.

import type { ReportProgress } from '../../io/progress.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { type LogisticModel, logOdds } from '../../ml/logistic.ts';
import { rowOf } from '../../ml/matrix.ts';
import { type BestModel, detectSarcasm, SETUPS } from '../sarcasm/detect.ts';
import { FLAG_AT } from '../sarcasm/labels.ts';
import { hasSarcasmTag } from '../sarcasm/prepare.ts';
import { namesAFault } from './cues.ts';
import type { Sentiment } from './labels.ts';
import { KINDS, SENTIMENTS } from './labels.ts';
import {
  featuresOf,
  type KindScores,
  kindsOf,
  type LoadEncoder,
  type SentimentModel,
  sentimentChances,
} from './model.ts';

type Kind = (typeof KINDS)[number];

/** Bounds the memory that vectors take. */
const TEXTS_PER_BLOCK = 10_000;
/** A text's start says how it feels, and a few very long texts would take most of the time. */
const MOST_CHARACTERS = 2000;
/** A text that asks for nothing, and is negative or calmly names a fault, is a problem on this much less evidence. */
const BENEFIT_OF_DOUBT = 0.3;
const PLAIN_PRAISE = { positive: 0.9, sarcasm: 0.75 };
const CLEAR_SARCASM = 0.6;
/** A question mark after words, or a sentence that opens as a question does. */
const QUESTION =
  /\p{L}\W{0,3}[?？](?!\w)|¿|(?:^|[.!\n]\s*)(?:how (?:do|can|to|much|many|long)|(?:what|where|when|why) (?:is|are|do|does|did|can|will)|is (?:there|it possible)|(?:can|do|should) i)\b/iu;

export interface Feeling {
  sentiment: Sentiment;
  /** The chance that it is positive, less the chance that it is negative. */
  score: number;
  kinds: Kind[];
  /** It reads as praise, but is probably sarcastic. */
  isSarcastic: boolean;
}

export interface Utterance {
  text: string;
  isEnglish: boolean;
}

export interface Readers {
  model: SentimentModel;
  sarcasm: BestModel;
  /** Praise whose vector scores under 0 here is plainly sincere, and the sarcasm model does not read it. */
  screen: LogisticModel;
  load: LoadEncoder;
}

/** The sarcasm model alone flags much plain praise, so where the praise is beyond doubt, it must be surer. */
export function isSarcasticPraise(chances: readonly number[], sarcasm: number): boolean {
  return sarcasm >= (chances[2] >= PLAIN_PRAISE.positive ? PLAIN_PRAISE.sarcasm : FLAG_AT);
}

/** Clear sarcasm turns praise into its opposite. Doubtful sarcasm only takes it away. */
function withoutPraise([negative, neutral, positive]: readonly number[], sarcasm: number): number[] {
  const taken = sarcasm * positive;
  return sarcasm >= CLEAR_SARCASM
    ? [negative + taken, neutral, positive - taken]
    : [negative, neutral + taken, positive - taken];
}

function feelingOf(text: string, read: number[], kinds: KindScores, sarcasm: number): Feeling {
  const isSarcastic = isSarcasticPraise(read, sarcasm);
  const chances = isSarcastic ? withoutPraise(read, sarcasm) : read;
  const sentiment = SENTIMENTS[indexOfLargest(isSarcastic ? chances.slice(0, 2) : chances)];
  const isAmiss = sentiment === 'negative' || (sentiment === 'neutral' && namesAFault(text));
  const isComplaint = isAmiss && kinds.request <= 0 && !kinds.isOfApp;
  const holds = {
    problem: kinds.problem > (isComplaint ? -BENEFIT_OF_DOUBT : 0),
    request: kinds.request > 0,
    question: QUESTION.test(text),
    praise: sentiment === 'positive',
  };
  return { sentiment, score: chances[2] - chances[0], kinds: KINDS.filter((kind) => holds[kind]), isSarcastic };
}

async function sarcasmOf(
  texts: readonly string[],
  { sarcasm, load }: Readers,
  progress?: ReportProgress,
): Promise<Map<string, number>> {
  if (texts.length === 0) return new Map();
  const utterances = texts.map((text) => ({ text }));
  const encoder = await load(SETUPS.best.encoder, SETUPS.best.options);
  const chances = await detectSarcasm(utterances, sarcasm, encoder, ({ fraction }) =>
    progress?.({ stage: 'Checking praise for sarcasm', fraction }),
  );
  return new Map(texts.map((text, row) => [text, chances[row]]));
}

/** What is known of a text before its sarcasm is. */
interface FirstReading {
  text: string;
  chances: number[];
  kinds: KindScores;
  isDoubtfulPraise: boolean;
}

async function readBlock(
  texts: readonly string[],
  isEnglish: boolean,
  readers: Readers,
  progress: ReportProgress,
): Promise<FirstReading[]> {
  const speakers = isEnglish ? 'english' : 'others';
  const [models, features] = [readers.model[speakers], await featuresOf(texts, speakers, readers.load, progress)];
  const [chances, kinds] = [await sentimentChances(models, features.vectors), kindsOf(models.kinds, features)];
  return texts.map((text, row) => ({
    text,
    chances: chances[row],
    kinds: kinds[row],
    isDoubtfulPraise:
      isEnglish &&
      SENTIMENTS[indexOfLargest(chances[row])] === 'positive' &&
      (logOdds(readers.screen, rowOf(features.vectors, row)) >= 0 || hasSarcasmTag(text)),
  }));
}

/** Sarcasm is read last, so that each model is loaded once. */
async function feelingsOf(
  texts: readonly string[],
  isEnglish: boolean,
  readers: Readers,
  progress?: ReportProgress,
): Promise<Map<string, Feeling>> {
  const readings: FirstReading[] = [];
  for (let start = 0; start < texts.length; start += TEXTS_PER_BLOCK) {
    const block = texts.slice(start, start + TEXTS_PER_BLOCK);
    const report: ReportProgress = ({ stage, fraction }) =>
      progress?.({ stage, fraction: (start + fraction * block.length) / texts.length });
    readings.push(...(await readBlock(block, isEnglish, readers, report)));
  }
  const doubtful = readings.filter(({ isDoubtfulPraise }) => isDoubtfulPraise).map(({ text }) => text);
  const sarcasm = await sarcasmOf(doubtful, readers, progress);
  return new Map(
    readings.map(({ text, chances, kinds }) => [text, feelingOf(text, chances, kinds, sarcasm.get(text) ?? 0)]),
  );
}

/** A text's answer depends on that text alone. */
export async function detectSentiment(
  utterances: readonly Utterance[],
  readers: Readers,
  progress?: ReportProgress,
): Promise<Feeling[]> {
  const startOf = ({ text }: Utterance): string => text.slice(0, MOST_CHARACTERS);
  const readIn = (isEnglish: boolean): Promise<Map<string, Feeling>> => {
    const texts = new Set(utterances.filter((each) => each.isEnglish === isEnglish).map(startOf));
    return feelingsOf([...texts], isEnglish, readers, progress);
  };
  const [inEnglish, inOthers] = [await readIn(true), await readIn(false)];
  return utterances.flatMap((each) => (each.isEnglish ? inEnglish : inOthers).get(startOf(each)) ?? []);
}
