// The words of a request that its file's rows talk about.
import { PURPOSE } from '../cues.ts';
import { wordsIn } from '../mentions/names.ts';
import { isContent, type Piece, phrase, says } from '../pieces.ts';
import type { Context, Request } from '../request.ts';
import { CHANGES, isRowNoun } from '../vocabulary.ts';

/** How often the file must have a word as a noun. One that requests use too needs more, unless "about" leads to it. */
const NOUN_SHARE = { rare: 0.08, everyday: 0.2 };
const INTRODUCED = phrase('(?:about|on|regarding)(?: the| our)?$');
/** What every row of a file is about. */
export const GENERAL =
  /^(?:app|product|service|company|business|visit|experience|care|course|hotel|game|software|us|overall|general|in|these|days)s?$/;

export const FELT = '(?:like|love|hate|dislike|praise)[sd]?|enjoy(?:s|ed)?';
export const TEXTS =
  'comments|feedback|reviews|tickets|answers|responses|queries|mentions|issues?|problems?|<text-column>';
/** These are the request's own words, whatever the rows make of them. */
export const NEVER_OF_ONE = phrase(
  `${CHANGES}|${TEXTS}|${FELT}|related|file|top|main|most|whole|entire|complete|full|total|lol|things?|average|rest|others?|lot|times?|morning|afternoon|evening|day|week|month|year|results?|questions?|number|list|show|use|say|(?:every|some|any)(?:one|body)(?:'?s)?`,
);

const before = (piece: Piece, { pieces }: Request): Piece[] => pieces.filter(({ start }) => start < piece.start);

export function isNounOfFile(piece: Piece, request: Request, { learnt }: Context): boolean {
  const needsMore = learnt.isEveryday(piece.text) && !says(before(piece, request), INTRODUCED);
  return (request.table.usageOf?.(piece.text).nounShare ?? 0) >= (needsMore ? NOUN_SHARE.everyday : NOUN_SHARE.rare);
}

/** Whether a request that makes no use of this word has probably lost its subject. */
export function isTelling(piece: Piece, request: Request, context: Context): boolean {
  const { text } = piece;
  const lead = before(piece, request);
  const isOfRequests = context.learnt.isEveryday(text) || isRowNoun(text);
  const isOfFile =
    GENERAL.test(text) ||
    wordsIn(request.file ?? '')
      .map(context.learnt.stem)
      .includes(context.learnt.stem(text));
  return (
    isContent(piece) &&
    !isOfFile &&
    (!isOfRequests || (says(lead, INTRODUCED) && (text === 'staff' || !isRowNoun(text)))) &&
    !says([piece], NEVER_OF_ONE) &&
    !says(lead, PURPOSE) &&
    isNounOfFile(piece, request, context)
  );
}
