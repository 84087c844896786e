import { UserError } from '../../errors.ts';
import { findColumn, foldName } from '../columns.ts';
import { type DateOrder, dateSpan, looksLikeDate, numberAsDate, parseDates } from '../dates.ts';
import { parseNumber } from '../numbers.ts';
import { profileColumn } from '../profile.ts';
import { cellsOf, isBlank, type Table, withRows } from '../table.ts';
import { compareText, foldText, numbersOf } from './values.ts';

const OPERATOR = /!=|<>|<=|>=|==|[=<>~]/g;

interface Condition {
  column: number;
  operator: string;
  value: string;
}

/** Below zero if a row's cell comes before the filter's value, and undefined if the two cannot be compared. */
type Compare = (row: number) => number | undefined;

const unquote = (text: string): string => text.trim().replace(/^(["'`])(.*)\1$/s, '$2');

/** A column's name may itself hold an operator, as in "Rating (1=poor)", so a whole name is looked for first. */
function parseCondition(table: Table, filter: string): Condition {
  const splits = [...filter.matchAll(OPERATOR)].map(({ 0: operator, index }) => ({
    name: unquote(filter.slice(0, index)),
    operator: { '==': '=', '<>': '!=' }[operator] ?? operator,
    value: unquote(filter.slice(index + operator.length)),
  }));
  const split =
    splits.find(({ name }) => table.columns.some((column) => foldName(column.name) === foldName(name))) ?? splits[0];
  if (!split) {
    throw new UserError(
      `The filter "${filter}" has no operator. Write a column, one of = != < <= > >= ~, and a value: topic=3.`,
    );
  }
  return { ...split, column: findColumn(table, split.name) };
}

function comparer(table: Table, { column, operator, value }: Condition, dateOrder?: DateOrder): Compare {
  const cells = cellsOf(table, column);
  const { name } = table.columns[column];
  const { kind } = profileColumn(cells);
  const isOrdering = operator !== '=' && operator !== '!=';
  const asText: Compare = (row) => {
    const [cell, wanted] = [foldText(cells[row]), foldText(value)];
    if (!isOrdering) return cell === wanted ? 0 : 1;
    return cell === '' ? undefined : compareText(cell, wanted);
  };

  const wantsDate = looksLikeDate(value) || /^\d{4}-?[QW]\d+$/i.test(value);
  if (kind === 'date' || (wantsDate && cells.some((cell) => looksLikeDate(cell) || numberAsDate(cell) !== undefined))) {
    const { values, order } = parseDates(name, cells, dateOrder);
    const span = dateSpan(value, order);
    if (span) {
      return (row) => {
        const moment = values[row];
        return moment === undefined ? undefined : Number(moment >= span[1]) - Number(moment < span[0]);
      };
    }
    if (isOrdering)
      throw new UserError(`"${name}" holds dates, and "${value}" is not one. Write it as 2024-01-31 or 2024-01.`);
  }

  const number = parseNumber(value, '.');
  if (number === undefined) {
    if (isOrdering && kind === 'number')
      throw new UserError(`"${name}" holds numbers, and "${value}" is not one. Give a number.`);
    return asText;
  }
  const numbers = numbersOf(table, column);
  return (row) => {
    const cell = cells[row].trim();
    // 007 is not 7, and two 19-digit ids may be one float.
    if (/^\d+$/.test(cell) && /^\d+$/.test(value))
      return isOrdering ? Number(BigInt(cell) - BigInt(value)) : asText(row);
    const own = numbers[row];
    if (own !== undefined) return own - number;
    return isOrdering ? undefined : asText(row);
  };
}

function matcher(table: Table, condition: Condition, dateOrder?: DateOrder): (row: number) => boolean {
  const { column, operator, value } = condition;
  if (operator === '~') return (row) => foldText(table.rows[row][column] ?? '').includes(foldText(value));
  if (value === '' || value.toLowerCase() === '(blank)') {
    if (operator !== '=' && operator !== '!=') throw new UserError(`A filter with ${operator} needs a value after it.`);
    return (row) => isBlank(table.rows[row][column]) === (operator === '=');
  }
  const compare = comparer(table, condition, dateOrder);
  return (row) => {
    const order = compare(row);
    if (operator === '!=') return order !== 0;
    if (order === undefined) return false;
    return order === 0 ? operator.includes('=') : operator.includes(order < 0 ? '<' : '>');
  };
}

/** The rows for which every filter holds. */
export function filterRows(table: Table, filters: readonly string[], dateOrder?: DateOrder): Table {
  const matchers = filters.map((filter) => matcher(table, parseCondition(table, filter), dateOrder));
  const kept = [...table.rows.keys()].filter((row) => matchers.every((matches) => matches(row)));
  return withRows(table, kept);
}
