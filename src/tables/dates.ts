// A date is the milliseconds of its wall-clock time, read as UTC: it stays on the day that the file shows.
import { UserError } from '../io/errors.ts';

export type DateOrder = 'dmy' | 'mdy';

const DAY = 86_400_000;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

const MONTH_STARTS = [
  /^(?:jan|ene|gen|jän)/,
  /^(?:feb|f[ée]v)/,
  /^(?:m[aä]r|mrz|maart|mrt)/,
  /^(?:apr|avr|abr)/,
  /^(?:ma[yig]|mei)/,
  /^(?:jun|juin|giu)/,
  /^(?:jul|juil|lug)/,
  /^(?:aug|ao[uû]|ago)/,
  /^se[pt]/,
  /^(?:o[ckt]t|out)/,
  /^nov/,
  /^(?:d[ée]c|dez|dic)/,
];

const CLOCK =
  /(?:T|,? (?:at |- )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?: ?([ap])\.?m\.?)?(?: ?(?:Z|[A-Z]{2,5})?(?:[+-]\d\d?(?::?\d\d)?)?)(?= \d{4}$|$)/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const YEAR_FIRST = /^(\d{4})[-/.年](\d{1,2})(?:[-/.月](\d{1,2})日?)?$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME =
  /^(?:(\d{1,2})(?:st|nd|rd|th|er|\.)?[-/ ](?:de |of )?)?(\p{L}{3,10})\.?,?[-/ ](?:de )?(\d{4}|\d\d)$/iu;
const NAME_THEN_DAY = /^(\p{L}{3,10})\.?[-/ ](\d{1,2})(?:st|nd|rd|th)?,?[-/ ](\d{4}|\d\d)$/iu;

/** A cell's moment if the day comes before the month, and if after. Most forms read the same either way. */
export interface Readings {
  dmy?: number;
  mdy?: number;
}

