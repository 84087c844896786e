// "In both topic 3 and topic 5" asks for the rows that raise the two at once, where a list of topics means either.
import type { Draft } from './draft.ts';
import { columnOf } from './guesses/targets.ts';
import { isTopicColumn, type Piece, phrase } from './pieces.ts';

const LEADS_TO_BOTH = phrase('(?:have|has|had|mention\\w*|rais\\w+|in|about)$');
const ENDS_THERE = phrase('^(?:of (?:them|those|these) ?)?[?.!]?$');

function isOfTopics(piece?: Piece): boolean {
  const column = piece && columnOf(piece);
  return column !== undefined && isTopicColumn(column);
}

export function asksForBothTopics(draft: Draft): boolean {
  const { pieces } = draft.request;
  return pieces.some(
    (piece, place) =>
      piece.text === 'both' &&
      draft.hasBefore(piece, LEADS_TO_BOTH) &&
      (isOfTopics(pieces[place + 1]) || draft.hasAfter(piece, ENDS_THERE)),
  );
}
