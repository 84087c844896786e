// From a request's wording to its pieces.
import { basename, extname } from 'node:path';
import type { TypedPath } from '../typed-paths.ts';
import { joinCells } from './conditions/cells.ts';
import { withoutIdleNumbers } from './conditions/idle-numbers.ts';
import { applyNegations, joinAlternatives } from './conditions/logic.ts';
import { joinRanges } from './conditions/ranges.ts';
import { partCorrections } from './conditions/second-thoughts.ts';
import { joinWordsLeftOut } from './conditions/words-left-out.ts';
import { joinDenials } from './conditions/yes-or-no.ts';
import { dateColumn } from './known-table.ts';
import { findColumns } from './mentions/columns.ts';
import { findComparisons } from './mentions/comparisons.ts';
import { findDates } from './mentions/dates.ts';
import { findFeelings } from './mentions/feelings.ts';
import type { Finder, Surroundings } from './mentions/finder.ts';
import { findFlags, findLinks } from './mentions/flags.ts';
import { wordsIn } from './mentions/names.ts';
import { findNegations } from './mentions/negations.ts';
import { findNumbers } from './mentions/numbers.ts';
import { findOrders } from './mentions/orders.ts';
import { findPeriods } from './mentions/periods.ts';
import { findSettings } from './mentions/settings.ts';
import { findSynonyms } from './mentions/synonyms.ts';
import { findTopicMentions } from './mentions/topics.ts';
import { findFamilies, findOpposites, findPromoters, findValues } from './mentions/values.ts';
import { type Piece, phrase, says, settle } from './pieces.ts';
import { isRowNoun } from './vocabulary.ts';
import { cutRequest } from './words.ts';

/** Of two mentions with the same words, the one whose finder comes first here is kept. */
const FINDERS: Finder[] = [
  findSettings,
  findPeriods,
  findTopicMentions,
  findColumns,
  findValues,
  findFamilies,
  findOpposites,
  findPromoters,
  findSynonyms,
  findLinks,
  findFlags,
  findDates,
  findFeelings,
  findNumbers,
  findComparisons,
  findNegations,
  findOrders,
];

/** A file may be named after these, but in a request they have meanings of their own. */
const NOT_ROWS =
  /^(?:topics|themes|results|counts|questions|examples|quotes|duplicates|labels|names|pairs|exports|numbers|trends|words)$/;
const LEADS_TO_A_SUBJECT = phrase('(?:about|mention\\w*|(?:search|look)\\w*(?: <path>)? for)$');

/** A comparison that found no number or date is an ordinary word, as in "over the whole file". */
const asWord = (piece: Piece, next?: Piece): Piece =>
  piece.kind === 'comparison' && next?.kind !== 'number'
    ? { ...piece, kind: 'word', text: piece.text.replaceAll(' ', '_') }
    : piece;

/** A capital marks a name, which is no slip. */
export function readWords(typed: string, paths: readonly TypedPath[], mend = (word: string): string => word): Piece[] {
  const isName = ({ start }: Piece): boolean => start > 0 && /^\p{Lu}\p{Ll}/u.test(typed.slice(start, start + 2));
  return cutRequest(typed, paths).map((piece) =>
    piece.kind === 'word' && !isName(piece) ? { ...piece, text: mend(piece.text) } : piece,
  );
}

export const withMentions = (words: readonly Piece[], surroundings: Surroundings): Piece[] =>
  settle(
    words,
    FINDERS.flatMap((find) => find(words, surroundings)),
  );

/** The rows of claims.csv are claims. The rules and the learners know them by a word that they have. */
export function withRowNouns(pieces: readonly Piece[], file: string, { table, stem }: Surroundings): Piece[] {
  const names = [
    basename(file, extname(file)),
    ...table.columns.filter(({ kind }) => kind === 'id').map(({ name }) => name),
  ];
  const stems = names.flatMap(wordsIn).map(stem);
  const namesRows = ({ kind, text }: Piece, place: number): boolean =>
    kind === 'word' &&
    /^\p{L}{3,}s$/u.test(text) &&
    !isRowNoun(text) &&
    !NOT_ROWS.test(text) &&
    stems.includes(stem(text)) &&
    !says(pieces.slice(0, place), LEADS_TO_A_SUBJECT);
  return pieces.map((piece, place) => (namesRows(piece, place) ? { ...piece, text: 'responses' } : piece));
}

/** Joins mentions into conditions. */
export function withConditions(mentions: readonly Piece[], { typed, table, today }: Surroundings): Piece[] {
  const conditions = joinCells(
    joinDenials(joinRanges(partCorrections(withoutIdleNumbers(mentions, table)), table, today)),
    typed,
    table,
  );
  return applyNegations(joinAlternatives(joinWordsLeftOut(conditions, typed, table)), dateColumn(table)).map(
    (piece, place, all) => asWord(piece, all[place + 1]),
  );
}
