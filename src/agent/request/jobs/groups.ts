// Who differs, and what is rising.
import { pointsOf } from '../conditions/condition.ts';
import { REPEATS } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { leansOnLast } from '../filters/in-force.ts';
import { dateColumn, isIdentifier, type KnownColumn, ratingColumn } from '../known-table.ts';
import { namesTopics, ofKind, overlap, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import { columnOf, groupsInHand, isOutcome, settleOutcome, takeOutcome } from './compared.ts';
import { periodNamed } from './grouping.ts';
import type { Job } from './job.ts';

const SPEAKS_OF_TEXTS = phrase('what|why|say|talk|raise|mention|about|things|issues');
const OF_VOLUME = phrase(
  `(?:number|volume) of (?:${ROW_NOUN}|<text-column>)(?= in <filter>| over)|(?:getting|get|got|seeing|receiving|there) (?:more|fewer|less) (?:${ROW_NOUN}|<text-column>)(?= [?.]|$| than| now| lately| these| recently| over)`,
);
const IS_IT_REAL = phrase('real|significant\\w*|chance|noise|luck|fluke|meaningful');
/** "One-star ratings" are one end of a scale. "Under 6" leaves enough of it to compare, and so picks the rows. */
function isOneEnd({ conditions }: Piece<'filter'>): boolean {
  const points = pointsOf(conditions);
  return points ? points.length < 3 : conditions[0].operator === '=';
}

function isOnlySide({ conditions: [{ column, operator, values }] }: Piece<'filter'>, draft: Draft): boolean {
  const sides = draft.unused('filter').filter((other) => columnOf(other) === column);
  return column.kind !== 'date' && operator === '=' && values.length === 1 && sides.length === 1;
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
  if (named.some(({ role }) => role) || draft.says(SPEAKS_OF_TEXTS)) return false;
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

export const compareGroups: Job = {
  before(draft) {
    if (!periodNamed(draft) || !takeVolumeOverTime(draft)) takeOutcome(draft);
  },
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

function countOverTime(draft: Draft, dates: KnownColumn, others: Draft['args'] = {}): void {
  const period = draft.take('period')[0]?.period ?? periodNamed(draft) ?? 'month';
  [draft.job, draft.args] = ['count', { ...others, group_by: [dates.name], period }];
}

/** "Has the score dropped?" is answered by its mean in each period. */
function takeMeanOverTime(draft: Draft): boolean {
  const dates = dateColumn(draft.request.table);
  const isLoose = (piece: Piece): boolean =>
    draft.request.taken.some(({ how, mention }) => how === 'meaning' && overlap(mention, piece));
  const [score] = draft
    .unused('column')
    .filter((piece) => piece.column.kind === 'number' && !piece.column.role && !isLoose(piece));
  if (!dates || !score || namesTopics(draft.request.pieces) || !draft.decides('follows a mean', true)) return false;
  draft.use(score);
  countOverTime(draft, dates, { mean: score.column.name });
  return true;
}

/** "Are we getting more tickets than we used to?" is answered by a count in each period, and not by topics' shares. */
function takeVolumeOverTime(draft: Draft): boolean {
  const dates = dateColumn(draft.request.table);
  const isOfSomeKind = draft.subject || draft.unused('filter').some((piece) => columnOf(piece).role);
  if (!dates || isOfSomeKind || namesTopics(draft.request.pieces) || !draft.says(OF_VOLUME)) return false;
  countOverTime(draft, dates);
  return true;
}

export const trends: Job = {
  before(draft) {
    if (!takeVolumeOverTime(draft) && !takeMeanOverTime(draft)) takeOutcome(draft);
  },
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
