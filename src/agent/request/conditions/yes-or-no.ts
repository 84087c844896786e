// Columns of yes and no, whose name alone says the answer: "unresolved", "never resolved", "wouldn't come back".
import type { KnownColumn } from '../known-table.ts';
import { type Condition, ofKind, type Piece, phrase, rewrite } from '../pieces.ts';

const ANSWERS = { yes: /^(?:y|yes|true)$/i, no: /^(?:n|no|false)$/i };
/** "Yes", "No" and perhaps "Maybe". */
const MOST_ANSWERS = 3;
const DENIED = phrase(
  '<negation> (?:(?:yet|be|been|being|get|got|ever|marked|as|fully|actually|a|they|would) ){0,3}<category-column>',
);
const NOT_A_DENIAL = /^(?:forget|never mind|regardless|instead|rather|in place|ignor|dropp?|remov|los|scrap|ditch)/;

/** Undefined for a column that is not one of yes and no. */
export function answering(column: KnownColumn, answer: keyof typeof ANSWERS): Condition | undefined {
  const [yes, no] = [ANSWERS.yes, ANSWERS.no].map((pattern) => column.values.find((value) => pattern.test(value)));
  if (!yes || !no || column.values.length > MOST_ANSWERS) return undefined;
  return { column, operator: '=', values: [answer === 'yes' ? yes : no] };
}

export const joinDenials = (pieces: readonly Piece[]): Piece[] =>
  rewrite(pieces, DENIED, (matched) => {
    const condition = answering(ofKind(matched, 'column')[0].column, 'no');
    return condition && !NOT_A_DENIAL.test(matched[0].text) ? { kind: 'filter', conditions: [condition] } : undefined;
  });
