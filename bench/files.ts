// Texts that the token table was not fitted on.
import { readDataText } from '../eval/data/files.ts';
import { quora } from '../eval/data/pairs.ts';
import { Random } from '../src/ml/random.ts';

export async function quoraQuestions(): Promise<string[]> {
  const [header, ...rows] = (await readDataText('quora/train.tsv'))
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const columns = [...header.keys()].filter((column) => header[column].startsWith('question'));
  return new Random(0).shuffle(
    [...new Set(rows.flatMap((row) => columns.map((column) => row[column] ?? '')))].filter(Boolean),
  );
}

/** One question of each pair, and the other too where they are duplicates, until those are this share of the rows. */
export async function questionsWithDuplicates(count: number, share: number): Promise<string[]> {
  const [seen, texts] = [new Set<string>(), [] as string[]];
  let duplicates = 0;
  for (const { a, b, gold } of await quora('train')) {
    if (texts.length >= count || seen.has(a) || seen.has(b)) continue;
    seen.add(a).add(b);
    texts.push(a);
    if (!gold || duplicates >= share * texts.length) continue;
    texts.push(b);
    duplicates++;
  }
  return texts;
}
