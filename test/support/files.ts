import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TICKETS = join(ROOT, 'examples', 'tickets.csv');

/** A new temporary folder that holds the given files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(process.env.GLOSSA_TEST_SCRATCH, 'files-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileWith = (name, content) => join(folderWith({ [name]: content }), name);

/** A CSV file of these objects. `fields` gives a file with no rows its header. */
export const csvFile = (rows, fields = Object.keys(rows[0])) =>
  fileWith('rows.csv', Papa.unparse({ fields, data: rows }));

/** A CSV file's rows as objects, read without glossa's own reader. */
export const readCsv = (path) => Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;

export const fixture = (name) => JSON.parse(readFileSync(join(ROOT, 'test', 'fixtures', name), 'utf8'));

export const exportFixture = (name) => join(ROOT, 'test', 'fixtures', 'exports', name);
