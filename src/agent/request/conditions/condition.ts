// Conditions, and the filters that tools take.
import type { Condition, Operator } from '../pieces.ts';

const OPPOSITES: Partial<Record<Operator, Operator>> = {
  '=': '!=',
  '!=': '=',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '~': '!~',
};

export const toFilter = ({ column, operator, values }: Condition): string =>
  `${column.name}${operator}${values.join('|')}`;

export interface FilterParts {
  column: string;
  operator: string;
  values: string[];
}

/** An operator inside brackets is part of the column's name, as in "Score (1=bad)". */
const FILTER = /^(.*?)\s*(!=|!~|<=|>=|[=<>~])(?![^(]*\)[^()]*[=<>~])\s*(.*)$/s;

export function partsOf(filter: string): FilterParts {
  const [, column = filter, operator = '', value = ''] = filter.match(FILTER) ?? [];
  return { column, operator, values: value.split('|') };
}

function holds({ operator, values }: Condition, point: string): boolean {
  if (operator === '=' || operator === '!=') return values.includes(point) === (operator === '=');
  const difference = Number(point) - Number(values[0]);
  return difference === 0 ? operator.includes('=') : operator.includes(difference < 0 ? '<' : '>');
}

/** The points of a scale for which all the conditions hold, if they are all on one scale. */
export function pointsOf(conditions: readonly Condition[]): string[] | undefined {
  const [{ column }] = conditions;
  const isScale =
    column.kind === 'number' && column.values.length > 0 && column.values.every((value) => /^-?[\d.]+$/.test(value));
  if (!isScale || conditions.some((each) => each.column !== column || each.operator.endsWith('~'))) return undefined;
  return column.values
    .filter((point) => conditions.every((each) => holds(each, point)))
    .sort((a, b) => Number(a) - Number(b));
}

/** Undefined where filters cannot say it. */
export function negate(conditions: readonly Condition[]): Condition[] | undefined {
  const [first] = conditions;
  const operator = OPPOSITES[first.operator];
  if (conditions.length === 1) return operator && [{ ...first, operator }];
  const values = pointsOf(conditions);
  return values?.length ? [{ column: first.column, operator: '!=', values }] : undefined;
}
