// How long a report is to be, and what it is to leave out.
import type { Draft } from '../draft.ts';
import { phrase, says } from '../pieces.ts';

const IS_A_LENGTH = phrase('^(?:- )?(?:pages?|pager|sides?|sheets?|documents?|files?|reports?|place)');
const IN_PAGES = phrase('^(?:- )?(?:pages?|pager|sides?)');

const ONE_PAGE = phrase(
  '(?:one|single|<number>|an?) (?:- )?(?:pager|side of (?:a4|paper))|(?:one|single|<number>) sheet(?! (?:per|for each))|(?:\\w+_than|under|at_most|<comparison>|fits? on) (?:a|one) (?:page|side)|(?:one|single|<number>) (?:- )?page|onepager|1pg|(?:single|<number>) side|(?<=(?:all|it) on |, )a page(?= [,.?!]|$)',
);
export const SHORT = phrase(
  '(?:short|brief|concise)(?: \\S+)? (?:report|doc|document|summary|write - up|version)|it (?:short|brief|shorter)',
);
const QUOTES =
  "(?:quot(?:e|es|ed|ing|ations)|verbatims?|excerpts|citations|(?:own|actual|exact) (?:words|<text-column>)|\\S*(?:'|s) words)";
const IN_ONE_CLAUSE = '(?:(?![,.;] |but |with |keep |include (?!any ))\\S+ ){0,5}';
const LEAVES_OUT_QUOTES = phrase(`^(?:include )?${IN_ONE_CLAUSE}${QUOTES}`);
/** People's words must not go out against the user's wish, so this is heard in an aside too. */
const WANTS_NO_QUOTES = phrase(
  [
    `(?:<negation>(?: include)?|nobody(?:'s)?|none|spare) ${IN_ONE_CLAUSE}${QUOTES}`,
    `(?:leave|take|keep|cut|strip) ${IN_ONE_CLAUSE}${QUOTES} out`,
    `${QUOTES} (?:- free|(?:are )?(?:off|out)|<negation>(?= [,.]|$)|(?:must|should|can|are|is|may) <negation>|<negation> (?:appear|be))`,
  ].join('|'),
);
const KEEPS_QUOTES = phrase(`<negation> (?:<negation>|mind|forget) ${IN_ONE_CLAUSE}${QUOTES}`);
const PART = '(?:stuff|parts?|sections?|bits?)';
const LEAVES_OUT_A_PART = phrase(
  `^(?:the |any )?(?:(?:<category-column>|trends?|comparisons?) ${PART}|method|charts|graphs)`,
);
const IN_FULL = phrase('full|long|longer|detailed|complete');
const WANTS_IT_WHOLE = phrase('(?:full|long|longer) version');

export function takeLength(draft: Draft): void {
  const [length] = draft.take('number', (piece) => draft.hasAfter(piece, IS_A_LENGTH));
  draft.take('number', (piece) => draft.hasBefore(piece, phrase('(?:page|side) or$')));
  if (length && length.value > 1 && draft.hasAfter(length, IN_PAGES))
    draft.doubts.push('I can write one page or a full report, but no other length.');
  if (draft.says(ONE_PAGE) && !draft.says(WANTS_IT_WHOLE) && (length?.value ?? 1) === 1) draft.args.one_page = true;
  else if (draft.earlier?.args.one_page && draft.says(IN_FULL)) draft.args.one_page = false;
}

export function takePartsLeftOut(draft: Draft): void {
  draft.take('negation', (piece) => draft.hasAfter(piece, LEAVES_OUT_QUOTES));
  if (draft.saysAnywhere(WANTS_NO_QUOTES) && !draft.saysAnywhere(KEEPS_QUOTES)) draft.args.without_quotes = true;
  else if (draft.earlier?.args.without_quotes && draft.says(phrase(QUOTES))) draft.args.without_quotes = false;
  draft.take('word', (piece) => says([piece], phrase(QUOTES)));
  const parts = [
    ...draft.take('negation', (piece) => draft.hasAfter(piece, LEAVES_OUT_A_PART)),
    ...draft.take('removal', (piece) => draft.hasAfter(piece, phrase(`^${PART}`))),
  ];
  if (parts.length > 0)
    draft.doubts.push('I can leave the quotes out of a report, or cut it to one page, but no other part.');
}
