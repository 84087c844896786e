import { listNames, UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import { parseDate } from '../dates.ts';
import { isAmbiguousNumber, markShownBy, parseHours, parseNumber, scalePoint } from '../numbers.ts';
import type { Cell, Column } from '../table.ts';
import { addNote, type Conventions, fileOfRow, isBlank, shownCell, type Table } from '../table.ts';

/** Replacing every plain space as well would take most of a filter's time. */
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;

/** Text as people compare it: whatever its case, spacing or apostrophes. */
export const foldText = (text: string): string =>
  text.normalize('NFKC').replace(/[‘’]/g, "'").replace(UNTIDY_SPACE, ' ').trim().toLowerCase();

/** Orders text as a person would, with "item 2" before "item 10". */
export const compareText: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;

export type Values = (number | undefined)[];

/** Reads each cell by the conventions of its own file. */
function readCells(
  table: Table,
  column: number,
  read: (cell: string, conventions: Conventions, place: () => string) => number | undefined,
): Values {
  const { name, conventions } = table.columns[column];
  const fileOf = fileOfRow(table);
  return table.rows.map((row) => {
    const [cell, file] = [row[column], fileOf(row)];
    return cell ? read(cell, conventions?.[file] ?? {}, () => `"${name}"${file && ` of ${file}`}`) : undefined;
  });
}

export function datesOf(table: Table, column: number): Values {
  const { name, conventions = {} } = table.columns[column];
  const mixed = Object.values(conventions).find(({ isMixed }) => isMixed);
  if (mixed?.order)
    addNote(
      table,
      `"${name}" mixes day-first and month-first dates. All were read as ${mixed.order}, so some may be in the wrong month.`,
    );
  return readCells(table, column, (cell, { order, isMixed }, place) =>
    parseDate(cell, order, () => `${place()}${isMixed ? ', which mixes both orders' : ''}`),
  );
}

/** A cell as an answer: a tick box's option, or else what the file shows. */
export const answerIn = (column: Column, cell: Cell): string =>
  column.option && !isBlank(cell) ? column.option : shownCell(column, cell);

export const hoursOf = (table: Table, column: number): Values => readCells(table, column, parseHours);

export function numbersOf(table: Table, column: number): Values {
  const { literal, role } = table.columns[column];
  let hasNoted = false;
  return readCells(table, column, (cell, { mark, isMarkStated, isMarkGuessed }, place) => {
    if (isMarkStated && (markShownBy([cell]) ?? mark) !== mark) return undefined;
    const value = parseNumber(cell, mark ?? '.') ?? scalePoint(cell);
    const isOpen = !literal && !role && (!mark || (isMarkGuessed && !hasNoted)) && isAmbiguousNumber(cell);
    if (!isOpen) return value;
    if (!mark) {
      throw new UserError(
        'ambiguous',
        `In ${place()}, ${cell} could be ${parseNumber(cell, '.')} or ${parseNumber(cell, ',')}. ` +
          'Set decimal_mark to "." or "," in read_rows.',
        { argument: 'decimal_mark', value: cell, choices: ['.', ','] },
      );
    }
    addNote(table, `In ${place()}, ${cell} was read as ${value}. If that is wrong, set decimal_mark in read_rows.`);
    hasNoted = true;
    return value;
  });
}

/** Counts, in a note, the filled cells that gave no value. `fate` says what became of them. */
export function noteUnreadable(table: Table, column: number, values: Values, kind: string, fate: string): void {
  const unreadable = table.rows.filter((row, index) => values[index] === undefined && !isBlank(row[column]));
  if (unreadable.length === 0) return;
  const cells = countOf(unreadable.length, 'cell');
  const examples = listNames([...new Set(unreadable.slice(0, 100).map((row) => row[column] ?? ''))].slice(0, 2));
  addNote(table, `${cells} of "${table.columns[column].name}" could not be read as ${kind} (${examples}): ${fate}.`);
}
