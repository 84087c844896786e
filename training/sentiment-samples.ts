// The texts that the sentiment models learn from. None is from a test split, and none is about health care.

import { readDataJsonLines } from '../eval/data/files.ts';
import {
  type AspectSentence,
  appReviews,
  dynaSent,
  type Felt,
  isProblem,
  isRequest,
  senti4sd,
} from '../eval/data/sentiment.ts';
import { sha256 } from '../src/io/hash.ts';
import { Random } from '../src/ml/random.ts';
import { SENTIMENTS, type Sentiment } from '../src/nlp/sentiment/labels.ts';
import { writtenAnswers, writtenFeedback, writtenReviews } from './feedback-examples.ts';

const SAMPLED = { laptops: 1200, sentences: 2000 };

/** An answer that a source does not give is left undefined. */
export interface Sample {
  source: string;
  text: string;
  app?: string;
  sentiment?: Sentiment;
  problem?: boolean;
  request?: boolean;
}

export async function loadSamples(): Promise<Sample[]> {
  const felt = (source: string, rows: readonly Felt[]): Sample[] =>
    rows.map(({ text, label }) => ({ source, text, sentiment: label }));
  // In a review, a negative sentence tells of a problem, and a positive one of none.
  const reviewed = (source: string, rows: readonly Felt[]): Sample[] =>
    felt(source, rows).map((one) => ({
      ...one,
      problem: one.sentiment === 'neutral' ? undefined : one.sentiment === 'negative',
    }));
  const some = <Row>(rows: Row[], count: number): Row[] => new Random(0).shuffle(rows).slice(0, count);
  const laptops = (await readDataJsonLines<AspectSentence & { split: string }>('acos-laptop/sentences.jsonl.gz'))
    .filter(({ split, polarities }) => split === 'train' && new Set(polarities).size === 1)
    .map(({ text, polarities }) => ({ text, label: polarities[0] }));
  const sentences = await readDataJsonLines<{ text: string; labels: string[] }>('ijcnlp-feedback/en.jsonl.gz');
  const issues = await readDataJsonLines<{ title: string; label: string }>('nlbse24/train.jsonl.gz');
  return [
    ...reviewed('DynaSent', [...(await dynaSent('round01-yelp-dev')), ...(await dynaSent('round02-dynabench-dev'))]),
    ...felt('Senti4SD', await senti4sd('train')),
    ...reviewed('ACOS', some(laptops, SAMPLED.laptops)),
    ...(await appReviews('train')).map(
      (review): Sample => ({
        source: 'CLAP',
        text: review.text,
        app: review.app,
        sentiment: ({ 1: 'negative', 5: 'positive' } as const)[review.stars],
        problem: isProblem(review),
        request: isRequest(review),
      }),
    ),
    ...(await writtenReviews()).map(({ text, kind }) => ({
      source: 'written reviews',
      text,
      problem: kind === 'problem',
      request: kind === 'request',
    })),
    ...some(sentences, SAMPLED.sentences).map(({ text, labels }) => ({
      source: 'IJCNLP',
      text,
      problem: labels.includes('complaint') || labels.includes('bug'),
      request: labels.includes('request'),
    })),
    ...issues.map(({ title, label }) => ({
      source: 'NLBSE',
      text: title,
      // Many of the questions are about something that does not work.
      problem: label === 'question' ? undefined : label === 'bug',
      request: label === 'feature',
    })),
    ...[...(await writtenFeedback()), ...(await writtenAnswers())].map(({ text, sentiment, kinds }) => ({
      source: 'written',
      text,
      sentiment,
      // A suggestion such as "reduce the waiting" may or may not be called a problem too.
      problem: kinds.includes('problem') || (sentiment === 'negative' ? undefined : false),
      request: kinds.includes('request'),
    })),
  ];
}

export const isAppReview = ({ source }: Sample): boolean => source === 'CLAP' || source === 'written reviews';

export const classOf = ({ sentiment }: Pick<Sample, 'sentiment'>): number => SENTIMENTS.indexOf(sentiment ?? 'neutral');

/**
 * The encoder is not tuned on laptops at all, nor on an eighth of the apps and of the other public texts. Its vectors of
 * these are like those of a user's file, so cuts and calibration are set on them.
 */
export const isUnseen = ({ source, app, text }: Sample): boolean =>
  source === 'ACOS' ||
  (!source.startsWith('written') && Number.parseInt(sha256(app ?? text).slice(4, 8), 16) % 8 === 0);
