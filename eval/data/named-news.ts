import { agNews, type LabelledText, type Split } from './collections.ts';
import { readDataText } from './files.ts';

/** Two separate eighths of AG News' test file, with the sections' names as labels. */
export async function namedAgNews(split: Split): Promise<LabelledText[]> {
  const names = (await readDataText('agnews/classes.txt')).trim().split(/\r?\n/);
  return (await agNews())
    .filter((_, row) => row % 8 === (split === 'train' ? 0 : 1))
    .map(({ text, label }) => ({ text, label: names[Number(label) - 1] }));
}
