import { UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import { findColumns, foldName } from '../columns.ts';
import { type DateOrder, dateSpan, looksLikeDate, numberAsDate } from '../dates.ts';
import { isJoined, listItems, splitItems } from '../lists.ts';
import { parseHours, parseNumber, scalePoint } from '../numbers.ts';
import { profileColumn } from '../profile.ts';
import { addNote, type Column, type Conventions, cellsOf, isBlank, pickRows, type Table } from '../table.ts';
import { answerIn, compareText, datesOf, foldText, hoursOf, noteUnreadable, numbersOf, type Values } from './values.ts';

const OPERATOR = /!=|!~|<>|<=|>=|==|[=<>~]/g;

interface Condition {
  /** Several, for a list of columns. */
  columns: number[];
  operator: string;
  isOrdering: boolean;
  value: string;
}

/** Below zero if a row's cell comes before the filter's value, and undefined if the two cannot be compared. */
type Compare = (row: number) => number | undefined;

type Matcher = (row: number) => boolean;

const isAboutBlanks = ({ value }: Condition): boolean => value === '' || value.toLowerCase() === '(blank)';

const unquote = (text: string): string => text.trim().replace(/^(["'`])(.*)\1$/s, '$2');

/** The quotes of "a"|"b" belong to its two values. */
const unquoteWhole = (text: string): string => (/["'`]\s*\|\s*["'`]/.test(text) ? text.trim() : unquote(text));

/** A column's name may itself hold an operator, as in "Rating (1=poor)", so a whole name is looked for first. */
export function parseCondition(table: Table, filter: string): Condition {
  const splits = [...filter.matchAll(OPERATOR)].map(({ 0: operator, index }) => ({
    name: unquote(filter.slice(0, index)),
    operator: { '==': '=', '<>': '!=' }[operator] ?? operator,
    value: unquoteWhole(filter.slice(index + operator.length)),
  }));
  const known = table.columns.flatMap(({ name, list = name, wording = name }) => [name, list, wording].map(foldName));
  const split = splits.find(({ name }) => known.includes(foldName(name))) ?? splits[0];
  if (!split) {
    throw new UserError(
      'unsuitable',
      `The filter "${filter}" has no operator. Write a column, one of = != < <= > >= ~ !~, and a value: topic=3.`,
      { argument: 'where', value: filter },
    );
  }
  return { ...split, isOrdering: /[<>]/.test(split.operator), columns: findColumns(table, split.name) };
}

/** The one convention that all of a column's files share, which a filter's value then follows too. */
function shared<Key extends keyof Conventions>({ conventions = {} }: Column, key: Key): Conventions[Key] {
  const values = new Set(Object.values(conventions).map((each) => each[key]));
  return values.size === 1 ? [...values][0] : undefined;
}

function textComparer(table: Table, column: number, { value, isOrdering }: Condition): Compare {
  const wanted = foldText(value);
  return (row) => {
    const cell = table.rows[row][column] ?? '';
    if (isOrdering) return isBlank(cell) ? undefined : compareText(foldText(cell), wanted);
    const forms = [cell, answerIn(table.columns[column], cell), ...(listItems(cell) ?? [])];
    return forms.some((form) => foldText(form) === wanted) ? 0 : 1;
  };
}

/** The filter's number in the units of the column: 80% where it holds 0.85, and 0.8 where a workbook shows 85%. */
function inColumnUnits(table: Table, column: number, value: string, number: number, numbers: Values): number {
  const holdsPercents = table.rows.some((row) => row[column]?.includes('%'));
  const isFraction = (each: number | undefined): boolean => Math.abs(each ?? 0) <= 1;
  const scaled = (factor: number): number => Number((number * factor).toPrecision(15));
  if (value.includes('%')) return !holdsPercents && numbers.every(isFraction) ? scaled(0.01) : number;
  if (!holdsPercents || !shared(table.columns[column], 'isFraction') || !isFraction(number)) return number;
  addNote(table, `"${table.columns[column].name}" holds percentages, so ${value} was taken as ${scaled(100)}%.`);
  return scaled(100);
}

function comparer(table: Table, column: number, condition: Condition, dateOrder?: DateOrder): Compare {
  const { value, isOrdering } = condition;
  const cells = cellsOf(table, column);
  const { name } = table.columns[column];
  const { kind } = profileColumn(cells);
  const asText = textComparer(table, column, condition);
  const noting = (values: Values, as: string): Values => {
    noteUnreadable(table, column, values, as, `${condition.operator === '!=' ? 'kept' : 'left out'} by the filter`);
    return values;
  };

  // Version 1.10 is not 1.1, and comes after 1.9.
  if (/version|release/i.test(name) && /^v?\d+(?:\.\d+)+$/.test(value)) return asText;

  const wantsDate = looksLikeDate(value) || /^\d{4}-?[QW]\d+$/i.test(value);
  if (kind === 'date' || (wantsDate && cells.some((cell) => looksLikeDate(cell) || numberAsDate(cell) !== undefined))) {
    const span = dateSpan(value, dateOrder ?? shared(table.columns[column], 'order'));
    if (span) {
      const moments = noting(datesOf(table, column), 'a date');
      return (row) => {
        const moment = moments[row];
        return moment === undefined ? undefined : Number(moment >= span[1]) - Number(moment < span[0]);
      };
    }
    if (isOrdering)
      throw new UserError(
        'unsuitable',
        `"${name}" holds dates, and "${value}" is not one. Write it as 2024-01-31 or 2024-01.`,
        { argument: 'where', value },
      );
  }

  const hours = parseHours(value);
  if (hours !== undefined) {
    const times = noting(hoursOf(table, column), 'a time');
    return (row) => (times[row] === undefined ? undefined : times[row] - hours);
  }

  const typed = parseNumber(value, shared(table.columns[column], 'mark') ?? '.');
  if (typed === undefined) {
    const point = scalePoint(value);
    if (!isOrdering || kind !== 'number') return asText;
    if (point !== undefined) return comparer(table, column, { ...condition, value: String(point) });
    throw new UserError('unsuitable', `"${name}" holds numbers, and "${value}" is not one. Give a number.`, {
      argument: 'where',
      value,
    });
  }
  const numbers = numbersOf(table, column);
  if (isOrdering || kind === 'number') noting(numbers, 'a number');
  const number = inColumnUnits(table, column, value, typed, numbers);
  return (row) => {
    const [cell, own] = [cells[row].trim(), numbers[row]];
    // 007 is not 7, and two 19-digit ids may be one float.
    if (/^\d+$/.test(cell) && /^\d+$/.test(value))
      return isOrdering ? Number(BigInt(cell) - BigInt(value)) : asText(row);
    if (isOrdering) return own === undefined ? undefined : own - number;
    return own === number ? 0 : asText(row);
  };
}

/** "Email,Phone" is not "Email", but whoever filters for one may well mean the other too. */
function noteSeveralAnswers(table: Table, column: number, { value }: Condition): void {
  const wanted = foldText(value);
  const isAmong = (cell: string): boolean =>
    /[,;]/.test(cell) && cell.length < 300 && cell.split(/[,;]/).some((part) => foldText(part) === wanted);
  const count = cellsOf(table, column).filter((cell) => isAmong(cell) && !listItems(cell)).length;
  const { name } = table.columns[column];
  if (count > 0)
    addNote(
      table,
      `In ${countOf(count, 'row')}, "${name}" has "${value}" among several answers, which is not equal to it. To keep those, filter with ~.`,
    );
}

function columnMatcher(table: Table, column: number, condition: Condition, dateOrder?: DateOrder): Matcher {
  const { operator, value, isOrdering } = condition;
  const cellAt = (row: number): string => table.rows[row][column] ?? '';
  const wanted = foldText(value);
  if (operator === '~') return (row) => foldText(cellAt(row)).includes(wanted);
  if (isAboutBlanks(condition)) {
    if (isOrdering)
      throw new UserError('unsuitable', `A filter with ${operator} needs a value after it.`, {
        argument: 'where',
        value,
      });
    return (row) => (isBlank(cellAt(row)) || cellAt(row) === '[]') === (operator === '=');
  }
  if (!isOrdering && isJoined(table.columns[column])) {
    const isHeld = (row: number): boolean => [cellAt(row), ...splitItems(cellAt(row))].map(foldText).includes(wanted);
    return (row) => isHeld(row) === (operator === '=');
  }
  if (!isOrdering) noteSeveralAnswers(table, column, condition);
  const compare = comparer(table, column, condition, dateOrder);
  return (row) => {
    const order = compare(row);
    if (operator === '!=') return order !== 0;
    if (order === undefined) return false;
    return order === 0 ? operator.includes('=') : operator.includes(order < 0 ? '<' : '>');
  };
}

/** A list of columns has a value if any of them has it, and lacks it if all do. */
function valueMatcher(table: Table, condition: Condition, dateOrder?: DateOrder): Matcher {
  const matchers = condition.columns.map((column) => columnMatcher(table, column, condition, dateOrder));
  const needsAll = condition.operator === (isAboutBlanks(condition) ? '=' : '!=');
  return (row) => matchers[needsAll ? 'every' : 'some']((matches) => matches(row));
}

/** `a|b` is either value, unless the column holds that very text. */
function alternativesOf(table: Table, { columns, operator, isOrdering, value }: Condition): string[] {
  if (isOrdering || !value.includes('|')) return [value];
  const wanted = foldText(value);
  const isHeld = (cell: string): boolean =>
    operator === '~' ? foldText(cell).includes(wanted) : foldText(cell) === wanted;
  if (columns.some((column) => cellsOf(table, column).some(isHeld))) return [value];
  // Every text contains the empty one.
  return value
    .split('|')
    .map(unquote)
    .filter((each) => each !== '' || operator !== '~');
}

function matcher(table: Table, condition: Condition, dateOrder?: DateOrder): Matcher {
  if (condition.operator === '!~') {
    const contains = matcher(table, { ...condition, operator: '~' });
    return (row) => !contains(row);
  }
  const matchers = alternativesOf(table, condition).map((value) =>
    valueMatcher(table, { ...condition, value }, dateOrder),
  );
  return (row) => matchers[condition.operator === '!=' ? 'every' : 'some']((matches) => matches(row));
}

/** The rows for which every filter holds. `dateOrder` is for the dates in the filters themselves. */
export function filterRows(table: Table, filters: readonly string[], dateOrder?: DateOrder): Table {
  const matchers = filters.map((filter) => matcher(table, parseCondition(table, filter), dateOrder));
  const kept = [...table.rows.keys()].filter((row) => matchers.every((matches) => matches(row)));
  return pickRows(table, kept, filters);
}
