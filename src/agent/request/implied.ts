// Conditions that a request's own words imply.
import { asksForBothTopics } from './both-topics.ts';
import { partsOf, pointsOf } from './conditions/condition.ts';
import { answering, having, lacking } from './conditions/yes-or-no.ts';
import { MORE_IN, SPEAKS_OF_CHANGE } from './cues.ts';
import type { Draft } from './draft.ts';
import { byRole } from './known-table.ts';
import { isOfFeeling } from './mentions/orders.ts';
import { isTopicColumn, type Piece, phrase } from './pieces.ts';
import { textsIn } from './state.ts';

const END_OF_SCALE = {
  low: phrase('(?:low|lower|poor|poorly|bad|badly)(?: -)?$'),
  high: phrase('(?:high|highly|higher|good|top)(?: -)?$'),
};
const USUAL_POINTS = 5;
const JUDGES = phrase('(?:poor|poorly|bad|badly|highly|good|top)(?: -)?$');
const NEARS_A_COLUMN = phrase("^(?:[\\p{L}']+ ){0,4}<\\w+-column>");
const IS_MEASURED = phrase('(?:average|mean|<order>|most|least|each|which|what)(?: \\S+)?$');
const MENTIONS = phrase('mention\\w*|rais(?:e|es|ed|ing)');
const STANDS_OUT_IN = phrase(
  '(?:spik\\w+|jump\\w*|peak\\w*|surg\\w+|unusual|st(?:an|oo)d out|sho(?:o)?t up) (?:in|during)$',
);
const ALL_MENTIONS = phrase('(?:all|every)(?: of)?(?: the| its)? mentions?(?! of)');
const LEADS_TO_A_VALUE = phrase('(?:at|from|via|during)$');
const DIFFERS = phrase('^(?:\\p{L}+ly )?(?:differ\\w*|var(?:y|ies))');
const SPEAKS = phrase('say|talk|raise|mention|bring|complain');
/** For these, a request's only condition is always meant. */
const PICKS_BY_ANY_WORD = ['read_rows', 'find_topics', 'find_duplicates', 'write_report'];

/** "Low ratings" are the lowest two points of five, and so are "poor ratings" unless the scale is reversed. */
export function takeEndsOfScale(draft: Draft): void {
  for (const [end, pattern] of Object.entries(END_OF_SCALE)) {
    const isEnd = (piece: Piece<'column'>): boolean =>
      piece.column.kind === 'number' && piece.column.values.length > 3 && draft.hasBefore(piece, pattern);
    for (const named of draft.take('column', isEnd)) {
      const { column } = named;
      // In "rated 4 or 5, which are the poor scores", the numbers say it.
      if (draft.unused('filter').some(({ conditions }) => conditions[0].column === column)) continue;
      const isLow = (end === 'low') !== Boolean(column.isReversed && draft.hasBefore(named, JUDGES));
      // Such a scale often ends in codes, as for "don't know".
      if (column.isReversed && end === 'low' && !isLow && column.values.length > USUAL_POINTS)
        draft.doubts.push('I could not tell which scores are the poor ones, so give their numbers.');
      const points = column.values
        .map(Number)
        .filter(Number.isFinite)
        .sort((a, b) => (isLow ? a - b : b - a));
      draft.conditions.push({
        column,
        operator: isLow ? '<=' : '>=',
        values: [String(points[Math.floor(0.4 * points.length) - 1])],
      });
      draft.slots = draft.slots.filter(
        ({ pieces }) =>
          !pieces.some(
            (piece) => piece.kind === 'column' && piece.column === column && draft.hasBefore(piece, pattern),
          ),
      );
    }
  }
}

/** "First visits" are the rows whose first_visit is Yes, and those that "used a code" have something under promo_code. */
export function takeYesOrNo(draft: Draft): void {
  for (const piece of draft.unused('column')) {
    const isGroup = draft.hasBefore(piece, phrase('(?:by|per|and|x|vs|against|cross with)$'));
    const isYesOrNo = answering(piece.column, 'yes') !== undefined;
    if (
      !isYesOrNo &&
      (isGroup || piece.column.role || piece.column.kind === 'text' || draft.hasBefore(piece, IS_MEASURED))
    )
      continue;
    const isColumn =
      isGroup ||
      draft.says(phrase('vs|split|breakdown|returning')) ||
      draft.unused('filter').some(({ conditions }) => conditions[0].column === piece.column) ||
      draft.job === 'train_classifier' ||
      draft.hasAfter(piece, DIFFERS) ||
      (draft.job === 'compare_groups' && draft.unused('column').length === 1);
    const denial = draft
      .unused('negation')
      .findLast((each) => each.end < piece.start && draft.hasAfter(each, NEARS_A_COLUMN));
    const condition = denial ? lacking(piece.column) : having(piece.column);
    const name = `${denial ? 'lacks' : 'has'} ${isYesOrNo ? 'a yes' : 'a value'}`;
    if (!condition || !draft.decides(name, isYesOrNo && !isColumn)) continue;
    draft.conditions.push(condition);
    draft.use(piece, ...(denial ? [denial] : []));
    draft.dropSlotsOn(piece);
  }
}

