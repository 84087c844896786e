import { WHICH_OF_THEM } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { leansOnLast } from '../filters/in-force.ts';
import { byRole, type KnownColumn } from '../known-table.ts';
import { isOfFeeling } from '../mentions/orders.ts';
import { isTopicColumn, namesTopics, ofKind, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { SHOWN_BY } from './grouping.ts';

const OUTCOMES = ['sentiment', 'predicted_label', 'feedback_kinds'];
const FEELS = phrase('feels?|feelings?|felt|mood|tone');
const PICKS_AMONG = phrase('(?:which|what|these|those|any|same|different|top|main|the)(?: \\S+)?$');

export const columnOf = (piece: Piece<'filter' | 'column'>): KnownColumn =>
  piece.kind === 'column' ? piece.column : piece.conditions[0].column;

export const isOutcome = ({ role = '' }: KnownColumn): boolean => OUTCOMES.includes(role);

/** The column that the last answer told groups apart by. */
export function groupsInHand(draft: Draft): string | undefined {
  const { last } = draft.context.state;
  if (last?.task.tool === 'classify_texts' && draft.says(WHICH_OF_THEM)) return 'predicted_label';
  const isOwn = (name: string): boolean =>
    draft.request.table.columns.some(
      (column) => column.name === name && (!column.role || column.role === 'predicted_label'),
    );
  return textsIn(draft.earlier?.args.by ?? last?.reply.result?.by)[0] ?? textsIn(last?.task.args.group_by).find(isOwn);
}

/** What is compared. "Is negative feedback rising" compares sentiment, and "which complaints are rising" compares topics. */
export function takeOutcome(draft: Draft): void {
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

export function settleOutcome(draft: Draft): void {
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
  // Nothing is compared by itself: "do unhappy people raise different things?" is about their topics.
  if (draft.args.of === draft.args.by && draft.args.by === 'sentiment') draft.args.of = undefined;
  draft.lifted.add('topic').add(String(draft.args.of));
  // Where it is not topics that are compared, one that is named picks the rows.
  if (draft.args.of === 'sentiment')
    for (const piece of ofKind(draft.request.pieces, 'filter'))
      if (isTopicColumn(columnOf(piece))) draft.conditions.push(...piece.conditions);
}
