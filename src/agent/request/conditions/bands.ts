// "55 and over", where ages come in bands such as 55-74 and 75+.
import type { KnownColumn, KnownTable } from '../known-table.ts';
import { ofKind, type Piece, phrase, rewrite } from '../pieces.ts';

const BAND =
  /^(?:(?<under>under|<) ?)?(?<low>\d+)(?: ?(?:-|–|to) ?(?<high>\d+)|(?<open>\+| (?:and|or) (?:over|older|above)))?$/i;
const BOUND = phrase(
  '(?:<category-column> )?(?:<comparison> (?:- )?<number>|(?:from )?<number>(?: years?(?: old)?)? <comparison>)',
);

function limitsOf(value: string): [low: number, high: number] | undefined {
  const { under, low, high, open } = value.match(BAND)?.groups ?? {};
  if (under) return [0, Number(low) - 1];
  return high || open ? [Number(low), open ? Infinity : Number(high)] : undefined;
}

const isBanded = ({ kind, values }: KnownColumn): boolean =>
  kind !== 'number' && values.filter(limitsOf).length > values.length / 2;

/** A bound that cuts through a band is left for the check to ask about. */
export function joinBands(pieces: readonly Piece[], { columns }: KnownTable): Piece[] {
  const banded = columns.filter(isBanded);
  return rewrite(pieces, BOUND, (matched) => {
    const column = ofKind(matched, 'column')[0]?.column ?? (banded.length === 1 ? banded[0] : undefined);
    const [[{ value }], [{ operator }]] = [ofKind(matched, 'number'), ofKind(matched, 'comparison')];
    if (!column || !isBanded(column) || !/[<>]/.test(operator)) return undefined;
    const isUp = operator.startsWith('>');
    const edges = column.values.map((band) => limitsOf(band)?.[isUp ? 0 : 1] ?? Number.NaN);
    const edge = edges.find((each) => each === value || each === value + (isUp ? 1 : -1));
    const values = column.values.filter(
      (_, place) => edge !== undefined && (isUp ? edges[place] >= edge : edges[place] <= edge),
    );
    return values.length > 0 ? { kind: 'filter', conditions: [{ column, operator: '=', values }] } : undefined;
  });
}
