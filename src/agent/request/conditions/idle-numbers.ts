// Numbers that set nothing: "all 500", "our four branches", "the two Aeros".
import type { KnownTable } from '../known-table.ts';
import { findMentions, isTopicColumn, overlap, type Piece, phrase } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';

/** Up to this many rows, the file's size may well be a limit too. */
const LARGEST_PAGE = 100;
/** "In five bullets" is not so many topics or rows. */
const LENGTH_OF_ANSWER = phrase('in <number> (?:words|bullets?(?: points?)?|sentences|lines|paragraphs?)');
/** "All six months" is the whole file. */
const LENGTH_OF_FILE = phrase('(?<=\\b(?:all|whole|entire|full) )<number> (?:weeks|months|quarters|years)');
const KNOWN_ALREADY = /^(?:the|those|these|all|our|both|my|its|other)$/;

function isIdle(piece: Piece<'number'>, before: Piece | undefined, next: Piece | undefined, rowCount = 0): boolean {
  const isOfRows = KNOWN_ALREADY.test(before?.text ?? '') || isRowNoun(next?.text ?? '');
  if (piece.value === rowCount && rowCount > LARGEST_PAGE && isOfRows && !piece.unit) return true;
  // "The 204 that fit nowhere" repeats a count.
  if (before?.text === 'the' && /^(?:that|who|which)$/.test(next?.text ?? '') && piece.value > LARGEST_PAGE)
    return true;
  if (next?.kind === 'column') {
    const { column } = next;
    const isAll =
      column.values.length === piece.value || before?.text === 'other' || (before?.text === 'the' && piece.value === 2);
    return column.kind === 'category' && !isTopicColumn(column) && isAll;
  }
  const [condition] = next?.kind === 'filter' ? next.conditions : [];
  const isList =
    condition?.column.kind === 'category' && !condition.column.role && condition.values.length === piece.value;
  return isList && KNOWN_ALREADY.test(before?.text ?? '');
}

export function withoutIdleNumbers(pieces: readonly Piece[], { rowCount }: KnownTable): Piece[] {
  const lengths = [LENGTH_OF_ANSWER, LENGTH_OF_FILE].flatMap((pattern) =>
    findMentions(pieces, pattern, () => ({ kind: 'word' })),
  );
  return pieces.filter(
    (piece, place) =>
      !lengths.some((length) => overlap(length, piece)) &&
      (piece.kind !== 'number' || !isIdle(piece, pieces[place - 1], pieces[place + 1], rowCount)),
  );
}
