// Where a subject's words start and end.
import type { Draft } from '../draft.ts';
import { isFiller } from '../jobs/free-text.ts';
import { findMentions, isStop, ofKind, type Piece, phrase, says } from '../pieces.ts';
import { CHANGES, ROW_NOUN } from '../vocabulary.ts';

export const MENTIONS =
  '(?:about|regarding|concerning|mention|mentions|mentioned|mentioning|(?:bring|brings|brought) up|(?:related|relating|refer|refers|referring) to|to do with)';
export const INTRODUCES = phrase(`(?<!\\b(?:what|how) )${MENTIONS}(?: the| an?| our| their)?$`);
const STARTS_A_CONDITION = phrase(
  '^(?:(?:in|each|every|per|from|among|amongst|for|on|via|during|with|within|by|across|under|,|but|only|just|where|the|our|when (?:saying|answering|asked)|answers? to) )+(?:<filter>|<path>|<\\w+-column>|<period>)',
);
const ASKS_FOR_ROWS = phrase(`^(?:(?:the|<number>|<order>|<filter>) )*(?:quotes|examples|${ROW_NOUN}) (?:on|about)$`);
const STARTS_A_PURPOSE = phrase(
  '^(?:to|as|into) <path>|^(?:that )?i can|^for (?:the|my|our|an?) (?:\\S+ )?(?:newsletter|slides?|deck|board|meeting|report|presentation|boss|website|ad|advert|banner|noticeboard|pack|paper|appendix|minutes)',
);
/** "Tea but not milk" and "who mention waiting give lower scores" go on past their subjects. */
const STARTS_THE_QUESTION = phrase(
  '^(?:but <negation>|(?:give|gave|rate|score)(?: us)? (?:lower|higher|worse|better))',
);
/** In "are complaints about staff going up?", the change is the question. In "who mentions prices going up?", it is not. */
const ASKS_IF = phrase('^(?:(?:and|so|ok|in|<path>|[,:]) )*(?:is|are|has|have) (?!there|any|people|they)\\S+');
const CHANGE = phrase(`^(?:${CHANGES})`);

/** The tagger often stops at the first of two: "rude staff or bad attitude". */
const OR_ANOTHER = phrase('^or(?! (?:anything|something|similar|so|the like))(?: \\p{L}+){1,3}(?= [?.,]|$)');

const isTrailing = ({ kind, text }: Piece): boolean =>
  kind === 'word' &&
  (/^(?:altogether|overall|in|total|at|all|now|instead|too|then|please|there|here|anywhere|again|are|is|were|but|still|i|we)$/.test(
    text,
  ) ||
    !/[\p{L}\p{N}]/u.test(text));

export const replacesAnother = ({ text }: Piece): boolean => /^(?:instead of|rather than|in place of)$/.test(text);

/** A subject ends where a condition starts: "refunds in the email tickets". */
export function trimSubject(draft: Draft, marked: readonly Piece[]): Piece[] {
  const { pieces } = draft.request;
  const next = pieces.indexOf(marked[marked.length - 1]) + 1;
  const [alternative] = findMentions(pieces.slice(next), OR_ANOTHER, () => ({ kind: 'word' }));
  const last = alternative ?? marked[marked.length - 1];
  const span = pieces.filter(({ start, end }) => start >= marked[0].start && end <= last.end);
  const isDateOrRating = (piece: Piece): boolean =>
    piece.kind === 'filter' && /date|number/.test(piece.conditions[0].column.kind);
  const end = span.findIndex(
    (piece, place) =>
      place > 0 &&
      (piece.kind === 'path' ||
        (isStop(piece) && (span[place + 1]?.start ?? Infinity) > piece.end) ||
        says(pieces.slice(pieces.indexOf(piece)), STARTS_A_PURPOSE) ||
        isDateOrRating(piece) ||
        replacesAnother(piece) ||
        says(pieces.slice(pieces.indexOf(piece)), STARTS_THE_QUESTION) ||
        (draft.says(ASKS_IF) && says(pieces.slice(pieces.indexOf(piece)), CHANGE)) ||
        says(pieces.slice(pieces.indexOf(piece)), STARTS_A_CONDITION)),
  );
  const upToCondition = end < 0 ? span : span.slice(0, end);
  // It starts after the last "mention", and not with a pronoun that stands for the last subject.
  const cue = upToCondition.findLastIndex(
    ({ text }, place) => /^mention/.test(text) || says(upToCondition.slice(0, place + 1), ASKS_FOR_ROWS),
  );
  const whole = upToCondition
    .slice(cue + 1)
    .filter(({ text }, place) => place > 0 || !/^(?:to|about|of|with|on|for|that|grep)$/.test(text));
  // The "complaints" of "waiting complaints" is how the subject is raised.
  const kept = whole.findLastIndex((piece) => !isTrailing(piece) && !/^complaints?$/.test(piece.text)) + 1;
  // "Won't buy again" needs its last word.
  const following = pieces[pieces.indexOf(whole[kept - 1]) + 1];
  if (following?.text === 'again' && ofKind(whole, 'negation').length > 0) return [...whole.slice(0, kept), following];
  const subject = whole.slice(
    0,
    /^(?:log|sign|check|logg\w+|sign\w+)$/.test(whole[kept - 1]?.text ?? '') && whole[kept]?.text === 'in'
      ? kept + 1
      : kept,
  );
  return subject.every(isFiller) || subject[0].kind === 'path' ? [] : subject;
}

/** What follows "about" or "mention", up to the end of its clause. */
export function subjectAfterCue(draft: Draft): Piece[] {
  const { pieces } = draft.request;
  const first = pieces.findIndex((piece) => !isFiller(piece) && draft.hasBefore(piece, INTRODUCES));
  const end = pieces.findIndex(
    ({ text }, place) =>
      place > first && /^(?:[,.?!;]|please|by|per|are|were|is|have|and how|feel|give|gave)$/.test(text),
  );
  return first < 0 ? [] : trimSubject(draft, pieces.slice(first, end < 0 ? undefined : end));
}
