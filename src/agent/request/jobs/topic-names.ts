// The new names that an edit gives to topics.
import type { Draft } from '../draft.ts';
import { isContent, isMark, ofKind, type Piece, phrase, says, textOf } from '../pieces.ts';
import { isTopic } from './topics.ts';

const ENDS_A_NAME = phrase(
  '^(?:[.?!;,(]|please|thanks|instead|from now|in <path>|and (?:then|save|show|merge|(?:redo|rerun|rewrite|write|make|export|give|tell|count|compare) (?:the|an?|it|me|them|by))|because|so)',
);
const RENAMES_IT = phrase('(?:rename|call|name|label) (?:it|(?:that|this)(?: one| <category-column>))$');
const DANGLES = phrase('^(?:to|in|on|up|out|off|with|for)(?: [.!])?$');
const LEADS_TO_A_CAPITAL = phrase("(?:is|it's|that's|are|be|to|as|like|say|basically|really|for|our|of|:)$");
/** These point at a name that is given elsewhere. */
const ONLY_POINTS = /^(?:that|this|so|accordingly|what it is)$/;
const LONGEST_UNMARKED = 5;
const ONLY_REPORTS = phrase('(?:are|is|says?|said|look|seem)$');
const HEDGES = phrase('maybe|perhaps|probably');
const IS_PREFERRED = phrase('^(?:would be|is) (?:better|clearer)');
const NAMES_A_MERGE = phrase('(?:<filter>|together|one) (?:as|called|named)$');
const LEADS_TO_A_NAME = phrase('(?:to|as|be|called|named|=)$');
const JOINS_A_NAME =
  /^(?:to|as|=|->|:|should (?:be(?: called| named)?|say|read)|is (?:really|actually)(?: about)?|is now|becomes|can be(?: called)?)(?= (?!renamed|called|named|part of|one$|one ,|together|merged))/;

function upToEndOfName(pieces: readonly Piece[]): Piece[] {
  const end = pieces.findIndex((_, place) => says(pieces.slice(place), ENDS_A_NAME));
  return pieces.slice(0, end < 0 ? undefined : end);
}

/** In "rename topic 3 to Getting through on 111", the name is all the rest, whatever words it has. */
function plainName({ request: { pieces }, job }: Draft): Piece[] {
  const topic = pieces.findIndex(
    (piece, place) => (piece.kind === 'filter' && isTopic(piece)) || says(pieces.slice(0, place + 1), RENAMES_IT),
  );
  const after = topic + 1 + Number(/^t?here$/.test(pieces[topic + 1]?.text ?? ''));
  const joint = JOINS_A_NAME.exec(textOf(pieces.slice(after, after + 4)))?.[0].split(' ').length ?? 0;
  const isCalled = says(pieces.slice(0, topic), phrase('(?:call|name|label|rename)(?: that| this)?$'));
  const rest = pieces.slice(after + joint);
  const name = upToEndOfName(rest);
  const isOnlyOne =
    !rest.some(({ kind, text }) => kind === 'quote' || /^(?:topic|theme) |^(?:to|as|=)$/.test(text)) ||
    (name.length === rest.length && name.length < 7 && !says(name, phrase('and|,|<quote>')));
  return job === 'rename_topics' && topic >= 0 && (joint > 0 || isCalled) && isOnlyOne ? name : [];
}

