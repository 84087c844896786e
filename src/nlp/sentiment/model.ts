// Small models on an encoder's vectors: a network for the sentiment, and linear SVMs for problems and requests.

import { MULTILINGUAL_STARS, TUNED_ENCODERS } from '../../encoder/catalog.ts';
import type { Encoder, EncoderOptions } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { linearScore, type MixedRow, softmax } from '../../ml/linear-model.ts';
import { type Matrix, rowOf, sideBySide } from '../../ml/matrix.ts';
import { type TfidfModel, tfidfTransformer } from '../../text/tfidf.ts';
import { type Head, headScores, type Scaling, scaled } from '../head.ts';
import { prepareText } from '../sarcasm/prepare.ts';
import { textTerms } from '../sarcasm/wording.ts';
import { cuesIn } from './cues.ts';
import { withEmojiInWords } from './emoji-words.ts';

/** The languages whose reviews the multilingual encoder was tuned on. */
export const KNOWN_LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl'];

export const ENCODERS = {
  english: { name: TUNED_ENCODERS.feedback, options: { tuning: 'feedback', keepsEmoji: true } },
  /** A multilingual BERT that was tuned to guess a review's stars. */
  others: { name: MULTILINGUAL_STARS, options: { pooling: 'cls' } },
} satisfies Record<string, { name: string; options: EncoderOptions }>;

/** Brings a standardised vector to about the length of a row of terms. */
const VECTOR_SCALE = 0.03;
const CUE_SCALE = 0.2;
/** A text is read as an app's review from this score. */
const LIKE_AN_APP_REVIEW = -0.3;

export type Speakers = keyof typeof ENCODERS;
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

export interface Features {
  vectors: Matrix;
  cues: Matrix;
  terms: string[][];
}

export const prepareFeedback = (text: string): string => prepareText(withEmojiInWords(text));

export async function featuresOf(
  texts: readonly string[],
  speakers: Speakers,
  load: LoadEncoder,
  progress?: ReportProgress,
): Promise<Features> {
  const [prepared, { name, options }] = [texts.map(prepareFeedback), ENCODERS[speakers]];
  const vectors = await (await load(name, options)).embed(prepared, progress);
  return { vectors, cues: cuesIn(prepared), terms: prepared.map(textTerms) };
}

/** Each text's chance of each sentiment, in the order of `SENTIMENTS`. */
export async function sentimentChances(
  { sentiment, sharpness }: Omit<Models, 'kinds'>,
  vectors: Matrix,
): Promise<number[][]> {
  return (await headScores(sentiment, vectors)).map((scores) => softmax(scores, sharpness));
}

export const denseOf = ({ vectors, cues }: Features): Matrix => sideBySide([vectors, cues]);

export function kindRows(
  { scaling, vocabulary }: Pick<KindsModel, 'scaling' | 'vocabulary'>,
  features: Features,
): MixedRow[] {
  const [standard, transform] = [scaled(denseOf(features), scaling), tfidfTransformer(vocabulary)];
  return features.terms.map((own, row) => ({
    dense: rowOf(standard, row).map(
      (value, place) => value * (place < features.vectors.columns ? VECTOR_SCALE : CUE_SCALE),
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
