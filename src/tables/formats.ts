// The kinds of file that glossa reads, by name alone. The chat's start needs this, so it imports no reader.
import { extname } from 'node:path';

/** In a folder, each of these is one row. */
const DOCUMENT_FORMATS = ['txt', 'md', 'docx', 'eml', 'vtt'] as const;
const TABLE_FORMATS = [
  'csv',
  'tsv',
  'tab',
  'json',
  'jsonl',
  'ndjson',
  'xlsx',
  'xlsm',
  'xls',
  'ods',
  'parquet',
  'mbox',
] as const;
const FORMATS = [...DOCUMENT_FORMATS, ...TABLE_FORMATS, 'text', 'log', 'js'] as const;

export type Format = (typeof FORMATS)[number];

export const SIDECAR_SUFFIX = '.glossa.json';

export function formatOf(path: string): Format | undefined {
  const extension = extname(path.replace(/\.gz$/i, '')).slice(1).toLowerCase();
  return FORMATS.find((format) => format === extension);
}

/** Whether a list of a folder's data should show it. Of scripts, only the parts of a Twitter archive hold rows. */
export function isDataFile(path: string): boolean {
  const format = formatOf(path);
  if (format === 'js') return /(?:^|[\\/])tweets?(?:-part\d+)?\.js$/i.test(path);
  return format !== undefined && !path.endsWith(SIDECAR_SUFFIX);
}

export const isDocument = (path: string): boolean => DOCUMENT_FORMATS.some((format) => format === formatOf(path));
