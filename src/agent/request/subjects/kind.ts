// Whether a request is after the complaints about its subject, or the praise.
import type { Draft } from '../draft.ts';
import { isFiller } from '../jobs/free-text.ts';
import { type Piece, phrase, says } from '../pieces.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import { MENTIONS } from './span.ts';

const ONLY_JOINS = phrase('^(?:(?:more|most) )?(?:about|with|by|over|of|for|the|our)(?: (?:the|our))?$');
const IS_A = phrase('^an?(?: \\S+)?$');
const KIND_OF_WORD = new Map([
  ...['problem', 'negative', 'hated', 'disliked'].map((word) => [word, 'problem'] as const),
  ...['praise', 'positive', 'liked', 'loved', 'praised', 'enjoyed'].map((word) => [word, 'praise'] as const),
]);
/** "Unhappy with the food" is a feeling about the food. "Negative" may be one about anything in the row. */
const IS_FELT = /^(?:(?:un)?happy|(?:dis)?satisfied|angry|annoyed|upset|furious)$/;
const NAMES_THE_TEXT = phrase(`^(?:${ROW_NOUN} )?(?:${MENTIONS}|of|for|that|on|with|<quote>)`);

/** In "how many complain about parking", complaining is how the subject is raised. */
export function takeKind(draft: Draft, subject: readonly Piece[]): void {
  const { pieces } = draft.request;
  const [first, last] = [pieces.indexOf(subject[0]), pieces.indexOf(subject[subject.length - 1])];
  const isBeside = (piece: Piece): boolean => {
    const at = pieces.indexOf(piece);
    return at < first
      ? says(pieces.slice(at + 1, first), ONLY_JOINS) || at + 1 === first
      : says(pieces.slice(last + 1, at), IS_A) || at === last + 1;
  };
  const kindOf = ({ conditions: [{ column, operator, values }] }: Piece<'filter'>): string | undefined =>
    operator === '=' && column.role && values.length === 1 ? KIND_OF_WORD.get(values[0]) : undefined;
  const said = draft.take('filter', (piece) =>
    piece.conditions[0].column.role === 'feedback_kinds'
      ? draft.hasAfter(piece, NAMES_THE_TEXT) || isBeside(piece)
      : kindOf(piece) && IS_FELT.test(piece.text) && isBeside(piece),
  );
  const verb = pieces.slice(0, first).findLast((piece) => !isFiller(piece))?.text ?? '';
  draft.kind = said.map(kindOf)[0] ?? (verb.endsWith('ed') ? KIND_OF_WORD.get(verb) : undefined);
}
