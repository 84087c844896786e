// Cuts a message where talk may give way to the request, or the request to talk.
import { isMark, type Piece, phrase, says } from './pieces.ts';

const ENDS_A_CLAUSE = /^[.!?;,:]$/;
const OPENS_A_CLAUSE = phrase(
  "^(?:because|cos|cause|\\(|so (?:i|we|that|could|can|please|what|how|let's|just)|(?:as|since|but) (?:i|we|they|it|that)(?:'\\w+)?)",
);

/** A dash between spaces parts clauses, and one inside a word does not. */
const isDash = (piece: Piece, next: Piece): boolean => piece.text === '-' && next.start > piece.end;

export function clausesOf(pieces: readonly Piece[]): Piece[][] {
  const clauses: Piece[][] = [[]];
  for (const [place, piece] of pieces.entries()) {
    const open = clauses[clauses.length - 1];
    open.push(piece);
    const next = pieces[place + 1];
    if (!next || open.every(isMark) || (isMark(next) && next.text !== '(')) continue;
    const isEnd = ENDS_A_CLAUSE.test(piece.text) || /[^?]\?$|^\)$/.test(piece.text) || isDash(piece, next);
    if (isEnd || says(pieces.slice(place + 1, place + 3), OPENS_A_CLAUSE)) clauses.push([]);
  }
  return clauses;
}
