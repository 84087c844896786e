import { isUtf8 } from 'node:buffer';
import { UserError } from '../../io/errors.ts';
import { sha256 } from '../../io/hash.ts';
import { bytesOfTexts, Kept, type Key } from '../../io/kept.ts';
import { type Format, formatOf } from '../formats.ts';
import { checkCells, checkShape } from '../limits.ts';
import { applySidecar, readSidecar, type Sidecar } from '../sidecar.ts';
import { isBlank, ownColumn, SOURCE_ROW, type Table, withColumns } from '../table.ts';
import { readBytes } from './bytes.ts';
import { decodeText } from './decode.ts';
import { readDelimited } from './delimited.ts';
import { readCaptions, readMail, readWord } from './documents.ts';
import { readJson } from './json.ts';

const LEAST_BYTES_KEPT = 500_000;

export interface FileOptions {
  sheet?: string;
  /** Read in place of the first large sheet, if a workbook has it and `sheet` names none. */
  likelySheet?: string;
  encoding?: string;
}

export interface OpenFile extends FileOptions {
  bytes: Buffer;
  /** What errors call it. */
  name: string;
  mostBytes: number;
  sidecar?: Sidecar;
}

type Reader = (file: OpenFile) => Promise<Table>;

function refuseEmpty({ name, sidecar }: OpenFile): Table {
  // glossa's own JSON Lines with no rows.
  if (sidecar) return { columns: [], rows: [], notes: [] };
  throw new UserError('empty_file', `${name} is empty. Export it again, or choose another file.`);
}

/** Data copied from a chat assistant comes inside a code fence. */
const withoutFence = (text: string): string => text.match(/^```\w*\r?\n(.*\n)```\s*$/s)?.[1] ?? text;

const fromText =
  (read: (text: string, file: OpenFile) => Table | Promise<Table>): Reader =>
  async (file) => {
    const { text, notes } = await decodeText(file.bytes, file.name, file.encoding);
    const table = /\S/.test(text) ? await read(text, file) : refuseEmpty(file);
    return { ...table, notes: [...notes, ...table.notes] };
  };

const fromBytes =
  (read: Reader): Reader =>
  async (file) => {
    const table = file.bytes.length > 0 ? await read(file) : refuseEmpty(file);
    if (file.encoding) table.notes.push('This kind of file names its own encoding, so encoding was not used.');
    return table;
  };

const delimited = (delimiter: string): Reader =>
  fromText((text, { name, sidecar }) => readDelimited(withoutFence(text), name, delimiter, sidecar));

const json = (isLines: boolean): Reader =>
  fromText((text, { name, sheet }) => readJson(withoutFence(text), name, isLines, sheet));

/** A Twitter archive is JSON behind an assignment. */
const script = fromText((text, { name, sheet }) => {
  const [assignment] = text.match(/^\s*(?:(?:var|let|const) )?[\w$.]+\s*=(?=\s*[[{])/) ?? [];
  if (!assignment) throw new UserError('unreadable', `${name} is a program, not data. Choose a table or a text file.`);
  return readJson(text.slice(assignment.length), name, false, sheet);
});

const workbook = fromBytes(async ({ bytes, name, mostBytes, sheet, likelySheet, sidecar }) =>
  (await import('./workbook.ts')).readWorkbook(bytes, name, mostBytes, { sheet, likelySheet }, sidecar),
);

/** Many a site's "Excel export" is tab-separated text under this name. */
const oldWorkbook: Reader = (file) =>
  (/^(?:\xd0\xcf|PK|(?:\xef\xbb\xbf)?\s*<)/.test(file.bytes.toString('latin1', 0, 64)) ? workbook : delimited('\t'))(
    file,
  );

/** A text a line, numbered by its line. Excel's "Unicode Text" is a TSV under this name. */
const plainText = fromText((text, { name }) => {
  const lines = text.split(/\r\n|\r|\n/);
  checkShape(name, lines.length - 1, 1);
  const filled = [...lines.keys()].filter((index) => !isBlank(lines[index]));
  const tabbed = filled.filter((index) => /\S\t/.test(lines[index]));
  if (tabbed.length > 1 && tabbed[0] === filled[0] && tabbed.length * 2 > filled.length)
    return readDelimited(text, name, '\t');
  const table = { columns: [{ name: 'text' }], rows: filled.map((index) => [lines[index]]), notes: [] };
  return withColumns(table, [{ role: SOURCE_ROW, values: filled.map((index) => index + 1) }]);
});

const mail = fromBytes(({ bytes, name }) => readMail(bytes, name));

export const READERS: Record<Format, Reader> = {
  csv: delimited(','),
  tsv: delimited('\t'),
  tab: delimited('\t'),
  json: json(false),
  jsonl: json(true),
  ndjson: json(true),
  js: script,
  xlsx: workbook,
  xlsm: workbook,
  xls: oldWorkbook,
  ods: workbook,
  parquet: fromBytes(async ({ bytes, name, mostBytes }) =>
    (await import('./parquet.ts')).readParquet(bytes, name, mostBytes),
  ),
  mbox: mail,
  eml: mail,
  docx: fromBytes(({ bytes, name, mostBytes }) => readWord(bytes, name, mostBytes)),
  vtt: fromText((text, { name }) => readCaptions(text, name)),
  txt: plainText,
  text: plainText,
  md: plainText,
  log: plainText,
};

export function numberRows(table: Table): Table {
  if (ownColumn(table, SOURCE_ROW) >= 0) return table;
  return withColumns(table, [{ role: SOURCE_ROW, values: table.rows.map((_, index) => index + 1) }]);
}

async function toTable(format: Format, file: OpenFile): Promise<Table> {
  // An encoding is stated for the user's own file. What glossa wrote from it is UTF-8.
  const isOwn = file.sidecar && isUtf8(file.bytes);
  const table = await READERS[format](isOwn ? { ...file, encoding: undefined } : file);
  checkCells(file.name, table.rows);
  return numberRows(applySidecar(table, file.sidecar));
}

const tables = new Kept<Table>();

function keep(key: Key, table: Table): Table {
  const bytes = table.rows.reduce((sum, row) => sum + bytesOfTexts(row), 0);
  // A folder's many small files are quick to read, and would push out what is not.
  return bytes < LEAST_BYTES_KEPT ? table : tables.set(key, table, bytes);
}

/** Reads one file, and says how many bytes it unpacked to. `name` is what errors call it. */
export async function readTableFile(
  path: string,
  name: string,
  mostBytes: number,
  { sheet, likelySheet, encoding }: FileOptions,
): Promise<[Table, number]> {
  const format = formatOf(path);
  if (!format) {
    throw new UserError(
      'unreadable',
      `${name} is not of a kind that glossa reads. Save it as .csv, .tsv, .xlsx, .json, .jsonl, .parquet, .docx or .txt.`,
    );
  }
  const [bytes, sidecar] = await Promise.all([readBytes(path, name, mostBytes), readSidecar(path)]);
  const key = [path, name, mostBytes, sheet, likelySheet, encoding, JSON.stringify(sidecar), sha256(bytes)];
  const table =
    tables.get(key) ??
    keep(key, await toTable(format, { bytes, name, mostBytes, sheet, likelySheet, encoding, sidecar }));
  // Each call adds its own notes.
  return [{ ...table, notes: [...table.notes] }, bytes.length];
}
