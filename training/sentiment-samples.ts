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
import { Random } from '../src/ml/random.ts';
import type { Sentiment } from '../src/nlp/sentiment/model.ts';
import { writtenFeedback } from './feedback-examples.ts';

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
  const some = <Row>(rows: Row[], count: number): Row[] => new Random(0).shuffle(rows).slice(0, count);
  const laptops = (await readDataJsonLines<AspectSentence & { split: string }>('acos-laptop/sentences.jsonl.gz'))
    .filter(({ split, polarities }) => split === 'train' && new Set(polarities).size === 1)
    .map(({ text, polarities }) => ({ text, label: polarities[0] }));
  const sentences = await readDataJsonLines<{ text: string; labels: string[] }>('ijcnlp-feedback/en.jsonl.gz');
  return [
    ...felt('DynaSent', [...(await dynaSent('round01-yelp-dev')), ...(await dynaSent('round02-dynabench-dev'))]),
    ...felt('Senti4SD', await senti4sd('train')),
    ...felt('ACOS', some(laptops, SAMPLED.laptops)),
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
    ...some(sentences, SAMPLED.sentences).map(({ text, labels }) => ({
      source: 'IJCNLP',
      text,
      problem: labels.includes('complaint') || labels.includes('bug'),
      request: labels.includes('request'),
    })),
    ...(await writtenFeedback()).map(({ text, sentiment, kinds }) => ({
      source: 'written',
      text,
      sentiment,
      problem: kinds.includes('problem'),
      request: kinds.includes('request'),
    })),
  ];
}
