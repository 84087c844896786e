import { byRole, dateColumn, type KnownColumn, type KnownTable, ratingColumn } from '../known-table.ts';
import { findMentions, type Piece, phrase } from '../pieces.ts';
import { columnsIn, unitOf } from '../units.ts';
import type { Finder } from './finder.ts';

const ORDERS: [pattern: RegExp, order: Omit<Piece<'order'>, 'text' | 'start' | 'end'>][] = [
  [phrase('newest|latest|most recent(?:ly)?|freshest'), { kind: 'order', isDescending: true, of: 'date' }],
  [phrase('oldest|earliest|chronological(?:ly)?'), { kind: 'order', isDescending: false, of: 'date' }],
  [phrase('best'), { kind: 'order', isDescending: true, of: 'rating' }],
  [phrase('worst'), { kind: 'order', isDescending: false, of: 'rating' }],
  [
    phrase(
      'angriest|unhappiest|harshest|nastiest|grumpiest|crossest|meanest|most (?:scathing|damning|furious|hostile|bitter|brutal|savage|vicious)',
    ),
    { kind: 'order', isDescending: false, of: 'feeling' },
  ],
  [
    phrase('happiest|nicest|kindest|warmest|loveliest|most (?:glowing|gushing|enthusiastic|complimentary|flattering)'),
    { kind: 'order', isDescending: true, of: 'feeling' },
  ],
  [phrase('dearest|priciest|costliest|most (?:expensive|costly)'), { kind: 'order', isDescending: true, of: 'money' }],
  [phrase('cheapest|least expensive'), { kind: 'order', isDescending: false, of: 'money' }],
  [phrase('slowest'), { kind: 'order', isDescending: true, of: 'time' }],
  [phrase('quickest|fastest'), { kind: 'order', isDescending: false, of: 'time' }],
  [phrase('heaviest'), { kind: 'order', isDescending: true, of: 'weight' }],
  [phrase('lightest'), { kind: 'order', isDescending: false, of: 'weight' }],
  [
    phrase('highest|largest|biggest|longest|desc|descending|high(?:est)? to low(?:est)?'),
    { kind: 'order', isDescending: true },
  ],
  [
    phrase('lowest|smallest|fewest|shortest|asc|ascending|low(?:est)? to high(?:est)?'),
    { kind: 'order', isDescending: false },
  ],
];

export const findOrders: Finder = (words) =>
  ORDERS.flatMap(([pattern, order]) => findMentions(words, pattern, () => order));

/** With no column of numbers beside it, such an order is about the text. */
export const isOfLength = ({ text }: Piece): boolean => text === 'longest' || text === 'shortest';

const SIZES = /^(?:biggest|largest|smallest)$/;

/** The column that an order with none beside it is about, if only one can be. */
export function columnOrdered(order: Piece<'order'>, table: KnownTable): KnownColumn | undefined {
  const of = order.of ?? (isOfLength(order) ? 'time' : SIZES.test(order.text) ? 'money' : 'rating');
  if (of === 'feeling') return byRole(table, 'sentiment_score');
  if (of === 'date') return dateColumn(table);
  if (of === 'rating') return ratingColumn(table);
  const fitting = columnsIn(of, table);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The worst delays are the longest, and the worst ratings the lowest unless their scale is reversed. */
export function goesDown(
  { isDescending, of }: Piece<'order'>,
  column: KnownColumn | undefined,
  table: KnownTable,
): boolean {
  const isLessBetter = column !== undefined && (column.isReversed || columnsIn('time', table).includes(column));
  return isDescending !== ((of === 'rating' || of === 'feeling') && isLessBetter);
}

/** "The dearest stays" are not sorted by nights stayed. */
export const measures = ({ of }: Piece<'order'>, column: KnownColumn): boolean =>
  of === 'feeling' ? Boolean(column.role) : of !== 'money' || unitOf(column)?.dimension === of;

export const isOfFeeling = ({ of }: Piece<'order'>): boolean => of === 'feeling';
