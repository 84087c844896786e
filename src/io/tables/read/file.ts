import { extname } from 'node:path';
import { UserError } from '../../errors.ts';
import { checkCells, checkShape } from '../limits.ts';
import { applySidecar, readSidecar, type Sidecar } from '../sidecar.ts';
import { isBlank, ownColumn, SOURCE_ROW, type Table, withColumns } from '../table.ts';
import { decodeText, readBytes } from './bytes.ts';
import { readDelimited } from './delimited.ts';
import { readJson } from './json.ts';

interface OpenFile {
  bytes: Buffer;
  name: string;
  mostBytes: number;
  sheet?: string;
  sidecar?: Sidecar;
}

type Reader = (file: OpenFile) => Table | Promise<Table>;

/** Data copied from a chat assistant comes inside a code fence. */
const withoutFence = (text: string): string => text.match(/^```\w*\r?\n(.*\n)```\s*$/s)?.[1] ?? text;

const delimited =
  (delimiter: string): Reader =>
  ({ bytes, name, sidecar }) =>
    readDelimited(withoutFence(decodeText(bytes, name)), name, delimiter, sidecar);

const json =
  (isLines: boolean): Reader =>
  ({ bytes, name, sheet }) =>
    readJson(withoutFence(decodeText(bytes, name)), name, isLines, sheet);

const workbook: Reader = async ({ bytes, name, mostBytes, sheet, sidecar }) =>
  (await import('./xlsx.ts')).readXlsx(bytes, name, mostBytes, sheet, sidecar);

/** A text a line, numbered by its line. Excel's "Unicode Text" is a TSV under this name. */
const plainText: Reader = ({ bytes, name }) => {
  const text = decodeText(bytes, name);
  const lines = text.split(/\r\n|\r|\n/);
  checkShape(name, lines.length - 1, 1);
  const filled = [...lines.keys()].filter((index) => !isBlank(lines[index]));
  const tabbed = filled.filter((index) => /\S\t/.test(lines[index]));
  if (tabbed.length > 1 && tabbed[0] === filled[0] && tabbed.length * 2 > filled.length)
    return readDelimited(text, name, '\t');
  const table = { columns: [{ name: 'text' }], rows: filled.map((index) => [lines[index]]), notes: [] };
  return withColumns(table, [{ role: SOURCE_ROW, values: filled.map((index) => index + 1) }]);
};

const READERS: Record<string, Reader> = {
  csv: delimited(','),
  tsv: delimited('\t'),
  tab: delimited('\t'),
  json: json(false),
  jsonl: json(true),
  ndjson: json(true),
  xlsx: workbook,
  xlsm: workbook,
  parquet: async ({ bytes, name, mostBytes }) => (await import('./parquet.ts')).readParquet(bytes, name, mostBytes),
  txt: plainText,
  text: plainText,
  md: plainText,
  log: plainText,
};

export const DATA_EXTENSIONS = Object.keys(READERS);

export const formatOf = (path: string): string => extname(path.replace(/\.gz$/i, '')).slice(1).toLowerCase();

export function numberRows(table: Table): Table {
  if (ownColumn(table, SOURCE_ROW) >= 0) return table;
  return withColumns(table, [{ role: SOURCE_ROW, values: table.rows.map((_, index) => index + 1) }]);
}

/** Reads one file, and says how many bytes it unpacked to. `name` is what errors call it. */
export async function readTableFile(
  path: string,
  name: string,
  mostBytes: number,
  sheet?: string,
): Promise<[Table, number]> {
  const format = formatOf(path);
  if (!DATA_EXTENSIONS.includes(format)) {
    throw new UserError(
      `${name} is not of a kind that glossa reads. Save it as .csv, .tsv, .xlsx, .json, .jsonl, .parquet or .txt.`,
    );
  }
  const [bytes, sidecar] = await Promise.all([readBytes(path, name, mostBytes), readSidecar(path)]);
  const table = await READERS[format]({ bytes, name, mostBytes, sheet, sidecar });
  checkCells(name, table.rows);
  return [numberRows(applySidecar(table, sidecar)), bytes.length];
}
