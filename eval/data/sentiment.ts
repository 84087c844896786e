// Texts whose sentiment or kind of feedback people have marked.

import { sha256 } from '../../src/io/hash.ts';
import type { Sentiment } from '../../src/nlp/sentiment/labels.ts';
import { readDataJsonLines } from './files.ts';

export interface Felt {
  text: string;
  label: Sentiment;
}

export interface AppReview {
  app: string;
  stars: number;
  text: string;
  label: string;
}

export interface AspectSentence {
  text: string;
  labels: string[];
  polarities: Sentiment[];
}

export const dynaSent = (file: string): Promise<Felt[]> => readDataJsonLines(`dynasent/${file}.jsonl.gz`);
export const senti4sd = (split: 'train' | 'test'): Promise<Felt[]> => readDataJsonLines(`senti4sd/${split}.jsonl.gz`);
export const mamsTest = (): Promise<AspectSentence[]> => readDataJsonLines('mams/test.jsonl.gz');

export async function tweetsIn(language: string): Promise<Felt[]> {
  const rows = await readDataJsonLines<Felt & { split: string }>(`xlmt/${language}.jsonl.gz`);
  return rows.filter(({ split }) => split === 'test');
}

/** The answers that the coders marked positive or negative, each wording once. */
export async function nhsVerdicts(): Promise<Felt[]> {
  const rows = await readDataJsonLines<{ text: string; sentiment: number | null }>('nhs-fft/answers.jsonl.gz');
  const marked = rows.flatMap(({ text, sentiment }): Felt[] =>
    sentiment === null || sentiment === 3 ? [] : [{ text, label: sentiment < 3 ? 'positive' : 'negative' }],
  );
  return [...new Map(marked.toReversed().map((row) => [row.text, row])).values()].reverse();
}

/** CLAP's reviews. A third of the apps are held out of training. */
export async function appReviews(split: 'train' | 'test'): Promise<AppReview[]> {
  const isHeldOut = ({ app }: AppReview): boolean => Number.parseInt(sha256(app).slice(0, 4), 16) % 3 === 0;
  return (await readDataJsonLines<AppReview>('clap/reviews.jsonl.gz')).filter(
    (row) => isHeldOut(row) === (split === 'test'),
  );
}

export const isProblem = ({ label }: AppReview): boolean => label !== 'FEATURE' && label !== 'OTHER';
export const isRequest = ({ label }: AppReview): boolean => label === 'FEATURE';
