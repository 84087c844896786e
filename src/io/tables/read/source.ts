// From what the user points at (a file, a glob, a folder or a list of texts) to one table.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, sep } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { type Access, permit, resolvePath } from '../../access.ts';
import { listNames, UserError } from '../../errors.ts';
import { foldName } from '../columns.ts';
import { checkCells, checkShape, LIMITS, tooLarge } from '../limits.ts';
import { SIDECAR_SUFFIX } from '../sidecar.ts';
import { type Column, SOURCE_FILE, type Table, withColumns } from '../table.ts';
import { decodeText, readBytes } from './bytes.ts';
import { DATA_EXTENSIONS, formatOf, numberRows, readTableFile } from './file.ts';

export interface Source {
  table: Table;
  /** A word for it, to name results by. */
  stem: string;
  /** The files that were read, which no output may replace. */
  files: string[];
}

export interface FoundFile {
  path: string;
  /** Relative to the folder or the fixed part of the glob, with forward slashes. */
  name: string;
  bytes: number;
}

const DOCUMENT_FORMATS = ['txt', 'md'];

export const isDocument = ({ name }: FoundFile): boolean => DOCUMENT_FORMATS.includes(formatOf(name));

/** The data files under a folder that match a pattern, in order of name. */
export async function findFiles(access: Access, folder: string, pattern = '**/*'): Promise<FoundFile[]> {
  const names = await glob(pattern, {
    cwd: folder,
    ignore: ['**/node_modules', `**/*${SIDECAR_SUFFIX}`, '**/~$*'],
    expandDirectories: false,
  });
  const readable = names.filter((name) => DATA_EXTENSIONS.includes(formatOf(name))).sort();
  if (readable.length > LIMITS.files) {
    throw new UserError(`${folder} has more than the limit of ${LIMITS.files} files. Choose a folder inside it.`);
  }
  return readable.map((name) => {
    const path = permit(access, join(folder, name));
    return { path, name, bytes: statSync(path).size };
  });
}

function checkTotalSize(name: string, files: readonly { bytes: number }[]): void {
  if (files.reduce((sum, file) => sum + file.bytes, 0) > LIMITS.bytes) throw tooLarge(name);
}

async function readFolder(name: string, found: readonly FoundFile[]): Promise<Omit<Source, 'stem'>> {
  const documents = found.filter(isDocument);
  const tables = found.filter((file) => !isDocument(file)).map((file) => file.name);
  if (documents.length === 0) {
    const nextStep =
      tables.length > 0 ? `Name one of its tables, or use a glob: ${listNames(tables, 8)}` : 'Choose another folder';
    throw new UserError(`${name} has no .txt or .md files. ${nextStep}.`);
  }
  checkTotalSize(name, documents);
  const rows: string[][] = [];
  let mostBytes = LIMITS.bytes;
  for (const file of documents) {
    const bytes = await readBytes(file.path, file.name, mostBytes);
    mostBytes -= bytes.length;
    rows.push([file.name, posix.dirname(file.name).replace(/^\.$/, ''), decodeText(bytes, file.name)]);
  }
  checkCells(name, rows);
  const table: Table = {
    columns: [{ name: SOURCE_FILE, role: SOURCE_FILE }, { name: 'folder' }, { name: 'text' }],
    rows,
    textColumns: ['text'],
    notes: tables.length > 0 ? [`Read the folder's .txt and .md files, not its tables: ${listNames(tables, 5)}.`] : [],
  };
  return { table: numberRows(table), files: documents.map(({ path }) => path) };
}

