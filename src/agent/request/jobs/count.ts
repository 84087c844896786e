import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { ADDS, GOES_ON } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { ratingColumn } from '../known-table.ts';
import { columnOrdered, goesDown, isOfFeeling, isOfLength } from '../mentions/orders.ts';
import { isContent, isTopicColumn, ofKind, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { isRowNoun, ROW_NOUN } from '../vocabulary.ts';
import { TICK_BOXES, takeGroups, withEarlierGroups } from './grouping.ts';
import type { Job } from './job.ts';
import { columnSorted, takeLimit } from './rows.ts';

const AVERAGE = phrase(
  'averages?|averaged|averaging|(?<!(?:\\b(?:i|we|you|that|it|really|did)|<negation>) )(?:mean|(?<!<(?:filter|number)> )means)',
);
const IS_AVERAGED = phrase('(?:averages?|mean)(?: \\S+){0,2}$');
const IS_COMPARED = phrase('^(?:us )?(?:worse|better|higher|lower)(?:_than)?');
const ZERO = phrase('^(?:\\p{L}+ ){0,5}(?:<number>|zero(?:e?s)?|0s)');
const LIKES = /^(?:like|love|enjoy|hate|dislike)$/;
const FEWEST = phrase('least|rarest|bottom|less');
const WHICH_ROWS = phrase(`^which (?:<number> )?(?:${ROW_NOUN}|<text-column>)(?: in <path>)? (?:have|has|got|had) the`);
const HOW_MANY = phrase('how many(?: different)?$');
const BY_NUMBER = phrase('counts?|number|many|volume');
const BEYOND_A_MEAN = phrase(
  'median|sum of|(?<!\\bin )total <number-column>|standard deviation|variance|percentiles?|the mode',
);

const isOtherQuantity = (word: Piece, draft: Draft): boolean =>
  isContent(word) && !draft.context.learnt.isEveryday(word.text) && draft.hasBefore(word, phrase('(?<!on )average$'));

function takeMean(draft: Draft): void {
  const marked = draft.takeSlots('mean').flatMap(({ pieces }) => pieces);
  const isRanked = draft
    .unused('column')
    .some(
      (piece) =>
        piece.column.kind === 'number' &&
        (draft.hasBefore(piece, phrase('(?:<order>|most|more|higher|lower|better|worse)$')) ||
          draft.hasAfter(piece, IS_COMPARED)),
    );
  const numbers = draft.unused('column').filter(({ column }) => column.kind === 'number');
  if (!draft.says(AVERAGE) && !(numbers.length > 0 && draft.decides('averages', marked.length > 0 || isRanked))) return;
  const piece =
    numbers.find((each) => draft.hasBefore(each, IS_AVERAGED) && !draft.hasBefore(each, phrase('(?:by|per)$'))) ??
    numbers.find(
      (each) => marked.includes(each) || !draft.hasBefore(each, phrase('(?:by|per|each|every|across|which)(?: the)?$')),
    );
  if (piece) {
    draft.args.mean = piece.column.name;
    draft.use(piece);
  } else if (draft.says(AVERAGE)) {
    const [unknown] = ofKind(marked, 'word').filter(({ text }) => !draft.context.learnt.isKnown(text));
    // "The average tip" is not the average rating.
    if (!unknown && draft.unused('word').some((word) => isOtherQuantity(word, draft))) {
      draft.wants = 'mean';
      return;
    }
    draft.args.mean =
      unknown?.text ?? draft.earlier?.args.mean ?? (columnSorted(draft) ?? ratingColumn(draft.request.table))?.name;
    if (unknown) draft.use(unknown);
    if (!draft.args.mean) draft.wants = 'mean';
  }
}

/** In "the average wait, ignoring the zeros", the zeros are the averaged column's. */
function takeZeros(draft: Draft): void {
  const name = draft.args.mean ?? draft.earlier?.args.mean;
  const column = draft.request.table.columns.find((each) => each.name === name);
  const zero = draft.leftOver.find((piece) =>
    piece.kind === 'number' ? piece.value === 0 : /^(?:zero(?:e?s)?|0s)$/.test(piece.text),
  );
  const denial = draft
    .unused('negation')
    .findLast((piece) => zero && piece.end < zero.start && draft.hasAfter(piece, ZERO));
  if (!column || !zero || !denial) return;
  draft.conditions.push({
    column,
    operator: column.hasBlanks && (column.range?.[0] ?? 0) >= 0 ? '>' : '!=',
    values: ['0'],
  });
  draft.use(zero, denial);
  draft.dropSlotsOn(zero);
}

/** "Which do people like best?" is answered by every row's score, and not by those of the rows that praise. */
function takeLiking(draft: Draft): void {
  if (draft.args.mean) draft.take('filter', ({ text, conditions }) => conditions[0].column.role && LIKES.test(text));
}

function takeOrder(draft: Draft): void {
  const [marked] = draft.takeSlots('sort');
  const [order] = draft.take('order', (piece) => draft.args.mean || !isOfFeeling(piece));
  if (!marked && !order) return;
  const groups = textsIn(draft.args.group_by ?? draft.earlier?.args.group_by);
  const named = ofKind(marked?.pieces ?? [], 'column').find(({ column }) => groups[0] === column.name);
  const hasMean = Boolean(draft.args.mean ?? draft.earlier?.args.mean);
  let key = marked?.value ?? named?.column.name ?? (hasMean ? 'mean' : 'count');
  if (order?.of === 'date' && groups.length > 0) key = groups[0];
  if (draft.args.mean && (order || !named) && !draft.says(BY_NUMBER)) key = order?.of === 'date' ? key : 'mean';
  if (key === 'mean' && !hasMean) draft.args.mean = ratingColumn(draft.request.table)?.name;
  if (key === 'count' && order && (order.of ? order.of !== 'date' : isOfLength(order)) && !draft.says(BY_NUMBER)) {
    [key, draft.args.mean] = ['mean', columnOrdered(order, draft.request.table)?.name];
    if (!draft.args.mean) draft.wants = 'mean';
  }
  if (named) draft.use(named);
  const { table } = draft.request;
  const averaged = table.columns.find(
    ({ name }) => key === 'mean' && name === (draft.args.mean ?? draft.earlier?.args.mean),
  );
  const isDescending = order ? goesDown(order, averaged, table) : !(draft.says(FEWEST) || named);
  draft.args.sort = [isDescending ? `${key} desc` : key];
}

export const count: Job = {
  before(draft) {
    if (draft.says(WHICH_ROWS) && draft.asked !== 'read_rows' && draft.decides('ranks rows', true)) {
      draft.job = 'read_rows';
      return;
    }
    if (draft.unused('column').some((piece) => isTopicColumn(piece.column) && draft.hasBefore(piece, HOW_MANY))) {
      draft.job = 'find_topics';
      return;
    }
    if (draft.says(BEYOND_A_MEAN)) draft.doubts.push('I can count rows and give means, but no other statistic.');
    takeMean(draft);
    takeZeros(draft);
    const groups = takeGroups(draft);
    // Which group is unhappiest is a matter of each one's shares.
    if (groups.length === 1 && !draft.args.mean && draft.take('order', isOfFeeling).length > 0)
      groups.push('sentiment');
    if (groups.length > 0) draft.args.group_by = groups;
    takeOrder(draft);
    takeLiking(draft);
    if (draft.says(TICK_BOXES))
      draft.args.split = draft.take('quote', ({ quoted }) => quoted.length === 1)[0]?.quoted ?? 'auto';
    draft.takeSlots('split');
    draft.takeSlots('limit', ({ pieces }) => draft.hasBefore(pieces[0], phrase('(?:all|both|same|those)(?: the)?$')));
    draft.takeSlots('group_by', ({ pieces }) => pieces.some(({ kind }) => kind !== 'word' && kind !== 'quote'));
  },
  after(draft) {
    const own = textsIn(draft.args.group_by);
    const groups = [...new Set(withEarlierGroups(draft, own))].filter((name) => name !== draft.args.mean);
    // A count by a column needs more than one of its values.
    if (draft.asked !== 'again')
      draft.take(
        'filter',
        ({ conditions: [{ column, operator, values }] }) =>
          own.length === 1 &&
          own[0] === column.name &&
          column.kind !== 'date' &&
          !column.role &&
          operator === '=' &&
          values.length === 1,
      );
    const [unknown] = draft
      .unused('word')
      .filter(
        (piece) =>
          groups.length === 0 &&
          draft.hasBefore(piece, phrase('(?:each|per|which)$')) &&
          !FUNCTION_WORDS.has(piece.text) &&
          !isRowNoun(piece.text) &&
          !/^(?:is|was|one|time|way)$/.test(piece.text),
      );
    if (unknown) draft.wants = 'group_by';
    const earlier = draft.earlier?.args ?? {};
    for (const { column } of draft.unused('removal'))
      if (draft.says(phrase('side by side')) && groups.length < 2) groups.push(column.name);
    const isSameTable = groups.length > 0 && groups.join() === textsIn(earlier.group_by).join();
    if (isSameTable && (own.length < groups.length || draft.args.period))
      draft.args = { period: earlier.period, mean: earlier.mean, ...draft.args };
    // "And by region?" after a mean asks for the same mean.
    const isSameMean = own.length > 0 && (draft.says(GOES_ON) || draft.says(ADDS)) && !draft.says(BY_NUMBER);
    if (earlier.mean && !draft.args.mean && draft.asked !== 'again' && draft.decides('keeps the mean', isSameMean))
      draft.args.mean = earlier.mean;
    if (own.length < groups.length && groups.some((name) => textsIn(earlier.group_by).includes(name)))
      draft.args.period ??= earlier.period;
    // Shares are of the first column, and it is each group's feelings that people compare.
    groups.sort((a, b) => Number(a === 'sentiment') - Number(b === 'sentiment'));
    draft.args.group_by = groups.length > 0 ? groups : undefined;
    if (groups.length > 2) draft.doubts.push('A table can be counted by two columns at most.');
    if (groups.length < 2) draft.args.share_of = undefined;
    // Categories come largest first unasked.
    const first = draft.request.table.columns.find(({ name }) => name === groups[0]);
    const isUsual =
      first?.kind === 'category' &&
      !isTopicColumn(first) &&
      textsIn(draft.args.sort)[0] === 'count desc' &&
      own.length > 0;
    if (groups.length === 0 || isUsual) draft.args.sort = undefined;
    draft.take(
      'number',
      (piece) =>
        draft.hasBefore(piece, phrase('(?:all|those|these|our)$')) ||
        (draft.hasBefore(piece, phrase('the$')) && draft.hasAfter(piece, phrase('^<category-column>(?! with)'))),
    );
    if (groups.length > 0) takeLimit(draft);
  },
};
