// Days are read by chrono. Months, quarters and years, which it takes for a single day or misses, are read here.
import { casual, type ParsedResult } from 'chrono-node/en';
import { type Period, periodName } from '../../../tables/dates.ts';
import { CARDINAL, cardinalValue } from '../../../text/number-words.ts';
import { dateColumn } from '../known-table.ts';
import { findMentions, type Meaning, type Piece, phrase, spanning, textOf } from '../pieces.ts';
import type { Finder, Surroundings } from './finder.ts';

export const NO_YEAR = '????';

export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const ORDINALS = ['first', 'second', 'third', 'fourth'];
const YEAR = '(?:19[89]|20[0-4])\\d';
const OF_YEAR = `(?: (?:of )?(?<year>${YEAR}|(?:last|this) year))?`;
const MONTH_NAME = [
  ...MONTHS.filter((name) => name !== 'may').flatMap((name) => [name, `${name}'s`, name.slice(0, 3)]),
  'sept',
];

const MONTH = phrase(
  `(?<month>${MONTH_NAME.join('|')}|(?<=\\b(?:in|of|from|since|to|and|or|before|after|until|not|for|between|only|just|about|meant|through) )may(?! (?:be|have|i) )|may(?= ${YEAR}| only| \\?|$))${OF_YEAR}`,
);
const QUARTER = phrase(
  `(?:(?<early>${YEAR}|(?:last|this) year's) )?(?<quarter>q[1-4]|(?:${ORDINALS.join('|')}) quarter|(?:last|final) quarter(?= of))${OF_YEAR}`,
);
const HALF = phrase(
  `(?<half>h[12]|(?:first|second) half(?= of)|(?<=\\b(?:vs|against|with|to|than) (?:the )?)(?:first|second) half)(?: of the year)?${OF_YEAR}`,
);
/** Both halves of a year are all of it. */
const BOTH_HALVES = phrase(
  `(?:first|second) half(?: of the year)?${OF_YEAR} (?:and|with|to|vs|against|than(?: in)?) (?:the )?(?:first|second)(?: half)?(?: of the year)?(?= [?.,]|$| for| by| in| on)`,
);
const WRITTEN_OUT = phrase(`${YEAR}(?:-\\d\\d|-q\\d)?`);
const RELATIVE = phrase("(?<which>this|last|(?<=\\bthe )previous) (?<period>(?:week|month|quarter|year)(?:'s)?)");
const LOOKS_BACK = /\b(?:last|past)\b/i;
/** With this word, chrono reads "from 4 to 17 May" as hours. */
const OPENS_A_SPAN = /\bfrom(?= \d\d? ?(?:to|-) ?\d\d? [a-z]{3})/gi;
/** It knows numbers in words only up to twelve. */
const LENGTH_IN_WORDS = new RegExp(`\\b(?:${CARDINAL})(?= (?:day|week|month)s\\b)`, 'gi');
const OF_THE_DATA = /\b(?:day|week|month|year)s (?:of|in) (?:the |this )?(?:data|file)/i;
const MAY_NAME_A_DAY = /\d|yesterday|today|\bpast\b|\blast\b/i;

const span = (first: string, last = first): Meaning => ({ kind: 'date', first, last });
const twoDigits = (value: number): string => String(value).padStart(2, '0');

function yearOf(said: readonly Piece[], today: Date): string {
  const text = textOf(said);
  if (/^\d/.test(text)) return text;
  return text === '' ? NO_YEAR : String(today.getFullYear() - Number(text.startsWith('last')));
}

function periodsAgo(count: number, period: Period, today: Date): string {
  const [year, month, day] = [today.getFullYear(), today.getMonth(), today.getDate()];
  const months = { month: 1, quarter: 3, year: 12 }[period as string];
  return periodName(months ? Date.UTC(year, month - count * months) : Date.UTC(year, month, day - 7 * count), period);
}

function dayOf(parts: ParsedResult['start'], needsYear: boolean): string {
  const year = parts.isCertain('year') || needsYear ? parts.get('year') : NO_YEAR;
  return `${year}-${twoDigits(parts.get('month') ?? 1)}-${twoDigits(parts.get('day') ?? 1)}`;
}