/** Stacks tables, matching their columns by name in any case. */
function stack(name: string, parts: readonly Table[]): Table {
  const merged = new Map<string, Column>();
  const keysByPart = parts.map(({ columns }) => {
    const keys: string[] = [];
    for (const column of columns) {
      let key = column.role ? `\0${column.role}` : foldName(column.name);
      while (keys.includes(key)) key += '\0';
      keys.push(key);
      const seen = merged.get(key) ?? column;
      merged.set(key, { ...seen, literal: seen.literal && column.literal });
    }
    return keys;
  });
  const order = [...merged].sort(([, a], [, b]) => Number(Boolean(a.role)) - Number(Boolean(b.role)));
  checkShape(
    name,
    parts.reduce((sum, part) => sum + part.rows.length, 0),
    order.length,
  );
  const userNames = new Set(order.flatMap(([, column]) => (column.role ? [] : [column.name])));
  return {
    columns: order.map(([, column]) =>
      column.role && userNames.has(column.name) ? { ...column, name: `glossa_${column.name}` } : column,
    ),
    rows: parts.flatMap((part, index) => {
      const positions = order.map(([key]) => keysByPart[index].indexOf(key));
      return part.rows.map((row) => positions.map((position) => row[position] ?? null));
    }),
    textColumns: parts[0].textColumns,
    notes: [...new Set(parts.flatMap((part) => part.notes))].slice(0, 5),
  };
}

async function readMatches(name: string, files: readonly FoundFile[], sheet?: string): Promise<Omit<Source, 'stem'>> {
  if (files.length === 0) throw new UserError(`No data file matches ${name}. Check the pattern.`);
  checkTotalSize(name, files);
  const parts: Table[] = [];
  let mostBytes = LIMITS.bytes;
  for (const file of files) {
    const [table, bytes] = await readTableFile(file.path, file.name, mostBytes, sheet);
    mostBytes -= bytes;
    const isTraced = table.columns.some(({ role }) => role === SOURCE_FILE);
    parts.push(isTraced ? table : withColumns(table, [{ role: SOURCE_FILE, values: table.rows.map(() => file.name) }]));
  }
  return { table: stack(name, parts), files: files.map(({ path }) => path) };
}

function missingFile(access: Access, name: string, path: string): UserError {
  let nearby: string[] = [];
  try {
    nearby = readdirSync(permit(access, dirname(path))).filter(
      (file) => DATA_EXTENSIONS.includes(formatOf(file)) && !file.startsWith('.') && !file.endsWith(SIDECAR_SUFFIX),
    );
  } catch {
    // The folder is missing or barred too, so there is nothing to suggest.
  }
  const hint = nearby.length > 0 ? `; ${dirname(path)} has ${listNames(nearby, 6)}` : ` (${path})`;
  return new UserError(`There is no file ${name}. Check the path${hint}.`);
}

/** A glob's leading folder, and the pattern below it. Undefined for a path with no wildcard. */
export function splitGlob(base: string, name: string): [folder: string, pattern: string] | undefined {
  const steps = name.replaceAll(sep, '/').split('/');
  const first = steps.findIndex((step) => /[*?[{]/.test(step) && isDynamicPattern(step));
  if (first < 0) return undefined;
  return [
    resolvePath(
      base,
      steps
        .slice(0, first)
        .map((step) => `${step}/`)
        .join(''),
    ),
    steps.slice(first).join('/'),
  ];
}

export async function readSource(access: Access, name: string, sheet?: string): Promise<Source> {
  const stats = statSync(resolvePath(access.base, name), { throwIfNoEntry: false });
  const [folder, pattern] = (!stats && splitGlob(access.base, name)) || [];
  if (folder) {
    permit(access, name);
    return { ...(await readMatches(name, await findFiles(access, folder, pattern), sheet)), stem: basename(folder) };
  }
  const path = permit(access, name);
  if (!stats) throw missingFile(access, name, path);
  if (stats.isDirectory()) return { ...(await readFolder(name, await findFiles(access, path))), stem: basename(path) };
  if (!stats.isFile()) throw new UserError(`${name} is not a regular file. Save its content to a file first.`);
  checkTotalSize(name, [{ bytes: stats.size }]);
  const [table] = await readTableFile(path, name, LIMITS.bytes, sheet);
  return { table, stem: basename(path).replace(/\.\w+(?:\.gz)?$/i, ''), files: [path] };
}

export function sourceFromTexts(texts: readonly string[]): Source {
  const rows = texts.map((text) => [text]);
  checkShape('texts', rows.length, 1);
  checkCells('texts', rows);
  return {
    table: numberRows({ columns: [{ name: 'text' }], rows, textColumns: ['text'], notes: [] }),
    stem: 'texts',
    files: [],
  };
}
