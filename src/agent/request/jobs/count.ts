// Counts, cross-tables and means.
import type { Period } from '../../../tables/dates.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { ADDS, GOES_ON, RANKS_FEELINGS } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { leansOnLast } from '../filters.ts';
import { byRole, dateColumn, type KnownColumn, ratingColumn } from '../known-table.ts';
import { isTopicColumn, ofKind, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { isRowNoun, ROW_NOUN } from '../vocabulary.ts';
import type { Job } from './job.ts';
import { takeLimit } from './rows.ts';

const DAY = 86_400_000;
const AVERAGE = phrase('averages?|averaged|mean|means');
const IS_AVERAGED = phrase('(?:averages?|mean)(?: \\S+){0,2}$');
const GROUPED_BY = phrase(
  '(?:by|per|each|every|across|against|vs|x|and|which|what|between|from|for all the)(?: the| our| their| of the| different| own)*(?: <number>)?$',
);
const IS_SPREAD = phrase('^(?:distribution|breakdown|split|counts?|mix|totals|numbers|x|by|against|vs|wise|- wise)');
const OVER_TIME = phrase('over_? ?time|over time|timeline|when|trend|trends');
const SIDE_BY_SIDE = phrase('each|respectively|compared?|split|breakdown|between');
const SPLITS = phrase('split|splits|break|broken|breakdown|cross|divide|divided|slice');
const FEWEST = phrase('least|rarest|bottom|less');
const TICK_BOXES = phrase('semicolons?|ticked|tick|multi|separated|splitting');
const WHICH_ROWS = phrase(`^which (?:<number> )?(?:${ROW_NOUN}|<text-column>)(?: in <path>)? (?:have|has|got|had) the`);
const BY_NUMBER = phrase('count|number|many|volume');
const BEYOND_A_MEAN = phrase('median|sum|standard deviation|variance|percentiles?|mode');
/** The column that a tool's answer was about. */
const SHOWN_BY: Record<string, string> = {
  find_topics: 'topic',
  label_topics: 'topic',
  detect_sentiment: 'sentiment',
  classify_texts: 'predicted_label',
};

/** The shortest period that gives a table which fits on a screen. */
function periodFor({ span }: KnownColumn): Period {
  const days = span ? (Date.parse(span[1]) - Date.parse(span[0])) / DAY : 365;
  if (days <= 31) return 'day';
  if (days <= 90) return 'week';
  return days <= 3 * 365 ? 'month' : 'year';
}

function takeMean(draft: Draft): void {
  const marked = draft.takeSlots('mean').flatMap(({ pieces }) => pieces);
  const isRanked = draft
    .unused('column')
    .some(
      (piece) =>
        piece.column.kind === 'number' &&
        draft.hasBefore(piece, phrase('(?:<order>|most|more|higher|lower|better|worse)$')),
    );
  if (!draft.says(AVERAGE) && marked.length === 0 && !isRanked) return;
  const numbers = draft.unused('column').filter(({ column }) => column.kind === 'number');
  const piece =
    numbers.find((each) => draft.hasBefore(each, IS_AVERAGED)) ??
    numbers.find((each) => marked.includes(each) || !draft.hasBefore(each, GROUPED_BY));
  if (piece) {
    draft.args.mean = piece.column.name;
    draft.use(piece);
  } else if (draft.says(AVERAGE)) {
    const [unknown] = ofKind(marked, 'word').filter(({ text }) => !draft.context.learnt.isKnown(text));
    draft.args.mean = unknown?.text ?? draft.earlier?.args.mean ?? ratingColumn(draft.request.table)?.name;
    if (unknown) draft.use(unknown);
    if (!draft.args.mean) draft.wants = 'mean';
  }
}

function takeGroups(draft: Draft): string[] {
  const { pieces, table } = draft.request;
  const marked = draft.slots
    .filter(({ name }) => name === 'group_by' || name === 'share_of')
    .flatMap((slot) => slot.pieces);
  draft.take('column', (piece) => draft.hasBefore(piece, phrase('(?:keep|keeping|same)(?: the| <number>)?$')));
  const isGroup = (piece: Piece<'column'>): boolean =>
    piece.column.kind === 'text' || piece.column.kind === 'id'
      ? draft.hasBefore(piece, phrase('(?:by|per)(?: the)?$')) || (marked.includes(piece) && draft.says(TICK_BOXES))
      : (marked.includes(piece) && !draft.hasBefore(piece, phrase('(?:this|that|same)$'))) ||
        draft.hasBefore(piece, GROUPED_BY) ||
        draft.hasAfter(piece, IS_SPREAD);
  for (const piece of draft.unused('column'))
    if (draft.hasBefore(piece, phrase('(?:all|both)(?: the| <number>)?$'))) draft.lifted.add(piece.column.name);
  const groups: { piece?: Piece; name: string }[] = draft
    .take('column', isGroup)
    .map((piece) => ({ piece, name: piece.column.name }));
  // "Email vs chat" is a filter, and asks for each side's count.
  for (const piece of draft.unused('filter')) {
    const [{ column, operator, values }] = piece.conditions;
    if (
      operator === '!=' &&
      column.kind === 'category' &&
      draft.hasBefore(piece, phrase('(?:for (?:every|each)|by|per)$'))
    )
      groups.push({ piece, name: column.name });
    const isCompared = / vs /.test(piece.text) || (draft.says(SIDE_BY_SIDE) && groups.length === 0);
    if (operator === '=' && values.length > 1 && isCompared) groups.push({ piece, name: column.name });
  }
  const [period] = draft.unused('period');
  const dates = table.columns.find(({ name, kind }) => kind === 'date' && groups.some((group) => group.name === name));
  const isOverTime =
    period ||
    (dates && draft.asked !== 'again') ||
    (draft.says(OVER_TIME) && groups.length < 2 && !draft.hasBefore(pieces[pieces.length - 1], phrase('\\S+ when')));
  const column = isOverTime ? (dates ?? dateColumn(table)) : undefined;
  if (column) {
    if (!dates) groups.push({ piece: period, name: column.name });
    draft.args.period = period?.period ?? periodFor(column);
    draft.take('period', (other) => other.period === period?.period);
  }
  // A column that is named with nothing else to do is what the rows are counted by.
  const isFiltered = ({ column: named }: Piece<'column'>): boolean =>
    draft.unused('filter').some(({ conditions }) => conditions[0].column === named);
  const idle = draft
    .unused('column')
    .filter((piece) => (piece.column.kind === 'category' || piece.column.kind === 'number') && !isFiltered(piece));
  if (
    groups.length === 0 &&
    idle.length > 0 &&
    draft.asked !== 'again' &&
    !draft.hasBefore(idle[0], phrase('(?:(?:of|in) the|this|that|same)$'))
  ) {
    groups.push({ piece: idle[0], name: idle[0].column.name });
    draft.use(idle[0]);
  }
  return groups.sort((a, b) => (a.piece?.start ?? Infinity) - (b.piece?.start ?? Infinity)).map(({ name }) => name);
}

/** "Break that down by trust" crosses the last answer's own column with the new one. */
function withEarlierGroups(draft: Draft, own: string[]): string[] {
  const { last } = draft.context.state;
  const { table } = draft.request;
  const earlier = textsIn(draft.earlier?.args.group_by).filter(
    (name) => !draft.unused('removal').some(({ column }) => column.name === name),
  );
  const isDate = (name: string): boolean =>
    table.columns.some((column) => column.name === name && column.kind === 'date');
  const isRetouch =
    draft.asked === 'again' ||
    (leansOnLast(draft) && (draft.args.sort || draft.args.share_of || (draft.args.mean && draft.says(ADDS))));
  if (
    own.length === 1 &&
    earlier.length === 2 &&
    earlier.includes(own[0]) &&
    draft.says(phrase('percent\\w*|shares?|%'))
  ) {
    draft.args.share_of = own[0];
    return earlier;
  }
  if (own.length === 0) return isRetouch || (draft.args.sort && earlier.length > 0) ? earlier : [];
  if (own.length === 1 && isDate(own[0]) && earlier.some(isDate)) return earlier;
  const isOfAnalysis =
    Object.hasOwn(SHOWN_BY, last?.task.tool ?? '') && draft.says(phrase('^(?:(?:and|now|ok|,) )*(?:by|per)'));
  const isSplit = isOfAnalysis || (draft.says(SPLITS) && draft.pointsBack && !draft.says(phrase('instead')));
  if (own.length > 1 || !(isSplit || draft.says(ADDS))) return own;
  // "Those requests" are rows, not their topics.
  if (draft.says(phrase(`(?:those|these) (?:<filter>|${ROW_NOUN})`))) return own;
  const shown = byRole(table, SHOWN_BY[last?.task.tool ?? ''] ?? '-');
  return [...(shown ? [shown.name] : earlier.length === 1 ? earlier : []), ...own];
}

function takeOrder(draft: Draft): void {
  const [marked] = draft.takeSlots('sort');
  const [order] = draft.take('order');
  if (!marked && !order) return;
  const groups = textsIn(draft.args.group_by ?? draft.earlier?.args.group_by);
  const named = ofKind(marked?.pieces ?? [], 'column').find(({ column }) => groups[0] === column.name);
  const hasMean = Boolean(draft.args.mean ?? draft.earlier?.args.mean);
  let key = marked?.value ?? named?.column.name ?? (hasMean ? 'mean' : 'count');
  if (order?.of === 'date' && groups.length > 0) key = groups[0];
  if (draft.args.mean && order && !draft.says(BY_NUMBER)) key = order.of === 'date' ? key : 'mean';
  if (key === 'mean' && !hasMean) draft.args.mean = ratingColumn(draft.request.table)?.name;
  if (key === 'count' && order?.of === 'rating' && !draft.says(BY_NUMBER))
    [key, draft.args.mean] = ['mean', ratingColumn(draft.request.table)?.name];
  if (named) draft.use(named);
  draft.args.sort = [(order?.isDescending ?? !(draft.says(FEWEST) || named)) ? `${key} desc` : key];
}

export const count: Job = {
  before(draft) {
    if (draft.says(WHICH_ROWS) && draft.asked !== 'read_rows') {
      draft.job = 'read_rows';
      return;
    }
    if (draft.says(BEYOND_A_MEAN)) draft.doubts.push('I can count rows and give means, but no other statistic.');
    takeMean(draft);
    const groups = takeGroups(draft);
    // Which group is more negative is a matter of shares, not of how many negative rows each has.
    const [feeling] = draft.take(
      'filter',
      ({ conditions }) =>
        groups.length === 1 && conditions[0].column.role === 'sentiment' && draft.says(RANKS_FEELINGS),
    );
    if (feeling) groups.push(feeling.conditions[0].column.name);
    if (groups.length > 0) draft.args.group_by = groups;
    takeOrder(draft);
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
    if (
      own.length > 0 &&
      (draft.says(GOES_ON) || draft.says(ADDS)) &&
      !draft.says(phrase('how many|counts?|number|volume'))
    )
      draft.args.mean ??= earlier.mean;
    if (own.length < groups.length && groups.some((name) => textsIn(earlier.group_by).includes(name)))
      draft.args.period ??= earlier.period;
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
