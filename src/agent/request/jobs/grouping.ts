// The columns and the period that rows are counted by.
import { PERIODS, type Period } from '../../../tables/dates.ts';
import { ADDS, BY, GROUPED_BY, RANKS_FEELINGS, SPEAKS_OF_CHANGE } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { leansOnLast } from '../filters/in-force.ts';
import { byRole, dateColumn, holdsDates, type KnownColumn } from '../known-table.ts';
import { isTopicColumn, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { ROW_NOUN } from '../vocabulary.ts';

const DAY = 86_400_000;
/** In a count, these lead to a group as well. */
const CROSSED_WITH = phrase(
  '(?:against|vs|x|cross with|and|what|from|for all the|different|own|(?:by|across|between|of) the <number>)(?: the| our| their)?$',
);
const IS_SPREAD = phrase('^(?:distribution|breakdown|split|counts?|mix|totals|numbers|x|by|against|vs|wise|- wise)');
const OVER_TIME = phrase('over_? ?time|over time|timeline|(?:^|(?<=[,.] )|(?<=\\b(?:and|so) ))when|trend|trends');
const EACH_OF = phrase('each of(?: the)?$');
const SIDE_BY_SIDE = phrase('each|respectively|compared?|split|breakdown|between|and how many|more|fewer');
const THAN = phrase('(?:(?:\\w+_)?than|compared (?:with|to))(?: at| in| for| on)?(?: the)?$');
const COMPARE_WITH = phrase('compare(?: \\S+){0,6} <filter> (?:with|to|against)(?: at| in| for| on)?(?: the)?$');
const WHICH_ONES = phrase('which(?: ones| of (?:those|these|them))? (?:have|has|gets?|got)');
const EACH_ONE = phrase('(?:in|is|for) each(?: one| of (?:them|those))?(?= now| [?.]|$)');
const MOSTLY = phrase('mostly|mainly|largely|or what|than the (?:rest|others)|vs the (?:rest|others?)');
const SPLITS = phrase('split|splits|break|broken|breakdown|cross|against|divide|divided|slice');
/** "That department" and "keep the rating" speak of a filter. */
const POINTED_AT = phrase('(?:this|that|same|separate|unrelated|keep|keeping)(?: the| <number>)?$');
export const TICK_BOXES = phrase('semicolons?|ticked|tick|multi|separated|splitting(?! (?:it |them )?by)');
/** The column that a tool's answer was about. */
export const SHOWN_BY: Record<string, string> = {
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

/** "Q4 compared with Q3" sets quarters side by side, whatever period would suit their span. */
export function periodNamed(draft: Draft): string | undefined {
  const values = draft
    .unused('filter')
    .flatMap(({ conditions }) => conditions)
    .flatMap(({ column, operator, values: own }) => (column.kind === 'date' && operator === '=' ? own : []));
  const periods = { year: /^\d{4}$/, quarter: /^\d{4}-Q\d$/, month: /^\d{4}-\d\d$/ };
  return Object.entries(periods).find(
    ([, form]) => values.length === 2 && values.every((value) => form.test(value)),
  )?.[0];
}

interface Group {
  name: string;
  /** Where the request names it. */
  at: number;
}

const groupOf = ({ column, start }: Piece<'column'>): Group => ({ name: column.name, at: start });

function takeNamed(draft: Draft): Group[] {
  const marked = draft.slots
    .filter(({ name }) => name === 'group_by' || name === 'share_of')
    .flatMap((slot) => slot.pieces);
  draft.take('column', (piece) => draft.hasBefore(piece, POINTED_AT));
  for (const piece of draft.unused('column'))
    if (draft.hasBefore(piece, phrase('(?:all|both)(?: the| <number>)?$'))) draft.lifted.add(piece.column.name);
  const isGroup = (piece: Piece<'column'>): boolean => {
    if (piece.column.kind === 'text' || piece.column.kind === 'id')
      return draft.hasBefore(piece, BY) || (marked.includes(piece) && draft.says(TICK_BOXES));
    if (draft.hasBefore(piece, phrase('other$'))) return false;
    return (
      marked.includes(piece) ||
      [GROUPED_BY, CROSSED_WITH].some((cue) => draft.hasBefore(piece, cue)) ||
      draft.hasAfter(piece, IS_SPREAD)
    );
  };
  const named = draft.take('column', isGroup);
  // "Both trusts combined" counts them together.
  const isAll = named.length === 1 && draft.lifted.has(named[0].column.name);
  return isAll && !draft.decides('counts by all', true) ? [] : named.map(groupOf);
}

/** "Email vs chat" and "for every site but Riverside" are filters, and ask for each value's count. */
function findCompared(draft: Draft, hasOthers: boolean): Group[] {
  return draft.unused('filter').flatMap((piece) => {
    const [{ column, operator, values }] = piece.conditions;
    const isAllBut = operator === '!=' && column.kind === 'category' && draft.hasBefore(piece, BY);
    const isSides =
      operator === '=' &&
      values.length > 1 &&
      (/ vs | how many /.test(piece.text) || (draft.says(SIDE_BY_SIDE) && !hasOthers));
    const isSecondSide =
      operator === '=' &&
      column.kind !== 'number' &&
      (draft.hasBefore(piece, THAN) || draft.hasBefore(piece, COMPARE_WITH)) &&
      draft.unused('filter').some((other) => other.end < piece.start && other.conditions[0].column === column);
    return isAllBut || isSides || isSecondSide ? { name: column.name, at: piece.start } : [];
  });
}

/** Sets the period, and gives the column of dates if it is not among the groups yet. */
function takeTime(draft: Draft, groups: readonly Group[]): Group[] {
  const { table } = draft.request;
  const [period] = draft.unused('period');
  const named = table.columns.find(({ name, kind }) => kind === 'date' && groups.some((group) => group.name === name));
  // "In each of the last three months" is a span of dates, and names its period too.
  const span = draft.unused('filter').find((piece) => draft.hasBefore(piece, EACH_OF));
  const each = PERIODS.find((name) => span?.text.endsWith(`${name}s`));
  const isOverTime = each || draft.says(OVER_TIME) || (draft.subject && draft.saysOutsideTexts(SPEAKS_OF_CHANGE));
  const column = named ?? (period || (isOverTime && groups.length < 2) ? dateColumn(table) : undefined);
  if (!column) return [];
  draft.args.period = period?.period ?? each ?? (isOverTime ? undefined : periodNamed(draft)) ?? periodFor(column);
  draft.take('period', (other) => other.period === period?.period);
  return named ? [] : [{ name: column.name, at: period?.start ?? Infinity }];
}

/** A column that is named with nothing else to do is what the rows are counted by. */
function takeIdle(draft: Draft, groups: readonly Group[]): Group[] {
  const filtered = draft.unused('filter').map(({ conditions }) => conditions[0].column);
  const idle = draft
    .unused('column')
    .find(
      ({ column }) =>
        (column.kind === 'category' || column.kind === 'number') &&
        !filtered.includes(column) &&
        column.name !== groups[0]?.name,
    );
  if (!idle || draft.hasBefore(idle, phrase('other$'))) return [];
  const isOnlyColumn =
    groups.length === 0 && draft.asked !== 'again' && !draft.hasBefore(idle, phrase('(?:of|in) the$'));
  // "Topics for each site" can mean nothing else.
  const isCrossed = isTopicColumn(idle.column) && draft.hasAfter(idle, phrase('^(?:for|in|at|of) (?:each|every)'));
  if (!isCrossed && !draft.decides(`counts by column ${groups.length + 1}`, isOnlyColumn)) return [];
  draft.use(idle);
  return [groupOf(idle)];
}

/** "Are they mostly regulars?" asks for every type's count. */
function takeSpread(draft: Draft): Group[] {
  const piece = draft
    .unused('filter')
    .findLast(({ conditions: [{ column, operator }] }) => column.kind === 'category' && operator === '=');
  if (!piece || !draft.says(MOSTLY) || !draft.decides('spreads', true)) return [];
  draft.use(piece);
  return [{ name: piece.conditions[0].column.name, at: piece.start }];
}

/** Which group is more negative is a matter of shares, not of how many negative rows each has. */
function takeRankedFeeling(draft: Draft): Group[] {
  const feelings = draft.take(
    'filter',
    ({ conditions }) => conditions[0].column.role === 'sentiment' && draft.says(RANKS_FEELINGS),
  );
  return feelings.slice(0, 1).map(({ conditions }) => ({ name: conditions[0].column.name, at: Infinity }));
}

export function takeGroups(draft: Draft): string[] {
  const groups = takeNamed(draft);
  groups.push(...findCompared(draft, groups.length > 0));
  groups.push(...takeTime(draft, groups));
  if (groups.length === 0) groups.push(...takeSpread(draft));
  if (groups.length < 2) groups.push(...takeIdle(draft, groups));
  if (groups.length === 1) groups.push(...takeRankedFeeling(draft));
  return groups.sort((a, b) => a.at - b.at).map(({ name }) => name);
}

/** "Break that down by trust" crosses the last answer's own column with the new one. */
export function withEarlierGroups(draft: Draft, own: string[]): string[] {
  const { last } = draft.context.state;
  const { table } = draft.request;
  const earlier = textsIn(draft.earlier?.args.group_by).filter(
    (name) => !draft.unused('removal').some(({ column }) => column.name === name),
  );
  const isDate = (name: string): boolean => holdsDates(table, name);
  const isRetouch =
    draft.asked === 'again' ||
    (leansOnLast(draft) && (draft.args.sort || draft.args.share_of)) ||
    (draft.args.mean && draft.says(ADDS));
  if (
    own.length === 1 &&
    earlier.length === 2 &&
    earlier.includes(own[0]) &&
    draft.says(phrase('percent\\w*|shares?|%'))
  ) {
    draft.args.share_of = own[0];
    return earlier;
  }
  // "Which get the most likes?" and "how big is each one?", just after the topics.
  const isOfEach = (draft.args.mean && draft.says(WHICH_ONES)) || draft.says(EACH_ONE);
  if (own.length === 0 && SHOWN_BY[last?.task.tool ?? ''] === 'topic' && isOfEach) return ['topic'];
  if (own.length === 0)
    return earlier.length > 0 && draft.decides('keeps groups', Boolean(isRetouch || draft.args.sort)) ? earlier : [];
  if (own.length === 1 && isDate(own[0]) && earlier.some(isDate)) return earlier;
  const isOfAnalysis =
    Object.hasOwn(SHOWN_BY, last?.task.tool ?? '') && draft.says(phrase('^(?:(?:and|now|ok|,) )*(?:by|per)'));
  const isSplit = isOfAnalysis || (draft.says(SPLITS) && draft.pointsBack && !draft.says(phrase('instead')));
  const shown = byRole(table, SHOWN_BY[last?.task.tool ?? ''] ?? '-');
  const other = shown?.name ?? (earlier.length === 1 ? earlier[0] : undefined);
  if (own.length > 1 || !other || other === own[0]) return own;
  // "Those requests" are rows, not their topics.
  const isOfRows = draft.says(phrase(`(?:those|these) (?:<filter>|${ROW_NOUN})`));
  return draft.decides('crosses', (isSplit || draft.says(ADDS)) && !isOfRows) ? [other, ...own] : own;
}
