// The column that numbers are about where none is named beside them: "over £50", "more than 20?"
import { type KnownColumn, type KnownTable, ratingColumn } from '../known-table.ts';
import { ofKind, type Piece, phrase, says, type Unit } from '../pieces.ts';
import { amountIn, columnsIn } from '../units.ts';
import { ROW_NOUN } from '../vocabulary.ts';

export const THROUGH = '(?:to|-|through)';
const IS_A_SIZE = phrase(`^(?:<\\w+> )+(?:${ROW_NOUN}|<text-column>|each|per|words)`);
const SPEAKS_OF_TOPICS = phrase('small\\w*|tiny|size|<category-column> (?:\\S+ ){0,2}<comparison>|nothing|none');
const EDITS_TOPICS = phrase('merge|combine|join|fold|lump');
export const IS_SPAN = phrase(
  `between|${THROUGH} <(?:number|date)>|<date> <comparison> <date>|from <number> <comparison> <number>`,
);

/** A number may be this many times outside a column's range, and still be meant for it. */
export const NEAR = 3;
/** How many pieces before a bound its column may stand. */
const REACH = 4;

const unitSaid = (matched: readonly Piece[]): Unit | undefined =>
  ofKind(matched, 'number').find(({ unit }) => unit)?.unit;

/** In "50 to 90%" and "1 to 2 weeks", one unit does for both numbers. */
export function amountSaid(column: KnownColumn, value: number, matched: readonly Piece[]): number {
  const own = ofKind(matched, 'number').find((number) => number.value === value)?.unit;
  const shared = unitSaid(matched);
  return amountIn(column, value, own ?? (shared?.dimension === 'share' ? undefined : shared));
}

/** A fraction is seldom meant for a column of larger numbers: 30 minutes are not asked of a column of days. */
function isWithin(matched: readonly Piece[], column: KnownColumn, slack = 1): boolean {
  const [least, most] = column.range ?? [Infinity, -Infinity];
  const amounts = ofKind(matched, 'number').map(({ value }) => amountSaid(column, value, matched));
  return amounts.every(
    (amount) => amount >= least / slack && amount <= most * slack && (most <= 1 || amount === 0 || amount >= 1),
  );
}

/** The one column that is in the numbers' unit, or else the one of them that is named. */
function columnOfUnit(matched: readonly Piece[], all: readonly Piece[], table: KnownTable): KnownColumn | undefined {
  const unit = unitSaid(matched);
  const fitting = unit ? columnsIn(unit.dimension, table).filter((each) => isWithin(matched, each, NEAR)) : [];
  return fitting.length === 1
    ? fitting[0]
    : ofKind(all, 'column').find(({ column }) => fitting.includes(column))?.column;
}

/** "Rated their manager 2 or less" has a word or two between the column and its bound. */
function columnNearby(matched: readonly Piece[], all: readonly Piece[]): KnownColumn | undefined {
  const first = all.indexOf(matched[0]);
  const before = all.slice(Math.max(0, first - REACH), first);
  const piece = before.findLast(({ kind, text }) => kind !== 'word' || /^[,.?]$/.test(text));
  const isAveraged = piece && /^(?:average|mean|by|per)$/.test(all[all.indexOf(piece) - 1]?.text ?? '');
  return piece?.kind === 'column' && !isAveraged && isWithin(matched, piece.column) ? piece.column : undefined;
}

export const areOnScale = (matched: readonly Piece[], rating: KnownColumn | undefined): boolean =>
  ofKind(matched, 'number').every(({ value }) => rating?.values.includes(String(value)));

/** The column that numbers with none beside them are about, if they are a condition at all. */
export function columnImplied(
  matched: readonly Piece[],
  all: readonly Piece[],
  table: KnownTable,
): KnownColumn | undefined {
  const [first, rating, { inFocus }] = [all.indexOf(matched[0]), ratingColumn(table), table];
  const [before, next] = [all[first - 1]?.text ?? '', all[first + matched.length]?.text ?? ''];
  const isBound = ofKind(matched, 'comparison').length > 0;
  const isTest = isBound && /^(?:[?.,!]|only|please|instead|)$/.test(next);
  const isLimit = isBound || says(matched, IS_SPAN);
  const shown = isLimit && (columnOfUnit(matched, all, table) ?? columnNearby(matched, all));
  if (shown && !says(all.slice(first), IS_A_SIZE)) return shown;
  if (unitSaid(matched)) return columnOfUnit(matched, all, table);
  // "More than 20?" and "make that 1 or 2" are about the numbers that were last picked by.
  const isAlone = all.length - matched.length < 5 && matched.length > 1 && /^(?:[?.,!]|instead|)$/.test(next);
  if (inFocus && (isTest || isAlone) && !says(all, EDITS_TOPICS) && isWithin(matched, inFocus, NEAR)) return inFocus;

  if (areOnScale(matched, rating)) {
    const isPlural = ofKind(matched, 'number').some((number) => number.isPlural);
    const isLeftOut = /^(?:exclud|without|except)/.test(before) && !/\p{L}/u.test(next);
    return isPlural || isTest || isLeftOut ? rating : undefined;
  }
  if (!isBound || says(all.slice(first), IS_A_SIZE) || says(all, SPEAKS_OF_TOPICS)) return undefined;
  // "Under 500" can only be a price, if no other column has such numbers.
  const holders = table.columns.filter((each) => !each.role && !/id$/i.test(each.name) && isWithin(matched, each));
  return holders.length === 1 ? holders[0] : undefined;
}
