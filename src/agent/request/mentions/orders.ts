import { findMentions, type Piece, phrase } from '../pieces.ts';
import type { Finder } from './finder.ts';

const ORDERS: [pattern: RegExp, order: Omit<Piece<'order'>, 'text' | 'start' | 'end'>][] = [
  [phrase('newest|latest|most recent(?:ly)?|freshest'), { kind: 'order', isDescending: true, of: 'date' }],
  [phrase('oldest|earliest|chronological(?:ly)?'), { kind: 'order', isDescending: false, of: 'date' }],
  [phrase('best'), { kind: 'order', isDescending: true, of: 'rating' }],
  [phrase('worst'), { kind: 'order', isDescending: false, of: 'rating' }],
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
