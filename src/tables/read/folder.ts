// A folder of documents as a table, with a row for each.
import { posix } from 'node:path';
import { listNames, UserError } from '../../io/errors.ts';
import { formatOf, isDocument } from '../formats.ts';
import { checkCells, LIMITS } from '../limits.ts';
import { SOURCE_FILE, type Table } from '../table.ts';
import { readBytes } from './bytes.ts';
import { decodeText } from './decode.ts';
import { MAIL_COLUMNS } from './documents.ts';
import { type FileOptions, numberRows, type OpenFile, READERS } from './file.ts';
import type { FoundFile } from './find-files.ts';
import { notesByFile } from './stack.ts';

interface Document {
  text: string;
  /** Under MAIL_COLUMNS. */
  headers?: (string | null)[];
  notes: string[];
}

async function readDocument(file: OpenFile): Promise<Document> {
  const format = formatOf(file.name);
  if (format === 'txt' || format === 'md' || !format || file.bytes.length === 0)
    return decodeText(file.bytes, file.name, file.encoding);
  const { rows, notes } = await READERS[format](file);
  const text = rows.map((row) => row.at(-1)).join(format === 'vtt' ? ' ' : '\n\n');
  return { text, notes, headers: format === 'eml' ? rows[0]?.slice(0, MAIL_COLUMNS.length) : undefined };
}

export async function readFolder(name: string, found: readonly FoundFile[], { encoding }: FileOptions): Promise<Table> {
  const files = found.filter((file) => isDocument(file.name));
  const tables = found.filter((file) => !isDocument(file.name)).map((file) => file.name);
  if (files.length === 0) {
    const nextStep =
      tables.length > 0 ? `Name one of its tables, or use a glob: ${listNames(tables, 8)}` : 'Choose another folder';
    throw new UserError('unsuitable', `${name} has no .txt, .md, .docx, .eml or .vtt files. ${nextStep}.`);
  }
  const documents: (Document & { name: string })[] = [];
  let mostBytes = LIMITS.bytes;
  for (const file of files) {
    const bytes = await readBytes(file.path, file.name, mostBytes);
    const document = await readDocument({ bytes, name: file.name, mostBytes, encoding });
    mostBytes -= Math.max(bytes.length, document.text.length);
    documents.push({ ...document, name: file.name });
  }
  const mailColumns = documents.some(({ headers }) => headers) ? MAIL_COLUMNS : [];
  const rows = documents.map(({ name: file, headers, text }) => [
    file,
    posix.dirname(file).replace(/^\.$/, ''),
    ...(headers ?? mailColumns.map(() => '')),
    text,
  ]);
  checkCells(name, rows);
  return numberRows({
    columns: [
      { name: SOURCE_FILE, role: SOURCE_FILE },
      ...['folder', ...mailColumns, 'text'].map((own) => ({ name: own })),
    ],
    rows,
    textColumns: mailColumns.length > 0 ? ['subject', 'text'] : ['text'],
    notes: [
      ...notesByFile(documents),
      ...(tables.length > 0 ? [`Read the folder's documents, not its tables: ${listNames(tables, 5)}.`] : []),
    ],
  });
}
