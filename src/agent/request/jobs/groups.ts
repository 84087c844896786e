// Who differs, and what is rising.
import { pointsOf } from '../conditions/condition.ts';
import { REPEATS, WHICH_OF_THEM } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { leansOnLast } from '../filters/in-force.ts';
import { byRole, dateColumn, isIdentifier, type KnownColumn, ratingColumn } from '../known-table.ts';
import { isOfFeeling } from '../mentions/orders.ts';
import { isTopicColumn, namesTopics, ofKind, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { periodNamed, SHOWN_BY } from './grouping.ts';
import type { Job } from './job.ts';

const OUTCOMES = ['sentiment', 'predicted_label', 'feedback_kinds'];
const FEELS = phrase('feels?|feelings?|felt|mood|tone');
const WHAT_IS_SAID = phrase('what|why|say|talk|raise|mention|about|things|issues');
const IS_IT_REAL = phrase('real|significant\\w*|chance|noise|luck|fluke|meaningful');
const PICKS_AMONG = phrase('(?:which|what|these|those|any|same|different|top|main|the)(?: \\S+)?$');

const columnOf = (piece: Piece<'filter' | 'column'>): KnownColumn =>
  piece.kind === 'column' ? piece.column : piece.conditions[0].column;
const isOutcome = ({ role = '' }: KnownColumn): boolean => OUTCOMES.includes(role);

/** "One-star ratings" are one end of a scale. "Under 6" leaves enough of it to compare, and so picks the rows. */
function isOneEnd({ conditions }: Piece<'filter'>): boolean {
  const points = pointsOf(conditions);
  return points ? points.length < 3 : conditions[0].operator === '=';
}

function isOnlySide({ conditions: [{ column, operator, values }] }: Piece<'filter'>, draft: Draft): boolean {
  const sides = draft.unused('filter').filter((other) => columnOf(other) === column);
  return column.kind !== 'date' && operator === '=' && values.length === 1 && sides.length === 1;
}

/** What is compared. "Is negative feedback rising" compares sentiment, and "which complaints are rising" compares topics. */
function takeOutcome(draft: Draft): void {
  const { table, pieces } = draft.request;
  const marked = draft.takeSlots('of');
  const speaksOfTopics =
    [
      ...draft.take('column', ({ column }) => isTopicColumn(column)),
      ...draft.take('filter', (piece) => isTopicColumn(columnOf(piece))),
    ].length > 0;
  const isAsked = (piece: Piece<'filter'>): boolean =>
    isOutcome(columnOf(piece)) &&
    !speaksOfTopics &&
    (columnOf(piece).role !== 'feedback_kinds' || !draft.hasBefore(piece, PICKS_AMONG));
  const isMarked = (piece: Piece): boolean => marked.some((slot) => slot.pieces.includes(piece));
  const by = draft.slots.find(({ name }) => name === 'by')?.pieces ?? [];
  const outcomes = draft.unused('column').filter(({ column }) => isOutcome(column));
  const isOnlyGroup =
    draft.job !== 'trends' &&
    !(draft.says(WHICH_OF_THEM) && groupsInHand(draft)) &&
    !draft.unused('column').some((piece) => !outcomes.includes(piece)) &&
    draft.unused('filter').length === 0;
  // Of a file's own column and one of glossa's, it is glossa's that is compared.
  const named =
    outcomes.find((piece) => !(by.includes(piece) && isOnlyGroup)) ??
    draft
      .unused('column')
      .find((piece) => isMarked(piece) && piece.column.kind === 'category' && !(isOnlyGroup && outcomes.length > 0));
  if (named) draft.use(named);
  if (named && by.includes(named)) draft.takeSlots('by');
  const [implied] = named
    ? draft.take('filter', (piece) => columnOf(piece) === named.column).map(() => undefined)
    : draft.take('filter', isAsked);
  const fixed = marked.find(({ value }) => value);
  if (fixed)
    draft.use(
      ...ofKind(fixed.pieces, 'word'),
      ...draft.unused('filter').filter((piece) => columnOf(piece).role === fixed.value),
    );
  draft.args.of = named?.column.name ?? (implied && columnOf(implied).name) ?? fixed?.value ?? draft.args.of;
  if (
    draft.args.of ||
    speaksOfTopics ||
    !(leansOnLast(draft) || (draft.earlier && draft.unused('removal').length > 0)) ||
    ofKind(pieces, 'filter').some((piece) => isOutcome(columnOf(piece)))
  )
    return;
  const { last } = draft.context.state;
  const counted = table.columns.find(
    (column) => isOutcome(column) && textsIn(last?.task.args.group_by).includes(column.name),
  );
  const shown = counted ?? byRole(table, SHOWN_BY[last?.task.tool ?? ''] ?? '-');
  draft.args.of = draft.earlier?.args.of ?? (shown && isOutcome(shown) ? shown.name : undefined);
}

/** "Email vs chat" compares by their column, on those rows. "What is special about chat" needs the other rows too. */
function takeNamedSides(draft: Draft): string | undefined {
  const sides = draft
    .unused('filter')
    .filter((piece) => !isOutcome(columnOf(piece)) || columnOf(piece).role === 'sentiment');
  const countOn = (column: KnownColumn): number =>
    sides
      .filter((piece) => columnOf(piece) === column)
      .reduce((sum, { conditions }) => sum + conditions[0].values.length, 0);
  const candidates = sides.map(columnOf).filter(({ kind }) => kind !== 'date');
  const column =
    (draft.earlier && draft.says(phrase('within|only|just'))
      ? undefined
      : candidates.find((each) => countOn(each) > 1)) ??
    (draft.earlier && leansOnLast(draft) ? undefined : candidates[0]);
  const isListed = sides.every((piece) => columnOf(piece) !== column || piece.conditions[0].operator === '=');
  if (column && (countOn(column) === 1 || !isListed)) draft.take('filter', (piece) => columnOf(piece) === column);
  return column?.name;
}

/** The column that the last answer told groups apart by. */
export function groupsInHand(draft: Draft): string | undefined {
  const { last } = draft.context.state;
  if (last?.task.tool === 'classify_texts' && draft.says(WHICH_OF_THEM)) return 'predicted_label';
  const isOwn = (name: string): boolean =>
    draft.request.table.columns.some((column) => column.name === name && !column.role);
  return textsIn(draft.earlier?.args.by ?? last?.reply.result?.by)[0] ?? textsIn(last?.task.args.group_by).find(isOwn);
}

/** Of two columns of the file's own, named now or crossed in the last table, either may be what is compared. */
function takeSecondColumn(draft: Draft): void {
  const { args, request, context } = draft;
  const isOwnCategory = ({ name, kind, role }: KnownColumn): boolean =>
    kind === 'category' && !role && name !== args.by;
  const earlier = [...textsIn(context.state.last?.task.args.group_by), ...textsIn(draft.earlier?.args.by)];
  const piece = [...draft.unused('column'), ...draft.unused('filter')].find((each) => isOwnCategory(columnOf(each)));
  const second = piece
    ? columnOf(piece)
    : request.table.columns.find((column) => isOwnCategory(column) && earlier.includes(column.name));
  if (!second || args.of || !args.by) return;
  const isCrossed = textsIn(context.state.last?.task.args.group_by).length > 1 && !piece && leansOnLast(draft);
  const role = draft.choose(`second ${piece?.kind ?? 'of before'}`, isCrossed ? 'of' : 'idle', ['idle', 'of', 'by']);
  if (role === 'idle') return;
  if (piece) draft.use(piece);
  [args.by, args.of] = role === 'of' ? [args.by, second.name] : [second.name, args.by];
}

/** Whether groups' ratings differ is a comparison by the rating, with the groups as its labels. */
function takeMeansOfGroups(draft: Draft): boolean {
  const { table, pieces } = draft.request;
  const { mean, group_by } = draft.context.state.last?.task.args ?? {};
  const named = pieces.flatMap((piece) => (piece.kind === 'column' || piece.kind === 'filter' ? columnOf(piece) : []));
  if (named.some(({ role }) => role) || draft.says(WHAT_IS_SAID)) return false;
  const earlier = draft.says(IS_IT_REAL) ? [...textsIn(mean), ...textsIn(group_by)] : [];
  const columns = [...named, ...table.columns.filter(({ name, role }) => earlier.includes(name) && !role)];
  const number = columns.find((column) => column === ratingColumn(table) || column.name === mean);
  const group = columns.find(({ kind }) => kind === 'category');
  const isBounded = ofKind(pieces, 'filter').some((piece) => columnOf(piece) === number);
  if (!number || !group || isBounded || !draft.decides('compares means', true)) return false;
  draft.take('column', ({ column }) => column === number || column === group);
  draft.take('filter', (piece) => columnOf(piece) === group && isOnlySide(piece, draft));
  draft.lifted.add(group.name);
  [draft.args.by, draft.args.of, draft.wants] = [number.name, group.name, undefined];
  return true;
}

function settleOutcome(draft: Draft): void {
  const isOfFeelings =
    (draft.says(FEELS) || draft.take('order', isOfFeeling).length > 0) &&
    draft.args.by !== 'sentiment' &&
    !namesTopics(draft.request.pieces);
  const usual = String(draft.args.of ?? (isOfFeelings ? 'sentiment' : 'topic'));
  const others = ['topic', 'sentiment', ...(byRole(draft.request.table, 'predicted_label') ? ['predicted_label'] : [])];
  const isNamed = ofKind(draft.request.pieces, 'column').some(
    ({ column, text }) => column.name === usual && text === usual,
  );
  const role = draft.choose(
    'of',
    others.includes(usual) ? usual : 'column',
    isNamed ? [] : others.filter((name) => name !== draft.args.by),
  );
  if (role !== 'column') draft.args.of = role === 'topic' ? undefined : role;
  draft.lifted.add('topic').add(String(draft.args.of));
}

export const compareGroups: Job = {
  before: takeOutcome,
  after(draft) {
    const isGroup = ({ column }: Piece<'column'>): boolean => column.kind !== 'text' && !isIdentifier(column);
    draft.args.by ??= draft.unused('column').find(isGroup)?.column.name;
    draft.take('column', ({ column }) => column.name === draft.args.by);
    const sides = draft.args.by ? undefined : takeNamedSides(draft);
    // "What goes with one-star ratings" is answered over all the ratings.
    draft.take(
      'filter',
      (piece) =>
        columnOf(piece).name === draft.args.by &&
        !sides &&
        (columnOf(piece).kind === 'number' ? isOneEnd(piece) : isOnlySide(piece, draft)),
    );
    const [period] = draft.take('period');
    draft.args.period ??= period?.period;
    const hasDates = period || draft.unused('filter').filter((piece) => columnOf(piece).kind === 'date').length > 0;
    draft.args.by ??=
      sides ??
      (period ? undefined : groupsInHand(draft)) ??
      (hasDates ? dateColumn(draft.request.table)?.name : undefined);
    if (!draft.args.by) draft.wants = 'by';
    else if (draft.args.by !== draft.earlier?.args.by && !period) draft.args.period = undefined;
    if (draft.args.by === dateColumn(draft.request.table)?.name) draft.args.period ??= periodNamed(draft);
    if (takeMeansOfGroups(draft)) return;
    takeSecondColumn(draft);
    if (draft.args.by === draft.earlier?.args.by && draft.says(REPEATS))
      draft.args.period ??= draft.earlier?.args.period;
    settleOutcome(draft);
  },
};

export const trends: Job = {
  before: takeOutcome,
  after(draft) {
    const [named] = draft.take('column', ({ column }) => column.kind === 'date');
    draft.args.by = (named?.column ?? dateColumn(draft.request.table))?.name;
    draft.args.period =
      draft.take('period')[0]?.period ??
      periodNamed(draft) ??
      (draft.says(REPEATS) ? draft.earlier?.args.period : undefined);
    settleOutcome(draft);
  },
};
