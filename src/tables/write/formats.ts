import { isAscii } from 'node:buffer';
import Papa from 'papaparse';
import { UserError } from '../../io/errors.ts';
import { markdownTable } from '../../io/markdown.ts';
import { escapeFormula } from '../formulas.ts';
import type { Cell, Table } from '../table.ts';

export interface OutputFormat {
  serialize(table: Table): Promise<Buffer>;
  escapesFormulas?: boolean;
}

export const EXCEL = { rows: 1_048_575, cellLength: 32_767 };
const ROWS_PER_CHUNK = 10_000;

const headerOf = (table: Table): string[] => table.columns.map(({ name }) => name);

/** In chunks, since a whole table may be longer than a string can be. */
function joinChunks(rows: readonly Cell[][], serialize: (chunk: Cell[][]) => string): Buffer {
  const chunks: Buffer[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_CHUNK) {
    chunks.push(Buffer.from(serialize(rows.slice(start, start + ROWS_PER_CHUNK))));
  }
  return Buffer.concat(chunks);
}

const delimited = (delimiter: string): OutputFormat => ({
  escapesFormulas: true,
  async serialize(table) {
    const rows = [headerOf(table), ...table.rows];
    const content = joinChunks(rows, (chunk) => {
      const escaped = chunk.map((row) => row.map((cell) => escapeFormula(cell ?? '')));
      // Quoted, a cell stays whole in a spreadsheet that splits on another delimiter.
      return `${Papa.unparse(escaped, { delimiter, newline: '\n', quotes: (cell: string) => /[;\t]/.test(cell) })}\n`;
    });
    // Excel takes a file for UTF-8 only if it has a byte-order mark. Plain ASCII needs none.
    return isAscii(content) ? content : Buffer.concat([Buffer.from('\ufeff'), content]);
  },
});

function isLiteral(cell: string): boolean {
  try {
    return typeof JSON.parse(cell) !== 'string' && !/[\r\n]/.test(cell);
  } catch {
    return false;
  }
}

const jsonLines: OutputFormat = {
  async serialize({ columns, rows }) {
    const field = (cell: Cell, index: number): string => {
      const { name, literal } = columns[index];
      const value = literal && (!cell || isLiteral(cell)) ? cell || 'null' : JSON.stringify(cell);
      return `${JSON.stringify(name)}:${value}`;
    };
    return joinChunks(rows, (chunk) => chunk.map((row) => `{${row.map(field).join(',')}}\n`).join(''));
  },
};

/** XML cannot hold control characters, so XLSX spells them _x000D_, and must then escape text that looks so. */
export const escapeForXlsx = (cell: string): string =>
  cell.replace(
    /[^\P{Cc}\n\t]|[\ufffd-\uffff]|_(?=x[0-9a-f]{4})/giu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

const workbook: OutputFormat = {
  async serialize(table) {
    const tooLong = table.rows.findIndex((row) => row.some((cell) => cell && cell.length > EXCEL.cellLength));
    if (tooLong >= 0 || table.rows.length > EXCEL.rows) {
      const cause =
        tooLong >= 0
          ? `row ${tooLong + 1} has a cell over ${EXCEL.cellLength} characters`
          : `there are over ${EXCEL.rows} rows`;
      throw new UserError(
        'over_limit',
        `Excel cannot hold this table: ${cause}. Give out the extension .csv or .jsonl.`,
      );
    }
    const writeExcelFile = (await import('write-excel-file/node')).default;
    const cells = [headerOf(table), ...table.rows].map((row) =>
      row.map((cell) => (cell ? { type: String, value: escapeForXlsx(cell) } : null)),
    );
    return writeExcelFile(cells, { stickyRowsCount: 1 }).toBuffer();
  },
};

export const TABLE_FORMATS: Record<string, OutputFormat> = {
  '.csv': delimited(','),
  '.tsv': delimited('\t'),
  '.xlsx': workbook,
  '.jsonl': jsonLines,
  '.ndjson': jsonLines,
};

export const SUMMARY_FORMATS: Record<string, OutputFormat> = {
  ...TABLE_FORMATS,
  '.md': { serialize: async (table) => Buffer.from(`${markdownTable(headerOf(table), table.rows)}\n`) },
};
