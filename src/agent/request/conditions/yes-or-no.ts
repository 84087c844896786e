// Columns of yes and no, whose name alone says the answer: "unresolved", "never resolved", "wouldn't come back".
import type { KnownColumn } from '../known-table.ts';
import { type Condition, ofKind, type Piece, phrase, rewrite } from '../pieces.ts';

const ANSWERS = { yes: /^(?:y|yes|true)$/i, no: /^(?:n|no|false)$/i };
/** "Yes", "No" and perhaps "Maybe". */
const MOST_ANSWERS = 3;
const DENIED = phrase(
  '<negation> (?:(?:yet|be|been|being|get|got|ever|marked|as|fully|actually|an?|the|any|have|has|had|they|would) ){0,3}<category-column>',
);
const BOTH_SIDES = phrase('with (?:and|or|vs) <negation> (?:an? |the )?<category-column>');
const NOT_A_DENIAL = /^(?:forget|never mind|regardless|instead|rather|in place|ignor|dropp?|remov|los|scrap|ditch)/;

/** Undefined for a column that is not one of yes and no. */
export function answering(column: KnownColumn, answer: keyof typeof ANSWERS): Condition | undefined {
  const [yes, no] = [ANSWERS.yes, ANSWERS.no].map((pattern) => column.values.find((value) => pattern.test(value)));
  if (!yes || !no || column.values.length > MOST_ANSWERS) return undefined;
  return { column, operator: '=', values: [answer === 'yes' ? yes : no] };
}

/** The rows that have nothing in a column: a No, a blank, or the 0 of a tally. */
export function lacking(column: KnownColumn): Condition | undefined {
  const nothing = column.hasBlanks ? '' : column.range?.[0] === 0 ? '0' : undefined;
  return answering(column, 'no') ?? (nothing === undefined ? undefined : { column, operator: '=', values: [nothing] });
}

export function having(column: KnownColumn): Condition | undefined {
  const opposite = lacking(column);
  return answering(column, 'yes') ?? (opposite && { ...opposite, operator: '!=' });
}

export function joinDenials(request: readonly Piece[]): Piece[] {
  const pieces = rewrite(request, BOTH_SIDES, (matched) => {
    const [{ column }] = ofKind(matched, 'column');
    return { kind: matched[1].text === 'or' ? 'removal' : 'column', column };
  });
  return rewrite(pieces, DENIED, (matched) => {
    const condition = answering(ofKind(matched, 'column')[0].column, 'no');
    return condition && !NOT_A_DENIAL.test(matched[0].text) ? { kind: 'filter', conditions: [condition] } : undefined;
  });
}