function calendarDay(yearText: string, month: number, day: number): number | undefined {
  const short = Number(yearText);
  const year = yearText.length > 2 ? short : short + (short < 70 ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

const monthNumber = (name: string): number => MONTH_STARTS.findIndex((start) => start.test(name.toLowerCase())) + 1;

function readDay(text: string): Readings {
  const certain = (day: number | undefined): Readings => ({ dmy: day, mdy: day });
  const iso = text.match(YEAR_FIRST);
  // Without a day, only the ISO form is a date: 2024.5 is a number.
  if (iso) return iso[3] || /-\d\d$/.test(text) ? certain(calendarDay(iso[1], +iso[2], +(iso[3] ?? 1))) : {};
  const numeric = text.match(YEAR_LAST);
  if (numeric) {
    const [, first, , second, year] = numeric;
    return { dmy: calendarDay(year, +second, +first), mdy: calendarDay(year, +first, +second) };
  }
  const dayFirst = text.match(DAY_THEN_NAME);
  if (dayFirst && (dayFirst[1] || dayFirst[3].length === 4)) {
    return certain(calendarDay(dayFirst[3], monthNumber(dayFirst[2]), +(dayFirst[1] ?? 1)));
  }
  const nameFirst = text.match(NAME_THEN_DAY);
  return nameFirst ? certain(calendarDay(nameFirst[3], monthNumber(nameFirst[1]), +nameFirst[2])) : {};
}

function readDate(cell: string): Readings {
  if (cell.length > 60 || !/\d/.test(cell)) return {};
  const text = cell.trim().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const [clock = '', hours = 0, minutes = 0, seconds = 0, half] = text.match(CLOCK) ?? [];
  const hour = half ? (+hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +hours;
  const time = ((hour * 60 + +minutes) * 60 + +seconds) * 1000;
  const { dmy, mdy } = readDay(text.replace(clock, ''));
  return { dmy: dmy === undefined ? dmy : dmy + time, mdy: mdy === undefined ? mdy : mdy + time };
}

export function looksLikeDate(cell: string): boolean {
  const { dmy, mdy } = readDate(cell);
  return dmy !== undefined || mdy !== undefined;
}

/** Excel's day numbers, 20240131, and Unix seconds or milliseconds. They are dates only where dates are asked for. */
export function numberAsDate(cell: string): number | undefined {
  const text = cell.trim();
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(text)) {
    return EXCEL_EPOCH + Math.round(Number(text.replace(',', '.')) * 86_400) * 1000;
  }
  if (/^(?:19|20)\d{6}$/.test(text)) return calendarDay(text.slice(0, 4), +text.slice(4, 6), +text.slice(6));
  if (/^[12]\d{9}(?:\.\d+)?$/.test(text)) return Number(text) * 1000;
  return /^[12]\d{12}$/.test(text) ? Number(text) : undefined;
}

/** With no order, a cell that could be two dates is asked about. `place` says where it is. */
export function parseDate(cell: string, order: DateOrder | undefined, place: () => string): number | undefined {
  const readings = readDate(cell);
  const { dmy, mdy } = readings;
  if (dmy === undefined && mdy === undefined) return numberAsDate(cell);
  if (order) return readings[order];
  if (dmy === undefined || mdy === undefined || dmy === mdy) return dmy ?? mdy;
  throw new UserError(
    'ambiguous',
    `Day and month cannot be told apart in ${place()}. Does ${cell} start with the day or the month? Set date_order to dmy or mdy.`,
    { argument: 'date_order', value: cell, choices: ['dmy', 'mdy'] },
  );
}

/** ISO form, to the second, with no time when it is midnight. */
export function formatDate(date: Date): string {
  if (Number.isNaN(date.getTime())) return '';
  const iso = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString();
  return iso.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

export const PERIODS = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type Period = (typeof PERIODS)[number];

/** A name that sorts in time order: 2024-01-31, 2024-W05 (ISO weeks), 2024-01, 2024-Q1 or 2024. */
export function periodName(moment: number, period: Period): string {
  const date = new Date(moment);
  if (period === 'quarter') return `${date.getUTCFullYear()}-Q${Math.floor(date.getUTCMonth() / 3) + 1}`;
  if (period !== 'week') return date.toISOString().slice(0, { day: 10, month: 7, year: 4 }[period]);
  // A week belongs to the year of its Thursday.
  const thursday = new Date(moment + (3 - ((date.getUTCDay() + 6) % 7)) * DAY);
  const week = Math.floor((thursday.getTime() - Date.UTC(thursday.getUTCFullYear(), 0, 1)) / (7 * DAY)) + 1;
  return `${thursday.getUTCFullYear()}-W${String(week).padStart(2, '0')}`;
}

/** The moments that a date in a filter covers, end aside: 2024-01 is all of January. */
export function dateSpan(text: string, order?: DateOrder): [start: number, end: number] | undefined {
  const [, year, quarter, week] = text.match(/^(\d{4})(?:-?Q([1-4])|-?W(\d\d))?$/i) ?? [];
  if (week) {
    const fourth = new Date(Date.UTC(+year, 0, 4));
    const monday = fourth.getTime() + (7 * (+week - 1) - ((fourth.getUTCDay() + 6) % 7)) * DAY;
    return [monday, monday + 7 * DAY];
  }
  if (quarter) return [Date.UTC(+year, 3 * +quarter - 3), Date.UTC(+year, 3 * +quarter)];
  if (year) return [Date.UTC(+year, 0), Date.UTC(+year + 1, 0)];
  if (!looksLikeDate(text)) return undefined;
  const start = parseDate(text, order ?? (text.includes('.') ? 'dmy' : undefined), () => 'the filter');
  if (start === undefined) return undefined;
  if (/^\d{4}-\d\d$|^\p{L}+\.? \d{4}$/u.test(text)) {
    const first = new Date(start);
    return [start, Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1)];
  }
  if (!CLOCK.test(text)) return [start, start + DAY];
  return [start, start + (text.match(CLOCK)?.[3] ? 1000 : 60_000)];
}
