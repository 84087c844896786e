// "55 and over", where ages come in bands such as 55-74 and 75+.
import type { KnownColumn, KnownTable } from '../known-table.ts';
import { type Condition, ofKind, type Piece, phrase, rewrite, textOf, type Unit } from '../pieces.ts';
import { UNIT_WORD, unitCalled, unitIn } from '../units.ts';

const BAND =
  /^(?:(?<under>under|less than|<)|(?<over>over|more than|>))? ?[$£€]?(?<low>\d+|an?(?= ))(?: ?(?:-|–|to) ?[$£€]?(?<high>\d+)|(?<open> ?\+| plus| (?:and|or) (?:over|older|above|more)))?(?: ?\p{L}+)?$/iu;
const BOUND = phrase(
  `(?:<category-column> )?(?:<comparison> (?:- )?<number>(?: ${UNIT_WORD})?|(?:from )?<number>(?: ${UNIT_WORD}(?: old)?)? <comparison>(?: ${UNIT_WORD})?)`,
);

/** A band's two ends, and the size of their unit. */
function limitsOf(value: string): { low: number; high: number; size: number } | undefined {
  const { under, over, low, high, open } = value.match(BAND)?.groups ?? {};
  const [first, size] = [Number(low?.replace(/^an?$/i, '1')), unitIn(value)?.size ?? 1];
  if (under) return { low: 0, high: first, size };
  return high || open || over ? { low: first, high: high ? Number(high) : Infinity, size } : undefined;
}

const isBanded = ({ kind, values }: KnownColumn): boolean =>
  kind !== 'number' && values.filter(limitsOf).length > values.length / 2;

/** Bands with no unit are taken for ages. */
function isIn({ values }: KnownColumn, unit: Unit | undefined): boolean {
  const own = unitIn(values.join(' '));
  return !unit || (own ? own.dimension === unit.dimension : unit === unitCalled('years'));
}

/** The bands on one side of a bound. None, if it cuts through a band. */
function bandsPast({ values }: KnownColumn, value: number, unit: Unit | undefined, isUp: boolean): string[] {
  const bands = values.flatMap((name) => {
    const limits = limitsOf(name);
    return limits ? { name, ...limits, edge: (isUp ? limits.low : limits.high) * limits.size } : [];
  });
  const meets = ({ name, edge, size }: (typeof bands)[number], step: number): boolean =>
    edge === value * (unitIn(name) ? (unit?.size ?? size) : 1) + (isUp ? step : -step) * size;
  const met = bands.find((band) => meets(band, 0)) ?? bands.find((band) => meets(band, 1));
  return bands.filter(({ edge }) => met && (isUp ? edge >= met.edge : edge <= met.edge)).map(({ name }) => name);
}

/** A bound that fits no column of bands, or several, is left for the check to ask about. */
export function joinBands(pieces: readonly Piece[], { columns }: KnownTable): Piece[] {
  return rewrite(pieces, BOUND, (matched) => {
    const [[{ value }], [{ operator }]] = [ofKind(matched, 'number'), ofKind(matched, 'comparison')];
    const named = ofKind(matched, 'column').map(({ column }) => column);
    const unit = ofKind(matched, 'number')[0].unit ?? unitIn(textOf(matched));
    const conditions = (named.length > 0 ? named : columns)
      .filter((column) => isBanded(column) && isIn(column, unit))
      .map((column): Condition => {
        const values = bandsPast(column, value, unit, operator.startsWith('>'));
        return { column, operator: '=', values };
      })
      .filter(({ values }) => values.length > 0);
    return conditions.length === 1 && /[<>]/.test(operator) ? { kind: 'filter', conditions } : undefined;
  });
}
