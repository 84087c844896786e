// Collections of texts with a known class each.
import { readDataCsv, readDataJsonLines } from './files.ts';
import { stripPost } from './newsgroups.ts';

export interface LabelledText {
  text: string;
  label: string;
}

export type Split = 'train' | 'test';

export async function banking77(split: Split): Promise<LabelledText[]> {
  return (await readDataCsv(`banking77/${split}.csv`)).slice(1).map(([text, label]) => ({ text, label }));
}

export async function bbc(): Promise<LabelledText[]> {
  return (await readDataJsonLines<LabelledText>('bbc/bbc.jsonl')).map(({ text, label }) => ({ text, label }));
}

export async function agNews(): Promise<LabelledText[]> {
  return (await readDataCsv('agnews/test.csv')).map(([label, title, lead]) => ({ text: `${title}\n${lead}`, label }));
}

export async function newsgroups(split: Split): Promise<LabelledText[]> {
  const posts = await readDataJsonLines<LabelledText>(`20newsgroups/${split}.jsonl.gz`);
  return posts.map(({ text, label }) => ({ text: stripPost(text), label }));
}

/** The test sets that topics are measured on. */
export const TOPIC_COLLECTIONS = {
  'banking77 test': () => banking77('test'),
  bbc,
  'agnews test': agNews,
  '20newsgroups test': () => newsgroups('test'),
};
