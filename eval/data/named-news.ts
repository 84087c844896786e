import { agNews, type LabelledText, type Split } from './collections.ts';
import { readDataText } from './files.ts';

/** AG News' test file, with the sections' names as labels. */
export async function allNamedAgNews(): Promise<LabelledText[]> {
  const names = (await readDataText('agnews/classes.txt')).trim().split(/\r?\n/);
  return (await agNews()).map(({ text, label }) => ({ text, label: names[Number(label) - 1] }));
}

/** Two separate eighths of it. */
export async function namedAgNews(split: Split): Promise<LabelledText[]> {
  return (await allNamedAgNews()).filter((_, row) => row % 8 === (split === 'train' ? 0 : 1));
}
