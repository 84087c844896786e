// Joins numbers and dates to their comparisons and columns: "rated between 2 and 4", "since March".
import { byRole, dateColumn, isIdentifier, type KnownColumn, type KnownTable, ratingColumn } from '../known-table.ts';
import { NO_YEAR } from '../mentions/dates.ts';
import { type Condition, type Meaning, ofKind, type Piece, phrase, rewrite, says } from '../pieces.ts';
import { unitOf } from '../units.ts';
import { joinBands } from './bands.ts';
import { amountSaid, areOnScale, columnImplied, IS_SPAN, THROUGH } from './bare-numbers.ts';
import { negate } from './condition.ts';

const listOf = (item: string): string => `${item}(?:(?: -)?(?: ,)?(?: and| or| nor| /| ,| \\+)(?: an?| the)? ${item})*`;
const testOf = (item: string): string =>
  [
    `between ${item} (?:and|${THROUGH}) ${item}`,
    `(?:from )?${item} ${THROUGH} ${item}`,
    `from ${item} <comparison> ${item}`,
    `<comparison> (?:an? )?${item}(?: (?:and|but) <comparison> ${item})?`,
    listOf(item),
  ].join('|');

const NUMBERS = `(?:${testOf('<number>')})(?: inclusive)?`;
const OPEN_END = '(?:(?: (?:a|per) (?:day|week|month|year|<period>))? <comparison>(?! (?:an? )?<(?:number|date)>))?';
const LINK =
  '(?:(?:column|is|are|was|were|of|at|as|a|an|it|us|them|exactly|only|just|either|still|full|number|#|:|<negation>) ){0,4}';
const COLUMN_FIRST = phrase(
  `<number-column> ${LINK}${NUMBERS}(?: (?:- )?<number-column>)?(?: out of <number>)?${OPEN_END}`,
);
/** "Scored the visit 4 or 5" has what was scored in between. */
const SCORED_A_THING = phrase(`<number-column> (?:the|their|our) \\p{L}+ (?:an? |as )?${NUMBERS}${OPEN_END}`);
const COLUMN_LAST = phrase(
  `${NUMBERS}${OPEN_END} (?:- |(?:on|for|as) (?:the |their )?)?<number-column>(?:(?: ,)?(?: and| or| ,) <number> (?:- )?<number-column>)*${OPEN_END}`,
);
const GIVEN = phrase(
  `(?<=\\b(?:gave|give|gives|giving|given|got|scored|(?:who|that|they) (?:still )?(?:put|chose|ticked|picked|answered|said|selected)) (?:(?:us|it|them|only|either) )?(?:(?:anything |something )?<negation> )?(?:an? )?)${NUMBERS}(?: out of <number>)?${OPEN_END}(?= [?.,]|$| or| and| in| on| for| but| say| like| think| feel| <filter>| raise| mention| overall| altogether| anyway| as| stars?)`,
);
const SCALE_WORD = '(?:poor|good|best|worst|bad|excellent|terrible|top|bottom|know|code|real|proper|valid|<order>)';
/** "4 and 5 are the poor ones." */
const EXPLAINED = phrase(
  `${listOf('<number>')}(?: <number-column>)?(?= (?:means?|is|are|must|<negation>)(?: \\S+){0,3} ${SCALE_WORD})`,
);
const OUT_OF = phrase(`${NUMBERS}(?: -)? out(?: -)? of(?: -)? <number>${OPEN_END}`);
const TOP_OF_SCALE = phrase('(?:full|perfect) <number-column>');
const BARE = phrase(`${NUMBERS}${OPEN_END}`);
const ROWS = phrase(`rows? (?:number |# )?(?:<number> ${THROUGH} <number>|${listOf('<number>')})`);
/** "Issue 50" is one row, by its id. "Review 5 tickets" and "reviews 1 or 2 stars" are not. */
const BY_ID = phrase(
  `(?:issue|ticket|review|response|respondent|record|case|order)s? (?:number |# )?${listOf('<number>')}(?= [?.,]|$| please| side| in| again)`,
);
const DATES = phrase(
  `(?:<date-column> (?:(?:column|is|in|on|of|from) ){0,2})?(?:(?:from |between )?<date> (?:${THROUGH}|<comparison>) <date>|${testOf('<date>')})${OPEN_END}`,
);

