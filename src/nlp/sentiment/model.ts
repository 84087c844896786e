// Small models on frozen encoders: a network for the sentiment, and linear SVMs for problems and requests.

import { DEFAULT_ENCODER, E5, MULTILINGUAL_STARS } from '../../encoder/catalog.ts';
import type { Encoder, EncoderOptions } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { linearScore, type MixedRow, softmax } from '../../ml/linear-model.ts';
import { type Matrix, rowOf, sideBySide } from '../../ml/matrix.ts';
import { type TfidfModel, tfidfTransformer } from '../../text/tfidf.ts';
import { type Head, headScores, type Scaling, scaled } from '../head.ts';
import { SETUPS } from '../sarcasm/detect.ts';
import { textTerms } from '../sarcasm/wording.ts';
import { CUE_COUNT, cuesIn } from './cues.ts';
import { withEmojiInWords } from './emoji-words.ts';

/** The languages whose reviews the multilingual encoder was tuned on. */
export const KNOWN_LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl'];

interface EncoderSetup {
  name: string;
  options: EncoderOptions;
  /** What the model was trained to see before each text. */
  prefix?: string;
}

export const ENCODERS: Record<'tone' | 'meaning' | 'stars' | 'subject', EncoderSetup> = {
  /** RoBERTa, set up as for sarcasm, so that one pass serves both. */
  tone: { name: SETUPS.best.encoder, options: SETUPS.best.options },
  meaning: { name: E5, options: {}, prefix: 'query: ' },
  /** A multilingual BERT that was tuned to guess a review's stars. */
  stars: { name: MULTILINGUAL_STARS, options: { pooling: 'cls' } },
  subject: { name: DEFAULT_ENCODER, options: {} },
};
/** The encoders that each model reads. */
const READS = {
  english: { sentiment: ['tone', 'meaning'], kinds: ['tone', 'meaning', 'subject'] },
  others: { sentiment: ['stars'], kinds: ['stars'] },
} as const;
/** Brings a standardised vector to about the length of a row of terms. */
const VECTOR_SCALE = 0.03;
const CUE_SCALE = 0.2;
/** A text is read as an app's review from this score. */
const LIKE_AN_APP_REVIEW = -0.3;

export type Speakers = keyof typeof READS;
export type LoadEncoder = (name: string, options: EncoderOptions) => Promise<Encoder>;

export type KindWeights = Record<'problem' | 'request', number[]>;

export interface KindsModel {
  scaling: Scaling;
  /** Empty for other languages. */
  vocabulary: TfidfModel;
  general: KindWeights;
  /** Reviews of apps have models of their own: there, a mere insult is no problem to act on. */
  ofApps: KindWeights;
  isOfApp: number[];
}

export interface Models {
  sentiment: Head;
  /** Scales the network's scores, so that their shares are calibrated. */
  sharpness: number;
  kinds: KindsModel;
}

export type SentimentModel = Record<Speakers, Models>;

export interface Features extends Record<'sentiment' | 'kinds', Matrix> {
  terms: string[][];
}

export async function featuresOf(
  texts: readonly string[],
  speakers: Speakers,
  load: LoadEncoder,
  progress?: ReportProgress,
): Promise<Features> {
  const [prepared, reads] = [texts.map(withEmojiInWords).map(SETUPS.best.prepare), READS[speakers]];
  const needed = [...new Set([...reads.sentiment, ...reads.kinds])];
  const vectors: Matrix[] = [];
  for (const [done, which] of needed.entries()) {
    const { name, options, prefix = '' } = ENCODERS[which];
    const encoder = await load(name, options);
    vectors.push(
      await encoder.embed(
        prepared.map((text) => prefix + text),
        ({ stage, fraction }) => progress?.({ stage, fraction: (done + fraction) / needed.length }),
      ),
    );
  }
  const joined = (which: readonly (typeof needed)[number][]): Matrix =>
    sideBySide(which.map((each) => vectors[needed.indexOf(each)]));
  return {
    sentiment: joined(reads.sentiment),
    kinds: sideBySide([joined(reads.kinds), cuesIn(prepared)]),
    terms: prepared.map(textTerms),
  };
}

/** Each text's chance of each sentiment, in the order of `SENTIMENTS`. */
export async function sentimentChances(
  { sentiment, sharpness }: Omit<Models, 'kinds'>,
  vectors: Matrix,
): Promise<number[][]> {
  return (await headScores(sentiment, vectors)).map((scores) => softmax(scores, sharpness));
}

export function kindRows(
  { scaling, vocabulary }: Pick<KindsModel, 'scaling' | 'vocabulary'>,
  { kinds, terms }: Features,
): MixedRow[] {
  const [standard, transform] = [scaled(kinds, scaling), tfidfTransformer(vocabulary)];
  return terms.map((own, row) => ({
    dense: rowOf(standard, row).map(
      (value, place) => value * (place < kinds.columns - CUE_COUNT ? VECTOR_SCALE : CUE_SCALE),
    ),
    ...transform(own),
  }));
}

/** Above 0 for a text that is of the kind. */
export interface KindScores extends Record<keyof KindWeights, number> {
  isOfApp: boolean;
}

export function kindsOf(model: KindsModel, features: Features): KindScores[] {
  const gate = Float32Array.from(model.isOfApp);
  const [general, ofApps] = [model.general, model.ofApps].map(({ problem, request }) => ({
    problem: Float32Array.from(problem),
    request: Float32Array.from(request),
  }));
  return kindRows(model, features).map((row) => {
    const isOfApp = linearScore(gate, row) > LIKE_AN_APP_REVIEW;
    const { problem, request } = isOfApp ? ofApps : general;
    return { problem: linearScore(problem, row), request: linearScore(request, row), isOfApp };
  });
}
