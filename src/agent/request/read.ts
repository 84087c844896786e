// From a request's wording to its pieces.
import type { TypedPath } from '../typed-paths.ts';
import { joinCells } from './conditions/cells.ts';
import { withoutIdleNumbers } from './conditions/idle-numbers.ts';
import { applyNegations, joinAlternatives, partCorrections } from './conditions/logic.ts';
import { joinRanges } from './conditions/ranges.ts';
import { joinDenials } from './conditions/yes-or-no.ts';
import { dateColumn } from './known-table.ts';
import { findColumns } from './mentions/columns.ts';
import { findComparisons } from './mentions/comparisons.ts';
import { findDates } from './mentions/dates.ts';
import { findFeelings } from './mentions/feelings.ts';
import type { Finder, Surroundings } from './mentions/finder.ts';
import { findNegations } from './mentions/negations.ts';
import { findNumbers } from './mentions/numbers.ts';
import { findOrders } from './mentions/orders.ts';
import { findPeriods } from './mentions/periods.ts';
import { findSettings } from './mentions/settings.ts';
import { findSynonyms } from './mentions/synonyms.ts';
import { findTopicMentions } from './mentions/topics.ts';
import { findFamilies, findOpposites, findValues } from './mentions/values.ts';
import { type Piece, settle } from './pieces.ts';
import { cutRequest } from './words.ts';

/** Of two mentions with the same words, the one whose finder comes first here is kept. */
const FINDERS: Finder[] = [
  findSettings,
  findPeriods,
  findColumns,
  findTopicMentions,
  findValues,
  findFamilies,
  findOpposites,
  findSynonyms,
  findDates,
  findFeelings,
  findNumbers,
  findComparisons,
  findNegations,
  findOrders,
];

/** A comparison that found no number or date is an ordinary word, as in "over the whole file". */
const asWord = (piece: Piece, next?: Piece): Piece =>
  piece.kind === 'comparison' && next?.kind !== 'number'
    ? { ...piece, kind: 'word', text: piece.text.replaceAll(' ', '_') }
    : piece;

export function readPieces(
  paths: readonly TypedPath[],
  surroundings: Surroundings,
  mend = (word: string): string => word,
): Piece[] {
  const { typed, table, today } = surroundings;
  const isName = ({ start }: Piece): boolean => start > 0 && /^\p{Lu}\p{Ll}/u.test(typed.slice(start, start + 2));
  const words = cutRequest(typed, paths).map((piece) =>
    piece.kind === 'word' && !isName(piece) ? { ...piece, text: mend(piece.text) } : piece,
  );
  const mentions = settle(
    words,
    FINDERS.flatMap((find) => find(words, surroundings)),
  );
  const conditions = joinCells(
    joinDenials(joinRanges(partCorrections(withoutIdleNumbers(mentions, table)), table, today)),
    typed,
    table,
  );
  return applyNegations(joinAlternatives(conditions), dateColumn(table)).map((piece, place, all) =>
    asWord(piece, all[place + 1]),
  );
}