interface Point {
  first: string;
  last: string;
}

/** `points` are the numbers or dates among `matched`, in order. */
function conditionsOn(
  column: KnownColumn,
  matched: readonly Piece[],
  points: readonly Point[],
): Condition[] | undefined {
  const is = (operator: Condition['operator'], ...values: string[]): Condition => ({ column, operator, values });
  const comparisons = ofKind(matched, 'comparison');
  const isSpan = says(matched, IS_SPAN) && comparisons.length < 2;
  if (isSpan || (comparisons.length === 0 && points.length === 1 && points[0].first !== points[0].last))
    return [is('>=', points[0].first), is('<=', points[points.length - 1].last)];
  if (comparisons.length === 0)
    return points.every(({ first, last }) => first === last)
      ? [is('=', ...points.map(({ first }) => first))]
      : undefined;
  if (comparisons.length !== points.length) return undefined;
  return comparisons.map(({ operator }, place) =>
    is(operator, points[place][operator === '>' || operator === '<=' ? 'last' : 'first']),
  );
}

const isJudged = (piece: Piece): piece is Piece<'comparison'> =>
  piece.kind === 'comparison' && /better|worse/.test(piece.text);

const onReversedScale = (piece: Piece): Piece =>
  isJudged(piece) ? { ...piece, operator: piece.operator === '>=' ? '<=' : '>=' } : piece;

function onNumbers(column: KnownColumn | undefined, matched: readonly Piece[]): Meaning | undefined {
  const outOf = matched.findIndex(({ text }) => text === 'out');
  const points = ofKind(matched, 'number')
    .filter((number) => outOf < 0 || matched.indexOf(number) < outOf)
    .map(({ value }) => String(column ? amountSaid(column, value, matched) : value))
    .map((amount) => ({ first: amount, last: amount }));
  const isOneColumn = ofKind(matched, 'column').every((each) => each.column === column);
  // Whether worse is more or less depends on what is measured.
  const stated =
    column && isOneColumn && !(matched.some(isJudged) && unitOf(column)?.dimension === 'time')
      ? conditionsOn(column, column.isReversed ? matched.map(onReversedScale) : matched, points)
      : undefined;
  const conditions = stated && ofKind(matched, 'negation').length > 0 ? negate(stated) : stated;
  return conditions && { kind: 'filter', conditions };
}

/** A month with no year is in the year of the next date said, or else in the last year of the file that has it. */
function withYears(dates: readonly Point[], { span }: KnownColumn, today: Date): Point[] {
  const said = dates.map(({ first }) => first.slice(0, 4)).find((year) => /^\d{4}$/.test(year));
  const end = span?.[1] ?? today.toISOString();
  const [, rest = ''] = dates[0].first.split(NO_YEAR);
  const monthAndDay = rest.replace(/Q(\d)/, (_, quarter) => String(3 * quarter - 2).padStart(2, '0'));
  const year = Number(said ?? Number(end.slice(0, 4)) - Number(monthAndDay > end.slice(4)));
  const filled = dates.map(({ first, last }) => ({
    first: first.replace(NO_YEAR, `${year}`),
    last: last.replace(NO_YEAR, `${year}`),
  }));
  // November to February starts in the year before.
  if (filled.length === 2 && dates[0].first.startsWith(NO_YEAR) && filled[0].first > filled[1].first)
    filled[0] = {
      first: dates[0].first.replace(NO_YEAR, `${year - 1}`),
      last: dates[0].last.replace(NO_YEAR, `${year - 1}`),
    };
  return filled;
}