/** A row has one main topic, and may mention several. */
export function takeMentions(draft: Draft): void {
  const isAsked =
    draft.tool.name === 'read_rows'
      ? draft.says(MENTIONS) || asksForBothTopics(draft)
      : draft.tool.name === 'detect_sentiment' && draft.says(ALL_MENTIONS);
  if (!isAsked) return;
  const ofAll = (name: string): string => name.replace(/^(topic|theme)$/, 'all_$1s');
  // All are taken, to keep their order, which gives a share its base.
  for (const each of draft.take('filter').flatMap(({ conditions }) => conditions))
    draft.conditions.push(
      isTopicColumn(each.column) ? { ...each, column: { ...each.column, name: ofAll(each.column.name) } } : each,
    );
  const shown = draft.context.state.filters
    .map(partsOf)
    .find(({ column, operator }) => ofAll(column) !== column && operator === '=');
  const column = shown && byRole(draft.request.table, shown.column);
  if (column && draft.says(ALL_MENTIONS) && !draft.conditions.some((each) => isTopicColumn(each.column)))
    draft.conditions.push({ column: { ...column, name: ofAll(column.name) }, operator: '=', values: shown.values });
  if (draft.args.group_by) draft.args.group_by = textsIn(draft.args.group_by).map(ofAll);
}

/** A feeling or a value may be only a word, as in "different problems" and "a low one", where the file has priorities. */
export function takePlainWord(draft: Draft): void {
  const [piece] = draft.unused('filter').filter((each) => {
    const [{ column, operator, values }] = each.conditions;
    if (!column.role && draft.hasBefore(each, LEADS_TO_A_VALUE)) return false;
    const isFeeling = column.role === 'sentiment' || column.role === 'feedback_kinds';
    const isEveryday = column.kind === 'category' && !column.role && draft.context.learnt.isKnown(each.text);
    const isBeside = draft.unused('filter').length > 1 || !PICKS_BY_ANY_WORD.includes(draft.tool.name);
    return operator === '=' && values.length === 1 && (isFeeling || isEveryday) && isBeside;
  });
  if (piece && !draft.decides(`means its ${piece.conditions[0].column.role ?? 'value'}`, true)) draft.use(piece);
}

/** Where rows cannot be ranked, "the angriest customers" are the negative ones. */
export function takeStrongestFeeling(draft: Draft): void {
  const column = byRole(draft.request.table, 'sentiment');
  if (!column) return;
  for (const { isDescending } of draft.take('order', isOfFeeling))
    draft.conditions.push({ column, operator: '=', values: [isDescending ? 'positive' : 'negative'] });
}

/** "What do the 1-2 star ones say that the 4-5 star ones don't?" sets two ranges side by side. */
export function takeTwoRanges(draft: Draft): void {
  const ranges = draft.unused('filter').filter(({ conditions }) => conditions[0].column.kind === 'number');
  const areApart = ranges.length === 2 && pointsOf(ranges.flatMap(({ conditions }) => conditions))?.length === 0;
  if (areApart && draft.says(SPEAKS) && ['find_topics', 'read_rows'].includes(draft.job))
    [draft.job, draft.slots] = ['compare_groups', []];
}

/** "Is it coming up more in June?" and "did anything spike in June?" need the other months to be set against. */
export function takePeriodCompared(draft: Draft): void {
  const isSpike = (piece: Piece<'filter'>): boolean =>
    draft.job === 'trends' &&
    piece.conditions.length === 1 &&
    /^\d{4}-\d\d$/.test(piece.conditions[0].values[0]) &&
    draft.hasBefore(piece, STANDS_OUT_IN);
  if (draft.take('filter', isSpike).length > 0) draft.args.period ??= 'month';
  if (!draft.subject || !draft.says(SPEAKS_OF_CHANGE)) return;
  draft.take('filter', (piece) => piece.conditions[0].column.kind === 'date' && draft.hasBefore(piece, MORE_IN));
}
