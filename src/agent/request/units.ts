// A unit says which column a number is about: "over £50" is a price, and "two weeks" is 14 in a column of days.
import type { KnownColumn, KnownTable } from './known-table.ts';
import { wordsIn } from './mentions/names.ts';
import type { Dimension, Unit } from './pieces.ts';

const DAY = 24 * 60;
const YEAR = 365 * DAY;

/** As requests and headers write them. Times are in minutes. */
const UNITS: [words: string, dimension: Dimension, size: number][] = [
  ['[$£€]|dollars?|pounds?|euros?|quid|bucks|usd|gbp|eur', 'money', 1],
  ['%|percent|pct', 'share', 1],
  ['kgs?|kilos?|kilograms?', 'weight', 1],
  ['secs?|seconds', 'time', 1 / 60],
  ['mins?|minutes?', 'time', 1],
  ['h|hrs?|hours?', 'time', 60],
  ['days?', 'time', DAY],
  ['wks?|weeks?', 'time', 7 * DAY],
  ['mths?|months?', 'time', YEAR / 12],
  ['yrs?|years?', 'time', YEAR],
];
const PATTERNS = UNITS.map(([words, dimension, size]) => [new RegExp(`^(?:${words})$`), { dimension, size }] as const);
const NAMES_MONEY = /^(?:price|cost|fee|paid|fare|salary|spend|bill|revenue)$/;

export const UNIT_WORD = `(?:${UNITS.map(([words]) => words).join('|')})`;

export const unitCalled = (word: string): Unit | undefined => PATTERNS.find(([pattern]) => pattern.test(word))?.[1];

/** The first unit that a text names, so that of "hours/month" is hours. */
export const unitIn = (text: string): Unit | undefined =>
  [...wordsIn(text), ...(text.match(/[$£€%]/) ?? [])].map(unitCalled).find(Boolean);

export function unitOf({ name, sign = '' }: KnownColumn): Unit | undefined {
  const isMoney = wordsIn(name).some((word) => NAMES_MONEY.test(word));
  // In "Visits per week", the week is not what is counted.
  return (
    unitCalled(sign) ??
    unitIn(name.replace(/\b(?:per|a|last|this|next)[ _]\w+/i, '')) ??
    (isMoney ? unitCalled('$') : undefined)
  );
}

export const columnsIn = (dimension: Dimension, { columns }: KnownTable): KnownColumn[] =>
  columns.filter((column) => column.kind === 'number' && !column.role && unitOf(column)?.dimension === dimension);

/** An amount as the column would hold it. A share is a fraction until it meets a column of percentages. */
export function amountIn(column: KnownColumn, value: number, unit?: Unit): number {
  const own = unitOf(column);
  const isPercentage = unit?.dimension === 'share' && (column.range?.[1] ?? 0) > 1;
  const scale = isPercentage ? 100 : unit && own?.dimension === unit.dimension ? unit.size / own.size : 1;
  return Number((value * scale).toPrecision(12));
}
