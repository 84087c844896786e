import Papa from 'papaparse';
import { UserError } from '../../io/errors.ts';
import { checkShape } from '../limits.ts';
import { profileColumn } from '../profile.ts';
import { describesHeader, type Sidecar } from '../sidecar.ts';
import type { Table } from '../table.ts';
import { chooseDelimiter, commonest, NO_DELIMITER } from './delimiter.ts';
import { gridToTable } from './grid.ts';

interface Parsed {
  grid: string[][];
  /** Where each row starts in the text. */
  offsets: number[];
  brokenAt?: number;
}

/** Rows end in \n, \r\n or a mix of the two. Only a file with neither is read as ending them in \r. */
function parse(text: string, delimiter: string, name: string): Parsed {
  const parsed: Parsed = { grid: [], offsets: [] };
  const newline = /^[^\r\n]*\r(?![\r\n])/.test(text) && !/^[^"]*\n/.test(text) ? '\r' : '\n';
  let offset = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline,
    fastMode: false,
    step({ data: cells, errors, meta }, parser) {
      if (errors.length > 0) {
        parsed.brokenAt = offset;
        parser.abort();
        return;
      }
      const last = cells.length - 1;
      if (!/"\s*$/.test(text.slice(Math.max(offset, meta.cursor - 4), meta.cursor))) {
        cells[last] = cells[last].replace(/\r{1,2}$/, '');
      }
      parsed.grid.push(cells);
      parsed.offsets.push(offset);
      offset = meta.cursor;
      checkShape(name, parsed.grid.length - 2, cells.length);
    },
  });
  return parsed;
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n|\r|\n/).length;

function strayQuote(name: string, line: number): UserError {
  return new UserError(
    'unreadable',
    `A stray quote mark in the row at line ${line} of ${name} would swallow what follows it. Remove it, or put that cell in quotes and double its own ("").`,
  );
}

/** Many exports, TSV above all, never quote: their quote marks are text. That shows in rows of equal width. */
function parseUnquoted(text: string, delimiter: string): string[][] | undefined {
  const grid = text.split(/\r\n|\r|\n/).map((line) => line.split(delimiter));
  const widths = new Set(grid.filter((row) => row.join('') !== '').map((row) => row.length));
  const unwrap = (cell: string): string =>
    /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
  return widths.size === 1 ? grid.map((row) => row.map(unwrap)) : undefined;
}

/**
 * Two stray quotes make a valid cell of all the rows between them. This finds a cell whose lines each have a
 * row's width, and tells whether their ids, numbers, dates or categories prove them to be rows.
 */
function findSwallowedRows(grid: string[][], delimiter: string): { row: number; isCertain: boolean } | undefined {
  const width = commonest(grid.slice(0, 200).map((cells) => cells.length)) ?? 0;
  const suspects = grid.flatMap((cells, row) => {
    if (!cells.some((cell) => cell.includes('\n'))) return [];
    const lines = cells.join(delimiter).split(/\r?\n/).filter(Boolean);
    const inner = lines.map((line) => line.split(delimiter));
    return inner.length > 1 && inner.every((fields) => fields.length >= width) ? [{ row, inner }] : [];
  });
  if (suspects.length === 0) return undefined;
  const telling = Array.from({ length: width }, (_, column) => ({
    column,
    ...profileColumn(grid.slice(1).map((cells) => cells[column] ?? '')),
  })).filter(({ kind }) => kind !== 'text' && kind !== 'empty');
  const isRow = (fields: string[]): boolean =>
    telling.every(({ column, fits }) =>
      [fields[column], fields[fields.length - width + column]].some((field) => field === '' || fits(field)),
    );
  if (telling.length > 0) {
    const certain = suspects.find(({ inner }) => inner.every(isRow));
    return certain && { row: certain.row, isCertain: true };
  }
  // Line breaks in many cells are the file's habit, not an accident.
  return suspects.length <= 2 ? { row: suspects[0].row, isCertain: false } : undefined;
}

/** Mends a row that is too long because the commas of a sentence were not quoted. */
function rejoinSentences(grid: string[][], delimiter: string): string[][] {
  const isProse = (cell: string): boolean => cell.startsWith(' ');
  const width =
    commonest(
      grid.slice(0, 200).flatMap((cells) => (cells.length > 1 && !cells.some(isProse) ? [cells.length] : [])),
    ) ?? Infinity;
  return grid.map((cells) => {
    if (cells.length <= width) return cells;
    const joined: string[] = [];
    for (const cell of cells) joined.push(joined.length > 0 && isProse(cell) ? joined.pop() + delimiter + cell : cell);
    return joined.length === width ? joined : cells;
  });
}

export function readDelimited(content: string, name: string, expected: string, sidecar?: Sidecar): Table {
  const [hint = '', stated] = content.match(/^"?sep=(.)"?\r?\n/i) ?? [];
  let text = content.slice(hint.length);
  const ownHeader = parse(text.slice(0, text.indexOf('\n') + 1), expected, name).grid[0] ?? [];
  const isOwn = describesHeader(sidecar, ownHeader);
  const delimiter = isOwn ? expected : (stated ?? chooseDelimiter(text, expected));
  if (delimiter === NO_DELIMITER) text = text.replaceAll(NO_DELIMITER, ' ');
  // Typed by hand as `a, "b, c"`: the space after each comma is not part of a cell.
  if (!isOwn && /^[^\n,]+(?:, [^\n,]+)+\n/.test(text) && delimiter === ',') {
    text = text.replace(/("(?:[^"]|"")*")|, /g, (_, quoted?: string) => quoted ?? ',');
  }

  const { grid, offsets, brokenAt } = parse(text, delimiter, name);
  const toTable = (cells: string[][]): Table =>
    gridToTable(cells, name, sidecar, () => (delimiter === ';' ? { conventions: { '': { usualMark: ',' } } } : {}));
  if (brokenAt === undefined && isOwn) return toTable(grid);
  const swallowed = brokenAt === undefined ? findSwallowedRows(grid, delimiter) : undefined;
  if (brokenAt !== undefined || swallowed?.isCertain) {
    const unquoted =
      delimiter === NO_DELIMITER && /^"[^"\n]*\n[^"]*"\r?$/m.test(text) ? undefined : parseUnquoted(text, delimiter);
    if (unquoted) return toTable(unquoted);
    throw strayQuote(name, lineAt(text, brokenAt ?? offsets[swallowed?.row ?? 0]));
  }
  const table = toTable(rejoinSentences(grid, delimiter));
  if (swallowed) {
    table.notes.push(
      `The quoted cell at line ${lineAt(text, offsets[swallowed.row])} spans several lines and was read as one row. ` +
        'If those are separate rows, remove its opening quote mark.',
    );
  }
  return table;
}
