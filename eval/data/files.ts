import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { dataFile } from '../../src/io/data-sets.ts';
import { packageFile } from '../../src/io/folders.ts';

export async function readDataText(name: string): Promise<string> {
  const bytes = await readFile(await dataFile(name));
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
}

/** Every row of a CSV file, its header too. */
export async function readDataCsv(name: string): Promise<string[][]> {
  return Papa.parse<string[]>(await readDataText(name), { delimiter: ',', skipEmptyLines: true }).data;
}

export async function readDataJsonLines<T>(name: string): Promise<T[]> {
  return (await readDataText(name))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The lines of a file in glossa's own data folder. */
export async function ownLines(...path: string[]): Promise<string[]> {
  return (await readFile(packageFile('data', ...path), 'utf8')).trim().split(/\r?\n/);
}
