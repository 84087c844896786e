// Texts with no sarcasm, which teach the model what ordinary files look like.
import { Random } from '../../src/ml/random.ts';
import { ownLines, readDataCsv, readDataText } from './files.ts';

const some = (texts: readonly string[], count: number): string[] =>
  new Random(0).sample(texts.length, count).map((index) => texts[index]);

async function tabColumn(name: string, column: number): Promise<string[]> {
  return (await readDataText(name)).split('\n').flatMap((line) => line.split('\t')[column] ?? []);
}

/** News, captions, forum sentences and announcements. Banking77 is left out, to be measured on. */
export async function plainTexts(): Promise<string[]> {
  const csvColumn = async (name: string, column: number): Promise<string[]> =>
    (await readDataCsv(name)).slice(1).flatMap((row) => row[column] ?? []);
  return [
    ...some(await csvColumn('agnews/test.csv', 1), 150),
    ...some(await csvColumn('agnews/test.csv', 2), 100),
    ...some(await tabColumn('stsb/sts-train.csv', 5), 500),
    ...some(await csvColumn('tweets/NASA_tweets.csv', 1), 80),
    ...some(await csvColumn('tweets/BarackObama.csv', 1), 120),
  ];
}

/** Model-written texts in the voice of reviews and support requests. */
export async function writtenExamples(kind: 'sincere' | 'sarcastic'): Promise<string[]> {
  return ownLines('sarcasm', `${kind}.txt`);
}
