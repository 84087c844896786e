// From what the user points at (a file, a glob, a folder, a saved selection or a list of texts) to one table.

import { readdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type Access, isPermitted, permit, realPath } from '../../io/access.ts';
import { hasCode, listNames, UserError } from '../../io/errors.ts';
import { originOfTexts, originsOf, type Provenance, permitTable } from '../../io/results.ts';
import { namesOf } from '../columns.ts';
import { type Stated, settleConventions } from '../conventions.ts';
import { isDataFile, isDocument } from '../formats.ts';
import { checkCells, checkShape, LIMITS, tooLarge } from '../limits.ts';
import { filterRows } from '../query/filter.ts';
import { sortedOrder } from '../query/sort.ts';
import { checksumOf, loadSelection, SELECTION_EXTENSION } from '../saved-selection.ts';
import { type Table, withRows } from '../table.ts';
import { evidentTextColumns, findTextColumns } from '../text-columns.ts';
import { type FileOptions, numberRows, readTableFile } from './file.ts';
import { type FoundFile, findInFolder, findMatches, splitGlob } from './find-files.ts';
import { readFolder } from './folder.ts';
import { type Part, stack } from './stack.ts';

export interface Source extends Provenance {
  table: Table;
  /** The files that were read, which no output may replace. */
  files: string[];
}

export interface ReadOptions extends FileOptions, Stated {
  /** A lower limit on size than the usual one. */
  mostBytes?: number;
}

function checkTotalSize(name: string, files: readonly { bytes: number }[], options: ReadOptions): void {
  if (files.reduce((sum, file) => sum + file.bytes, 0) > (options.mostBytes ?? LIMITS.bytes)) throw tooLarge(name);
}

/** `named` stands for the files under `folder`. Hidden ones, and those that a link leads out to, stand for themselves. */
function provenanceOf(named: string, folder: string, found: readonly FoundFile[]): Omit<Source, 'table'> {
  const files = found.map(({ path }) => path);
  const apart = files.filter((file) => !isPermitted({ base: folder, allowed: [folder] }, file));
  return { files, stem: basename(folder), origins: [realPath(named), ...apart.flatMap(originsOf)] };
}

async function readMatches(name: string, files: readonly FoundFile[], options: ReadOptions): Promise<Table> {
  if (files.length === 0)
    throw new UserError('not_found', `No data file matches ${name}. Check the pattern.`, { value: name });
  checkTotalSize(name, files, options);
  const parts: Part[] = [];
  const empty: string[] = [];
  let mostBytes = LIMITS.bytes;
  for (const file of files) {
    try {
      const [table, bytes] = await readTableFile(file.path, file.name, mostBytes, options);
      mostBytes -= bytes;
      parts.push({ name: file.name, table });
    } catch (error) {
      if (!hasCode(error, 'empty_file') || empty.length === files.length - 1) throw error;
      empty.push(file.name);
    }
  }
  const table = stack(name, parts);
  if (empty.length > 0) table.notes.unshift(`These files are empty: ${listNames(empty, 5)}.`);
  return table;
}

function missingFile(access: Access, name: string, path: string): UserError {
  let nearby: string[] = [];
  try {
    nearby = readdirSync(permit(access, dirname(path))).filter((file) => isDataFile(file) && !file.startsWith('.'));
  } catch {
    // The folder is missing or barred too, so there is nothing to suggest.
  }
  const hint = nearby.length > 0 ? `; ${dirname(path)} has ${listNames(nearby, 6)}` : ` (${path})`;
  return new UserError('not_found', `There is no file ${name}. Check the path${hint}.`, {
    value: name,
    choices: nearby,
  });
}

async function selectAgain(access: Access, name: string, path: string, options: ReadOptions): Promise<Source> {
  const saved = await loadSelection(path, name);
  const source = await readSource({ ...access, base: saved.folder }, saved.path, {
    ...saved,
    mostBytes: options.mostBytes,
  });
  if ((await checksumOf(source.files)) !== saved.checksum)
    throw new UserError(
      'unsuitable',
      `${saved.path} has changed since these rows were selected from it. Select them again with read_rows.`,
    );
  const whole = source.table;
  const { chosen } = saved.column ? findTextColumns(whole, saved.column) : evidentTextColumns(whole);
  const textColumns = chosen.length > 0 ? namesOf(whole, chosen) : undefined;
  const filtered = filterRows(whole, saved.where ?? [], saved.date_order);
  const table = withRows(filtered, sortedOrder(filtered, saved.sort ?? []));
  return { ...source, table: { ...table, textColumns }, files: [...source.files, path] };
}

async function readUnsettled(access: Access, name: string, options: ReadOptions): Promise<Source> {
  const path = permitTable(access, name);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    const [folder] = splitGlob(access.base, name) ?? [];
    if (!folder) throw missingFile(access, name, path);
    const matches = await findMatches(access, name);
    return { table: await readMatches(name, matches, options), ...provenanceOf(path, folder, matches) };
  }
  if (stats.isDirectory()) {
    const { files, notes } = await findInFolder(access, path);
    const documents = files.filter((file) => isDocument(file.name));
    checkTotalSize(name, documents, options);
    const table = await readFolder(name, files, options);
    table.notes.push(...notes);
    return { table, ...provenanceOf(path, path, documents) };
  }
  if (!stats.isFile())
    throw new UserError('unsuitable', `${name} is not a regular file. Save its content to a file first.`);
  if (path.endsWith(SELECTION_EXTENSION)) return selectAgain(access, name, path, options);
  checkTotalSize(name, [{ bytes: stats.size }], options);
  const [table] = await readTableFile(path, name, LIMITS.bytes, options);
  return { table, stem: basename(path).replace(/\.\w+(?:\.gz)?$/i, ''), files: [path], origins: originsOf(path) };
}

export async function readSource(access: Access, name: string, options: ReadOptions = {}): Promise<Source> {
  const source = await readUnsettled(access, name, options);
  return { ...source, table: settleConventions(source.table, options) };
}

export function sourceFromTexts(access: Access, texts: readonly string[], stated: Stated = {}): Source {
  const rows = texts.map((text) => [text]);
  checkShape('texts', rows.length, 1);
  checkCells('texts', rows);
  const table = numberRows({ columns: [{ name: 'text' }], rows, textColumns: ['text'], notes: [] });
  return { table: settleConventions(table, stated), stem: 'texts', files: [], origins: [originOfTexts(access)] };
}
