// Real texts beside made-up columns, for the shapes of table that the public sets lack.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { parse } from 'yaml';
import { Random, range } from '../../src/ml/random.ts';
import { readDataJsonLines } from './files.ts';

const ROWS = 300;
const DAY = 86_400_000;

type Cell = string | number | boolean;

/** What a column holds: texts, one of some values, an id with a prefix, or a day or a whole number between two. */
type Filling =
  'text' | Cell[] | { id: string } | { dates: [string, string] } | { numbers: [number, number]; prefix?: string };

function cellOf(filling: Filling, row: number, texts: readonly string[], random: Random): Cell {
  const between = (least: number, most: number): number => least + random.below(most - least + 1);
  if (filling === 'text') return texts[random.below(texts.length)];
  if (Array.isArray(filling)) return filling[random.below(filling.length)];
  if ('id' in filling) return `${filling.id}${row + 1}`;
  if ('numbers' in filling) return `${filling.prefix ?? ''}${between(...filling.numbers)}`;
  const [first, last] = filling.dates.map((day) => Date.parse(day) / DAY);
  return new Date(between(first, last) * DAY).toISOString().slice(0, 10);
}

/** `path` is a YAML file that gives each table's columns and their fillings. Gives the tables' names. */
export async function writeMadeUpTables(path: string, folder: string): Promise<string[]> {
  const tables: Record<string, Record<string, Filling>> = parse(await readFile(path, 'utf8'));
  const texts = (await readDataJsonLines<{ text: string }>('mams/train.jsonl.gz')).map(({ text }) => text);
  for (const [name, columns] of Object.entries(tables)) {
    const random = new Random(0);
    const rows = range(ROWS).map((row) => Object.values(columns).map((filling) => cellOf(filling, row, texts, random)));
    await writeFile(join(folder, name), Papa.unparse([Object.keys(columns), ...rows]));
  }
  return Object.keys(tables);
}