/** "The last three months of the data" end where the data does. */
function dayCountedFrom({ typed, table, today }: Surroundings): Date {
  const end = OF_THE_DATA.test(typed) && dateColumn(table)?.span?.[1];
  return end ? new Date(`${end}T12:00`) : today;
}

function findDays(words: readonly Piece[], surroundings: Surroundings): Piece[] {
  const [{ typed }, today] = [surroundings, dayCountedFrom(surroundings)];
  if (!MAY_NAME_A_DAY.test(typed)) return [];
  const plain = typed
    .replace(OPENS_A_SPAN, '    ')
    .replace(LENGTH_IN_WORDS, (number) => String(cardinalValue(number.toLowerCase())).padStart(number.length));
  return casual.parse(plain, today).flatMap(({ text, index, start, end }) => {
    const own = words.filter((word) => word.start >= index && word.end <= index + text.length);
    if (own.length === 0 || own.some(({ kind }) => kind !== 'word')) return [];
    // "The 0s" are no seconds from now.
    if (start.isCertain('second') && !text.includes(':')) return [];
    // "In the last months" does not say how many.
    if (/^(?:last|past) \w+s$/i.test(text)) return [];
    // "The last 30 days" runs up to today.
    if (LOOKS_BACK.test(text) && /(?:day|week|month|year)s\b|past/i.test(text))
      return spanning(own, span(dayOf(start, true), periodsAgo(0, 'day', today)));
    const isDay = start.isCertain('day') && start.isCertain('month') && /\d|yesterday/i.test(text);
    if (!isDay || /\b(?:in|within|for|after|tomorrow|min\w*|h(?:ou)?rs?)\b/i.test(text)) return [];
    // Whether 01/02/2026 is in January is the file's convention, which the filter follows.
    if (/^\d+[/.]\d+[/.]\d+$/.test(text)) return spanning(own, span(text));
    const [between, day, and] = words.slice(0, words.indexOf(own[0])).slice(-3);
    if (!end && between?.text === 'between' && and?.text === 'and' && /^\d\d?(?:st|nd|rd|th)?$/.test(day.text))
      return spanning(
        [between, day, and, ...own],
        span(dayOf(start, false).slice(0, -2) + twoDigits(Number.parseInt(day.text, 10)), dayOf(start, false)),
      );
    const [first, last] = [dayOf(start, false), dayOf(end ?? start, false)];
    const year = words.slice(words.indexOf(own[own.length - 1]) + 1).slice(0, 2);
    if (!/^(?:last|this) year$/.test(textOf(year))) return spanning(own, span(first, last));
    const inThatYear = (day: string): string => day.replace(NO_YEAR, yearOf(year, today));
    return spanning([...own, ...year], span(inThatYear(first), inThatYear(last)));
  });
}

export const findDates: Finder = (words, surroundings) => {
  const { today } = surroundings;
  return [
    ...findMentions(words, MONTH, (_, { month: [{ text }], year }) =>
      span(`${yearOf(year, today)}-${twoDigits(1 + MONTHS.findIndex((name) => name.startsWith(text.slice(0, 3))))}`),
    ),
    ...findMentions(words, QUARTER, (_, { early, quarter: [{ text }], year }) =>
      span(`${yearOf([...early, ...year], today)}-Q${/^q\d/.test(text) ? text[1] : ORDINALS.indexOf(text) + 1 || 4}`),
    ),
    ...findMentions(words, HALF, (_, { half: [{ text }], year }) => {
      const [first, last] = /1|first/.test(text) ? ['01', '06'] : ['07', '12'];
      return span(`${yearOf(year, today)}-${first}`, `${yearOf(year, today)}-${last}`);
    }),
    ...findMentions(words, BOTH_HALVES, (_, { year }) =>
      span(`${yearOf(year, today)}-01`, `${yearOf(year, today)}-12`),
    ),
    ...findMentions(words, WRITTEN_OUT, ([{ text }]) => span(text.toUpperCase())),
    ...findMentions(words, RELATIVE, (_, { which: [which], period: [period] }) =>
      span(periodsAgo(Number(which.text !== 'this'), period.text.replace("'s", '') as Period, today)),
    ),
    ...findDays(words, surroundings),
  ];
};
