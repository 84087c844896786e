// Conditions on a named column's cells: "plan is pro", "title contains crash", "with no rating".
import type { KnownTable } from '../known-table.ts';
import { isTopicColumn, type Meaning, type Operator, ofKind, type Piece, phrase, rewrite, says } from '../pieces.ts';
import { ANY_COLUMN, COLUMN_NOUN } from '../vocabulary.ts';

const NAMED = `(?<column>${ANY_COLUMN})(?: ${COLUMN_NOUN})?`;
const IS = '(?:(?:is|are|was|were|as|of|says?|set to|:|<comparison>|<negation>|exactly|either|just|simply) ){0,3}';
const VALUE_AFTER = phrase(`${NAMED} ${IS}(?<value><filter>)`);
const VALUE_BEFORE = phrase(`(?<value><filter>) (?:(?:in|under|for|as|to) (?:the |their )?(?:question of )?)?${NAMED}`);
const SPELT_OUT = phrase(
  `${NAMED}(?: in <path>)?(?: (?:that|which|literally|actually|name))* <comparison> (?:(?:the|exact|word|string|phrase|text) ){0,3}(?<value>[^ ,?]+)`,
);
const STATED = phrase(
  `(?<=\\b(?:where|whose|with|when|if) (?:the )?)${NAMED} (?:is|are) (?:<negation> )?(?<value><quote>|(?!an? |the )[\\p{L}\\p{N}_]+)(?= [,.?]|$| and| in | only)`,
);
const EXACT_TEXT = phrase(
  '(?:(?:exact|literal|exactly the|(?<=just (?:look|search) )for the|literally (?:have|say|use) the) (?:word|text|string|phrase)|(?:literally|actually) (?:says?|contains?)(?= \\S+(?: or \\S+)*(?: [?.]|$))) (?<value>(?:<quote>|[^ ,?<]+)(?: or (?:<quote>|[^ ,?<]+))*)(?: in (?:the |their )?<text-column>(?: column)?)?',
);
const BLANK = '(?:blank|empty|missing)';
const IS_BLANK = phrase(
  [
    `${ANY_COLUMN}(?: ${COLUMN_NOUN}| lines?| box| bit)? (?:(?:is|are|was|left|<negation>) ){0,2}${BLANK}`,
    `(?:${BLANK}|nothing(?: at all| whatsoever)?) (?:(?:in|for|under|the|an?) ){0,2}${ANY_COLUMN}`,
  ].join('|'),
);
const LACKS_A_TOPIC = phrase('^missing an? <category-column> (?:for|on|about)');
const UNANSWERED = phrase(
  [
    `${ANY_COLUMN}(?: ${COLUMN_NOUN}| box)? (?:(?:is|are|was) )?<negation> (?:filled in|answered|given)`,
    `<negation> (?:answer|fill in) (?:the )?${ANY_COLUMN}`,
    `<negation> the ${ANY_COLUMN} (?:${COLUMN_NOUN}|q|box)`,
  ].join('|'),
);
const LACKS = phrase(
  `(?<negation><negation>) (?<verb>(?:have|has|got|get|give|given|gave|leave|left|been) )?(?<article>an? |any )?(?<column>${ANY_COLUMN})(?! as | <filter>| filter)`,
);
const HAS = phrase(
  `(?:with|have|has|gave|left|got|did (?:give|leave)) an? (?<column><number-column>)(?= [,.?]|$| at all| in )`,
);
/** With no table to go by, "channel=email" still says all that a filter needs. */
const UNCHECKED = phrase('[\\p{L}_][\\p{L}\\p{N}_.]* <comparison> [^ ,?]+');

export function joinCells(request: readonly Piece[], typed: string, table: KnownTable): Piece[] {
  const asTyped = (piece: Piece): string =>
    piece.kind === 'quote' ? piece.quoted : typed.slice(piece.start, piece.end).replace(/^["'“‘]|["'”’]$/g, '');
  const operatorIn = (matched: readonly Piece[]): Operator =>
    ofKind(matched, 'negation').length > 0 ? '!=' : (ofKind(matched, 'comparison')[0]?.operator ?? '=');
  const is = (matched: readonly Piece[], operator: Operator, value: string): Meaning => ({
    kind: 'filter',
    conditions: [{ column: ofKind(matched, 'column')[0].column, operator, values: [value] }],
  });
  const withItsColumn = (matched: Piece[], { value }: Record<string, Piece[]>): Meaning | undefined => {
    const [{ column }] = ofKind(matched, 'column');
    const [{ conditions }] = ofKind(value, 'filter');
    const [{ values, operator }] = conditions;
    // Topic 3 is not theme 3.
    const isShared = column.kind !== 'number' && !isTopicColumn(column) && column.values.includes(values[0]);
    const isOwn = column === conditions[0].column || isShared;
    return isOwn && operator === '=' && values.length === 1 ? is(matched, operatorIn(matched), values[0]) : undefined;
  };

  let pieces = rewrite(request, VALUE_AFTER, withItsColumn);
  pieces = rewrite(pieces, VALUE_BEFORE, withItsColumn);
  // "I'm missing a topic for parking" picks no rows.
  pieces = rewrite(pieces, IS_BLANK, (matched) =>
    says(pieces.slice(pieces.indexOf(matched[0])), LACKS_A_TOPIC) ? undefined : is(matched, operatorIn(matched), ''),
  );
  pieces = rewrite(pieces, UNANSWERED, (matched) =>
    /^(?:skipped|.*n'?t|not|never)$/.test(ofKind(matched, 'negation')[0].text) ? is(matched, '=', '') : undefined,
  );
  pieces = rewrite(pieces, LACKS, (matched, { negation, verb, article }) => {
    const isLack = /^(?:no|without|never)$/.test(negation[0].text) || (verb.length > 0 && article.length > 0);
    const isUnrated = /^(?:rated?|scored)$/.test(matched[matched.length - 1].text);
    const [{ column }] = ofKind(matched, 'column');
    if (isTopicColumn(column)) return undefined;
    // A tally that is never blank is 0 where there are none.
    return isLack || isUnrated ? is(matched, '=', column.kind === 'number' && !column.hasBlanks ? '0' : '') : undefined;
  });
  pieces = rewrite(pieces, HAS, (matched) => is(matched, '!=', ''));
  pieces = rewrite(pieces, SPELT_OUT, (matched, { value: [value] }) =>
    /^(?:[=~<>!]|equal|contain)/.test(ofKind(matched, 'comparison')[0].text) && value.kind !== 'path'
      ? is(matched, operatorIn(matched), asTyped(value))
      : undefined,
  );
  pieces = rewrite(pieces, STATED, (matched, { value: [value] }) => is(matched, operatorIn(matched), asTyped(value)));
  pieces = rewrite(pieces, EXACT_TEXT, (matched, { value }) => {
    const column =
      ofKind(matched, 'column')[0]?.column ??
      (table.text.length === 1 ? table.columns.find(({ name }) => name === table.text[0]) : undefined);
    return (
      column && {
        kind: 'filter',
        conditions: [
          { column, operator: '~', values: value.filter((_, place) => place % 2 === 0).map((each) => asTyped(each)) },
        ],
      }
    );
  });
  if (table.columns.some(({ role }) => !role)) return pieces;
  return rewrite(pieces, UNCHECKED, ([name, comparison, value]) => {
    const column = { name: asTyped(name), kind: 'category' as const, values: [] };
    return /^[=~<>!]/.test(comparison.text)
      ? { kind: 'filter', conditions: [{ column, operator: operatorIn([comparison]), values: [asTyped(value)] }] }
      : undefined;
  });
}
