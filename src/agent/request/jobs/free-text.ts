// Words that may be a subject or a label, where no tagger marked them.
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import type { Draft } from '../draft.ts';
import { type Piece, textOf } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';

export const isFiller = ({ kind, text }: Piece): boolean =>
  kind === 'word' && (FUNCTION_WORDS.has(text) || !/[\p{L}\p{N}]/u.test(text));

/** The longest run of words that requests do not use, such as "portion sizes". */
export function rareRun(draft: Draft): Piece[] {
  const runs: Piece[][] = [[]];
  for (const piece of draft.request.pieces)
    if (
      piece.kind === 'word' &&
      !isFiller(piece) &&
      !isRowNoun(piece.text) &&
      !draft.context.learnt.isEveryday(piece.text)
    )
      runs[runs.length - 1].push(piece);
    else runs.push([]);
  const lengthOf = (run: readonly Piece[]): number => textOf(run).length;
  return runs.reduce((longest, run) => (lengthOf(run) > lengthOf(longest) ? run : longest));
}
