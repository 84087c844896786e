// A report's title, whose words may look like conditions, as in "called Patient voice 2025".
import type { Draft } from '../draft.ts';
import { findPart, isMark, type Piece, phrase, says } from '../pieces.ts';

const CALLED = phrase(
  '(?:called|named|titled|entitled|headed|(?:call|name|title) it|(?:the|a|with) (?:title|heading)(?: of| to| is| :)?|title (?:is|:|should (?:be|say|read)))$',
);
const ONLY_LEADS = /^(?:of|to|is|:|should)$/;
const COMES_FIRST = phrase(
  '(?:put|use|with|stick) (?<title>(?:(?!put |use |with |[,.] )\\S+ ){0,7}\\S+) (?:as (?:the|its) (?:title|heading)|at the top)',
);
const NAMES_A_COLUMN = phrase('title (?:column|field)');
const ENDS_A_TITLE = phrase(
  '[,.;!?]|<path>|would|by|for|as|in|on|with|and|from|so|because|broken|split|comparing|please',
);

const hasCapital = (piece: Piece, draft: Draft): boolean =>
  /^["“]?\p{Lu}/u.test(draft.request.typed.slice(piece.start));

function titleAfterCue(words: readonly Piece[], draft: Draft): Piece[] {
  const first = words.findIndex((piece, place) => says(words.slice(0, place), CALLED) && !ONLY_LEADS.test(piece.text));
  const rest = words.slice(first);
  if (first < 0 || rest[0].kind === 'path' || isMark(rest[0])) return [];
  if (rest[0].kind === 'quote') return rest.slice(0, 1);
  const endsIt = (piece: Piece): boolean =>
    piece.kind === 'path' ||
    (!hasCapital(piece, draft) && (says([piece], ENDS_A_TITLE) || /^(?:without|except|excluding)$/.test(piece.text)));
  const end = rest.findIndex((piece, place) => place > 0 && endsIt(piece));
  return end < 0 ? rest : rest.slice(0, end);
}

/** "Put Roadmap input as the title", but not "put the complaints at the top". */
function titleBeforeCue(words: readonly Piece[], draft: Draft): Piece[] {
  const title = findPart(words, COMES_FIRST, 'title');
  return title.length > 0 && hasCapital(title[0], draft) && title.some(({ kind }) => kind !== 'filter') ? title : [];
}

export function takeTitle(draft: Draft): void {
  const { pieces } = draft.request;
  // The file may have a column called "title".
  const cues = pieces.filter(({ text }) => /^titled?$/.test(text));
  const words = pieces.map((piece): Piece => (cues.includes(piece) ? { ...piece, kind: 'word' } : piece));
  const title = [titleBeforeCue, titleAfterCue].map((find) => find(words, draft)).find(({ length }) => length > 0);
  if (!title || says(words, NAMES_A_COLUMN)) return;
  draft.args.title = draft.asTyped(title);
  draft.use(...cues, ...title);
  draft.freeText.push(...title);
  draft.dropSlotsOn(...cues, ...title);
}