export function joinRanges(request: readonly Piece[], table: KnownTable, today: Date): Piece[] {
  const rating = ratingColumn(table);
  const named = (matched: readonly Piece[]): KnownColumn | undefined => ofKind(matched, 'column')[0]?.column;
  const isOnScale = (matched: readonly Piece[]): boolean => areOnScale(matched, rating);
  const isRanking = ([first]: readonly Piece[]): boolean =>
    /^(?:most|least|highest|lowest|best|worst|top|bottom)$/.test(request[request.indexOf(first) - 1]?.text ?? '');

  let pieces = rewrite(request, COLUMN_FIRST, (matched) =>
    // In "5 stars, 3 of them" and "two 1-star reviews", the column goes with the number before it.
    (/^stars?$/.test(matched[0].text) && request[request.indexOf(matched[0]) - 1]?.kind === 'number') ||
    isRanking(matched)
      ? undefined
      : onNumbers(named(matched), matched),
  );
  pieces = rewrite(pieces, SCORED_A_THING, (matched) =>
    /^(?:rated|scored)$/.test(matched[0].text) ? onNumbers(named(matched), matched) : undefined,
  );
  // "5 ratings" counts them, and "5 stars" is one.
  pieces = rewrite(pieces, COLUMN_LAST, (matched) =>
    isRanking(matched)
      ? undefined
      : ofKind(matched, 'column').every(({ text }) => /star|^rating$|^rated$|^score$/.test(text)) ||
          ofKind(matched, 'number')[0].value === 0 ||
          isOnScale(matched) ||
          says(matched, phrase(`<comparison>|between|${THROUGH}`))
        ? onNumbers(named(matched), matched)
        : undefined,
  );
  pieces = rewrite(pieces, GIVEN, (matched) => (isOnScale(matched) ? onNumbers(rating, matched) : undefined));
  pieces = rewrite(pieces, EXPLAINED, (matched) => (isOnScale(matched) ? onNumbers(rating, matched) : undefined));
  pieces = rewrite(pieces, OUT_OF, (matched) =>
    ofKind(matched, 'number').at(-1)?.value === rating?.range?.[1] ? onNumbers(rating, matched) : undefined,
  );
  pieces = rewrite(pieces, TOP_OF_SCALE, (matched) => {
    const column = named(matched);
    const values = [String(column?.range?.[column.isReversed ? 0 : 1])];
    return column && { kind: 'filter', conditions: [{ column, operator: '=', values }] };
  });
  // "Under 35" is a band's edge before it is any column's number, unless numbers were last picked by.
  const bare =
    table.inFocus && !ofKind(pieces, 'number').some(({ isPlural }) => isPlural) ? pieces : joinBands(pieces, table);
  pieces = joinBands(
    rewrite(bare, BARE, (matched) => onNumbers(columnImplied(matched, bare, table), matched)),
    table,
  );
  pieces = rewrite(pieces, ROWS, (matched) => onNumbers(byRole(table, 'source_row'), matched));
  pieces = rewrite(pieces, BY_ID, (matched) => {
    const ids = ofKind(matched, 'number').map(({ value }) => value);
    const holds = ({ values, range = [Infinity, 0] }: KnownColumn): boolean =>
      ids.every((id) => values.includes(String(id)) || (id >= range[0] && id <= range[1]));
    const isPlural = matched[0].text.endsWith('s');
    return isPlural && ids.length === 1
      ? undefined
      : onNumbers(table.columns.filter(isIdentifier).find(holds), matched);
  });
  return rewrite(pieces, DATES, (matched) => {
    const column = named(matched) ?? dateColumn(table);
    const conditions = column && conditionsOn(column, matched, withYears(ofKind(matched, 'date'), column, today));
    return conditions && { kind: 'filter', conditions };
  });
}
