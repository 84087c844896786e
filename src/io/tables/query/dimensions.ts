// What each row answers in a column that rows are grouped by.
import { UserError } from '../../errors.ts';
import { evidentDateColumn, findColumn } from '../columns.ts';
import { type DateOrder, looksLikeDate, numberAsDate, type Period, parseDates, periodName } from '../dates.ts';
import { isMissing, profileColumn } from '../profile.ts';
import { cellsOf, isBlank, type Table } from '../table.ts';
import { foldText } from './values.ts';

export interface Grouping {
  groupBy: readonly string[];
  period?: Period;
  split?: string;
  dateOrder?: DateOrder;
}

export interface Dimension {
  column: number;
  name: string;
  /** Each row's answers: none for a blank, several for tick boxes. */
  answers: string[][];
  /** Periods and numbers are listed in their own order, other answers by count. */
  isOrdered: boolean;
}

/** A JSON list of strings, or of objects with names, as GitHub's labels are. */
function listItems(cell: string): string[] | undefined {
  if (!cell.startsWith('[')) return undefined;
  try {
    const items: ({ name?: unknown } | null)[] = JSON.parse(cell);
    return items
      .map((item) => item?.name ?? item)
      .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
  } catch {
    return undefined;
  }
}

/** A separator inside brackets belongs to its option: "Price (fees, tax)". */
function splitAnswers(cell: string, separator: string): string[] {
  const parts: string[] = [];
  for (const part of cell.split(separator)) {
    const isInsideBrackets = /\([^()]{0,200}$/.test(parts.at(-1) ?? '') && cell.includes(')');
    parts.push(isInsideBrackets ? parts.pop() + separator + part : part);
  }
  return parts;
}

function tickedAnswers(cells: readonly string[], split: string): string[][] {
  const isPresent = (mark: string): boolean => cells.some((cell) => cell.includes(mark));
  const separator = /^(?:auto|true)$/.test(split) ? ([';', '|', '\n'].find(isPresent) ?? ',') : split.trim() || split;
  return cells.map((cell) => listItems(cell) ?? splitAnswers(cell, separator));
}

/** A box that was ticked with others in one row comes first or alone in another. "Lyon, France" never does. */
function looksTicked(answers: readonly string[][]): boolean {
  const firsts = new Set(answers.map((parts) => foldText(parts[0] ?? '')));
  return answers.some((parts) => parts.slice(1).some((part) => firsts.has(foldText(part))));
}

/** Gives answers that differ only in case or spacing their commonest spelling, once a row. */
function unifySpellings(answers: readonly string[][]): string[][] {
  const counts = new Map<string, number>();
  for (const answer of answers.flat()) counts.set(answer.trim(), (counts.get(answer.trim()) ?? 0) + 1);
  const rarestFirst = [...counts].sort((a, b) => a[1] - b[1] || (a[0] < b[0] ? 1 : -1));
  const spellings = new Map(rarestFirst.map(([answer]) => [foldText(answer), answer]));
  return answers.map((row) => [
    ...new Set(row.filter((answer) => !isBlank(answer)).map((answer) => spellings.get(foldText(answer)) ?? answer)),
  ]);
}

function holdsDates(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => !isMissing(cell));
  return filled.filter((cell) => looksLikeDate(cell) || numberAsDate(cell) !== undefined).length * 2 > filled.length;
}

/** `whole` is the table before any filter: it may show which way round the selected rows' dates are. */
export function dimensionsOf(table: Table, whole: Table, { groupBy, period, split, dateOrder }: Grouping): Dimension[] {
  const columns = groupBy.map((name) => findColumn(table, name));
  let dated = period ? columns.find((column) => holdsDates(cellsOf(whole, column))) : undefined;
  if (period && dated === undefined) {
    if (columns.length === 2)
      throw new UserError('period needs dates, and neither group_by column holds any. Put a date column there.');
    dated = evidentDateColumn(whole);
    columns.push(dated);
  }

  const dimensions = columns.map((column): Dimension => {
    const { name } = table.columns[column];
    const cells = cellsOf(table, column);
    if (!period || column !== dated) {
      return { column, name, answers: cells.map((cell) => [cell]), isOrdered: profileColumn(cells).kind === 'number' };
    }
    const { order } = parseDates(name, cellsOf(whole, column), dateOrder);
    const { values } = parseDates(name, cells, order);
    const unreadable = cells.filter((cell, row) => !isBlank(cell) && values[row] === undefined);
    if (unreadable.length > 0) {
      table.notes.push(
        `${unreadable.length} cells of "${name}" are not dates, such as "${unreadable[0].slice(0, 40)}", and count as blank.`,
      );
    }
    return {
      column,
      name,
      answers: values.map((moment) => (moment === undefined ? [] : [periodName(moment, period)])),
      isOrdered: true,
    };
  });

  if (split) {
    const splittable = dimensions
      .filter(({ column }) => column !== dated && !table.columns[column].role)
      .map((dimension) => ({ dimension, answers: tickedAnswers(cellsOf(table, dimension.column), split) }));
    const ticked = splittable.filter(({ answers }) => looksTicked(answers));
    for (const { dimension, answers } of ticked.length > 0 ? ticked : splittable) dimension.answers = answers;
  }
  return dimensions.map((dimension) => ({ ...dimension, answers: unifySpellings(dimension.answers) }));
}
