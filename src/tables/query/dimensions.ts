// What each row answers in a column that rows are grouped by.

import { UserError } from '../../io/errors.ts';
import { commonestSpellings } from '../../text/spellings.ts';
import { evidentDateColumn, findColumns } from '../columns.ts';
import { looksLikeDate, numberAsDate, type Period, periodName } from '../dates.ts';
import { isJoined, listItems, listsIn, looksTicked, splitItems, tickedAnswers } from '../lists.ts';
import { isMissing, profileColumn } from '../profile.ts';
import { type Cell, cellsOf, isBlank, type Table } from '../table.ts';
import { answerIn, datesOf, foldText, noteUnreadable } from './values.ts';

export interface Grouping {
  groupBy: readonly string[];
  period?: Period;
  split?: string;
}

export interface Dimension {
  column: number;
  name: string;
  /** Each row's answers: none for a blank, several for tick boxes. */
  answers: string[][];
  /** Periods and numbers are listed in their own order, other answers by count. */
  isOrdered: boolean;
  isDated?: boolean;
  /** Whether a row with no answers still answered, as one that was read and has no topic did. */
  answeredNone?(row: number): boolean;
}

/** "Yes." is "yes", and 4.0 is 4. */
export const foldAnswer = (answer: string): string => foldText(answer).replace(/(?<=\p{L})\.$|(?<=^-?\d+)\.0$/u, '');

/** Gives answers that differ only so their commonest spelling, once a row. */
function unifyAnswers(answers: readonly string[][]): string[][] {
  const given = answers.map((row) => row.map((answer) => answer.trim()).filter(Boolean));
  const spellings = commonestSpellings(given.flat(), foldAnswer, 'capitals');
  return given.map((row) => [...new Set(row.map((answer) => spellings.get(answer) ?? answer))]);
}

function holdsDates(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => !isMissing(cell));
  return filled.filter((cell) => looksLikeDate(cell) || numberAsDate(cell) !== undefined).length * 2 > filled.length;
}

function periodDimension(table: Table, column: number, period: Period): Dimension {
  const moments = datesOf(table, column);
  noteUnreadable(table, column, moments, 'a date', 'counted as blank');
  return {
    column,
    name: table.columns[column].name,
    answers: moments.map((moment) => (moment === undefined ? [] : [periodName(moment, period)])),
    isOrdered: true,
    isDated: true,
  };
}

/** A list of columns, or a list in a cell, gives a row several answers. */
function answerDimension(table: Table, columns: readonly number[]): Dimension {
  const [column] = columns;
  const { name, list = name, literal, option, tool } = table.columns[column];
  const isList = isJoined(table.columns[column]);
  const kind = option || isList ? undefined : profileColumn(cellsOf(table, column)).kind;
  // Dates in this form sort as text, so a column of months is in order without a period.
  const isDated = kind === 'date' && cellsOf(table, column).every((cell) => isBlank(cell) || /^\d{4}-\d\d/.test(cell));
  const isOrdered = isDated || kind === 'number';
  const holdsLists = literal || cellsOf(table, column).every((cell) => isBlank(cell) || listItems(cell));
  const answersIn = (row: readonly Cell[], member: number): string[] => {
    const cell = answerIn(table.columns[member], row[member]);
    return isList ? splitItems(cell) : (holdsLists && listItems(cell)) || [cell];
  };
  const answers = table.rows.map((row) => columns.flatMap((member) => answersIn(row, member)));
  const siblings = [...table.columns.keys()].filter((other) => isList && tool && table.columns[other].tool === tool);
  const answeredNone = (row: number): boolean => siblings.some((other) => !isBlank(table.rows[row][other]));
  return { column, name: columns.length > 1 ? list : name, answers, isOrdered, isDated, answeredNone };
}

/** A column's answers as categories. Cells that look like tick boxes' answers are split without being asked. */
export function categoriesOf(table: Table, columns: readonly number[]): Dimension {
  const dimension = answerDimension(table, columns);
  const isPlain = columns.length === 1 && !table.columns[columns[0]].role;
  const lists = isPlain ? listsIn(table, columns).map((own) => own ?? []) : [];
  const hasLists = lists.some((own, row) => own.length !== 1 && !isBlank(table.rows[row][columns[0]]));
  return { ...dimension, answers: unifyAnswers(hasLists ? lists : dimension.answers) };
}

/** `whole` is the table before any filter, which shows better which columns hold dates. */
export function dimensionsOf(table: Table, whole: Table, { groupBy, period, split }: Grouping): Dimension[] {
  const grouped = groupBy.map((name) => findColumns(table, name));
  let dated = period
    ? grouped.map(([column]) => column).find((column) => holdsDates(cellsOf(whole, column)))
    : undefined;
  if (period && dated === undefined) {
    if (grouped.length === 2)
      throw new UserError(
        'unsuitable',
        'period needs dates, and neither group_by column holds any. Put a date column there.',
      );
    dated = evidentDateColumn(whole);
    grouped.push([dated]);
  }
  const dimensions = grouped.map((columns) =>
    period && columns[0] === dated ? periodDimension(table, dated, period) : answerDimension(table, columns),
  );

  if (split) {
    const splittable = dimensions
      .filter(({ column }) => column !== dated && !table.columns[column].role && !table.columns[column].list)
      .map((dimension) => ({ dimension, answers: tickedAnswers(cellsOf(table, dimension.column), split) }));
    const ticked = splittable.filter(({ answers }) => looksTicked(answers));
    for (const { dimension, answers } of ticked.length > 0 ? ticked : splittable) dimension.answers = answers;
  }
  return dimensions.map((dimension) => ({ ...dimension, answers: unifyAnswers(dimension.answers) }));
}
