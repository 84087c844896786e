// Feedback that people have coded, with any number of codes a text.
import { sha256 } from '../../src/io/hash.ts';
import { Tally } from '../../src/ml/tally.ts';
import { readDataJsonLines } from './files.ts';

/** A code counts if this share of the texts have it. */
const COMMON = 0.02;

export interface CodedText {
  text: string;
  labels: string[];
}

const without = (rows: readonly CodedText[], dropped: string): CodedText[] =>
  rows.map(({ text, labels }) => ({ text, labels: labels.filter((label) => label !== dropped) }));

/** Patients' answers, each wording once, less those that the coders could not label. */
export async function nhsAnswers(): Promise<CodedText[]> {
  const rows = await readDataJsonLines<CodedText>('nhs-fft/answers.jsonl.gz');
  const labelled = rows.filter(({ labels }) => !labels.includes('Labelling not possible'));
  const firsts = new Map(labelled.toReversed().map((row) => [row.text, row]));
  return without([...firsts.values()].reverse(), 'Not assigned');
}

/** Sentences from restaurant reviews, each about two or more aspects. */
export async function mamsSentences(): Promise<CodedText[]> {
  return without(await readDataJsonLines<CodedText>('mams/train.jsonl.gz'), 'miscellaneous');
}

export function commonCodes(rows: readonly CodedText[]): string[] {
  const counts = Tally.from(rows.flatMap(({ labels }) => [...new Set(labels)]));
  return [...counts.keys()].filter((code) => counts.of(code) >= COMMON * rows.length).sort();
}

/** Settings were chosen on the other half of each set. */
export const isUnseen = ({ text }: { text: string }): boolean =>
  Number.parseInt(sha256(text).slice(0, 2), 16) % 2 === 1;
