// Model-written and model-labelled texts: the lines of feedback.yaml, filled in, and those of two tables.

import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { packageFile } from '../src/io/folders.ts';
import { Random, range } from '../src/ml/random.ts';
import type { Sentiment } from '../src/nlp/sentiment/labels.ts';

const FILLINGS = 4;

interface Written {
  slots: Record<string, string[]>;
  groups: { sentiment: Sentiment; kinds: string[]; lines: string[] }[];
}

export interface WrittenFeedback {
  text: string;
  sentiment: Sentiment;
  kinds: string[];
}

/** A line with no slot is repeated half as often as others are filled, in the ways that people end a line. */
export async function writtenFeedback(): Promise<WrittenFeedback[]> {
  const { slots, groups }: Written = parse(await readFile(packageFile('training', 'feedback.yaml'), 'utf8'));
  const random = new Random(0);
  const pick = (choices: readonly string[]): string => choices[random.below(choices.length)];
  const fill = (line: string): string => {
    const filled = line.replace(/\{(\w+)\}/g, (_, slot: string) => pick(slots[slot]));
    return (filled[0].toUpperCase() + filled.slice(1)).replace(/(?<=\p{L})\.?$/u, pick(['', '.', '.']));
  };
  return groups.flatMap(({ sentiment, kinds, lines }) =>
    lines.flatMap((line) =>
      range(line.includes('{') ? FILLINGS : FILLINGS / 2).map(() => ({ text: fill(line), sentiment, kinds })),
    ),
  );
}

async function linesOf(file: string): Promise<string[][]> {
  const lines = (await readFile(packageFile('training', file), 'utf8')).trim().split(/\r?\n/);
  return lines.map((line) => line.split('\t'));
}

export const writtenReviews = async (): Promise<{ kind: string; text: string }[]> =>
  (await linesOf('app-reviews.tsv')).map(([kind, text]) => ({ kind, text }));

export const writtenAnswers = async (): Promise<WrittenFeedback[]> =>
  (await linesOf('survey-answers.tsv')).map(([sentiment, kinds, text]) => ({
    text,
    sentiment: sentiment as Sentiment,
    kinds: kinds.split(';'),
  }));
