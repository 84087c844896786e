// Corrections inside one message.
import { findMentions, findPart, type Piece, phrase, rewrite } from '../pieces.ts';

/** "Not May, March" corrects one with the other, where "not May, June or July" lists three. */
const CORRECTION = phrase(
  '<negation> (?:the )?<(?<kind>filter|date|number)>(?: \\S+)? (?<comma>,)(?= (?:the )?<\\k<kind>>(?! (?:,|or|nor|and) <))',
);

/** What comes between a slip and what was meant. */
const ON_SECOND_THOUGHTS =
  '(?:(?:no|<negation>|sorry|oops|er)(?: ,)? (?:wait|hang on|hold on|sorry|i meant?|make that)|(?<=[,.-] )(?:wait|actually|or)(?: ,)? (?:no|<negation>)|(?<=[,.-] )wait|scratch that|sorry|i meant?|make that)(?: ,)?';

/** "Mobile, no wait, Editor" and "quarters, not years": what is taken back is as if never said. */
const TAKEN_BACK = [
  phrase(
    `(?<dropped><number>(?: (?:,|and|\\+|with|into) <number>)+(?: [,.-])? ${ON_SECOND_THOUGHTS}(?: <negation> <number> [,.])?) <number> (?:,|and|\\+|with|into) <number>`,
  ),
  phrase(
    `(?<dropped>(?:<negation> )?<(?<kind>filter|date|number)>(?: <\\w+-column>)?(?: [,.-]){0,3} ${ON_SECOND_THOUGHTS}) (?:the )?<\\k<kind>>`,
  ),
  phrase(
    '(?<=\\b(?:them|all|one|total|match|matches)(?: ,)? )(?<dropped><negation>(?:(?: just| only)? (?:a|the) (?:top|first|<order>)| just| only) (?:<number>|few))',
  ),
  phrase('<(?<kind>period|order|setting)>(?: (?!<)\\S+){0,4} (?<dropped><negation>(?: the| by)? <\\k<kind>>)'),
  phrase('by <\\w+-column> (?<dropped>than by <\\w+-column>)'),
  phrase('(?<=\\bmeant? )<filter> (?<dropped>, <negation> <number>)(?= [.!]|$)'),
];

const ALL_BUT = phrase('(?<=\\b(?:all|whole|every)(?: of)? <(?:date|filter)> )but(?= <(?:date|filter)>)');

export function partCorrections(request: readonly Piece[]): Piece[] {
  let kept = request;
  for (const pattern of TAKEN_BACK) {
    const dropped = findPart(kept, pattern, 'dropped');
    kept = kept.filter((piece) => !dropped.includes(piece));
  }
  const pieces = rewrite(kept, ALL_BUT, () => ({ kind: 'negation' }));
  const commas = findMentions(pieces, CORRECTION, (matched) =>
    matched[0].text === 'not' ? { kind: 'word' } : undefined,
  ).map(({ end }) => end);
  return pieces.map((piece) => (commas.includes(piece.end) ? { ...piece, text: 'but' } : piece));
}