/** The tagger may miss a name's first word or its last: "Helpful call handlers", "Not being listened to". */
function inFull(tagged: Piece[], draft: Draft): Piece[] {
  const { pieces } = draft.request;
  const last = tagged[tagged.length - 1];
  const name = draft.hasAfter(last, DANGLES) ? [...tagged, pieces[pieces.indexOf(last) + 1]] : [...tagged];
  const next = pieces[pieces.indexOf(name[name.length - 1]) + 1];
  if (next && draft.hasAfter(next, IS_PREFERRED) && !isMark(next)) name.push(next);
  // No name ends inside a word such as "top-up".
  for (const piece of pieces.slice(pieces.indexOf(name[name.length - 1]) + 1)) {
    const end = name[name.length - 1];
    if (piece.start !== end.end || (piece.text !== '-' && end.text !== '-')) break;
    name.push(piece);
  }
  if (name.length > 1 && says([name[0]], HEDGES)) name.shift();
  const before = pieces[pieces.indexOf(name[0]) - 1];
  const isMissed =
    before && isContent(before) && !says([before], LEADS_TO_A_NAME) && /^\p{Lu}/u.test(draft.asTyped([before]));
  return isMissed && draft.hasBefore(before, LEADS_TO_A_NAME) ? [before, ...name] : name;
}

/** "Lump those together as Look and feel". */
function nameOfMerge(draft: Draft): Piece[][] {
  const { pieces } = draft.request;
  const first = pieces.findIndex(
    (piece) => draft.hasBefore(piece, NAMES_A_MERGE) && /^\p{Lu}\p{L}/u.test(draft.asTyped([piece])),
  );
  return draft.job === 'merge_topics' && first > 0 ? [upToEndOfName(pieces.slice(first))] : [];
}

/** "It should be Billing again" goes back to an earlier label, but "Would use again" is a name. */
function withoutAgain(name: string, { context: { state } }: Draft): string {
  const shorter = name.replace(/ again$/, '');
  const earlier = state.exchanges.flatMap(({ reply }) => (reply.result?.topics ?? []) as { label?: string }[]);
  return earlier.some(({ label }) => label?.toLowerCase() === shorter.toLowerCase()) ? shorter : name;
}

/** "That's Late delivery, name it that": nothing else has a capital in the middle of a sentence. */
export function capitalisedName(draft: Draft): Piece[][] {
  const pieces = draft.everyPiece;
  const opensOne = (piece: Piece, place: number): boolean =>
    piece.kind !== 'path' &&
    !(piece.kind === 'filter' && isTopic(piece)) &&
    /^\p{Lu}\p{L}/u.test(draft.request.typed.slice(piece.start)) &&
    says(pieces.slice(0, place), LEADS_TO_A_CAPITAL);
  const [first, ...others] = pieces.filter(opensOne);
  if (!first || others.length > 0 || draft.unused('quote').length > 0) return [];
  const name = upToEndOfName(pieces.slice(pieces.indexOf(first)));
  return name.length > 0 && name.length <= LONGEST_UNMARKED ? [name] : [];
}

const withoutWordsBeforeQuote = (name: Piece[]): Piece[] =>
  name.length === 2 && name[1].kind === 'quote' ? name.slice(1) : name;

export function takeNames(draft: Draft): { at: number; name: string }[] {
  const tagged = draft.takeSlots('labels').map(({ pieces }) => inFull(pieces, draft));
  const plain = plainName(draft);
  const spans = (plain.length > 0 ? [plain] : tagged.length > 0 ? tagged : nameOfMerge(draft)).filter(
    (pieces) => !ONLY_POINTS.test(textOf(pieces)),
  );
  const isMissing = spans.length === 0 && draft.job === 'rename_topics';
  const marked = isMissing ? capitalisedName(draft) : spans.map(withoutWordsBeforeQuote);
  // In a merge, a quote may only be what someone said of the two.
  if (draft.job === 'merge_topics') draft.take('quote', (quote) => draft.hasBefore(quote, ONLY_REPORTS));
  const quotes = draft.unused('quote').filter((quote) => !marked.flat().includes(quote));
  // Where names are quoted, an old name that is quoted too has become a topic already.
  const names = [
    ...marked.filter((pieces) => quotes.length === 0 || ofKind(pieces, 'quote').length > 0),
    ...quotes.map((quote) => [quote]),
  ];
  draft.use(...names.flat());
  return names
    .map((pieces) => ({ at: pieces[0].start, name: withoutAgain(draft.asTyped(pieces), draft) }))
    .sort((a, b) => a.at - b.at);
}
