// The filters of a task: its own, and those of earlier ones that still hold.
import { escapeMarkdown } from '../../io/markdown.ts';
import { partsOf, pointsOf, toFilter } from './conditions/condition.ts';
import {
  ADDS,
  ALTOGETHER,
  BACK_TO_TOPICS,
  GOES_ON,
  HAS_OWN_SUBJECT,
  RANKS_FEELINGS,
  REPEATS,
  REPLACES,
  UNDOES,
  WHOLE_FILE,
} from './cues.ts';
import type { Draft } from './draft.ts';
import { isIdentifier } from './known-table.ts';
import { type Condition, isTopicColumn, ofKind, phrase } from './pieces.ts';
import { BEST, FOUND, isSearchFilter, textsIn } from './state.ts';
import { ROW_NOUN } from './vocabulary.ts';

/** These jobs are about the last answer, whatever their wording. */
const FOLLOWERS = ['again', 'more', 'save', 'discuss'];
const EVERY_TOPIC = phrase('all(?: of)?(?: the)? <category-column>|the rest of the <category-column>');
const NARROWS = phrase('of (?:those|these|them|which)|among|within|out of');
const FROM_BEFORE = phrase('from (?:before|earlier)|you found|we found|back to');
const THOSE_ROWS = phrase(
  `(?:just|only|on|for) (?:those|these|them)(?! <category-column>)|(?:those|these) ${ROW_NOUN}`,
);
const SKIPS_ROWS = /^(?:skip|exclud|omit|leav|without)(?!.*filter)/;
const ASKS_FOR_A_SHARE = phrase('%|percent\\w*|share|proportion|fraction');
const OF_THOSE = phrase('(?:many|percent\\w*|share|which|any) of (?:those|these|them)');
const ALL_OF_IT = phrase('it all|all of it');
const INCLUDES = phrase('includ\\w+|add\\w*|back|keep');
const TO_INCLUDE = phrase('(?<!only )(?:include|including)(?: the)?$');
const BACK_IN = phrase(`^(?:${ROW_NOUN} )?back in`);
const AS_WELL = phrase(`^(?:(?:${ROW_NOUN}) )?(?:too|as well|this time|again)`);
/** "Do that for chat too" may mean chat alone, but "and chat too" cannot. */
const ONLY_ADDS = phrase(`^(?:and|plus) (?:the )?<filter>(?: ${ROW_NOUN})? (?:too|as well)`);
const FEELINGS = ['feedback_kinds', 'sentiment'];
const AT_ODDS = [
  ['feedback_kinds=problem', 'sentiment=positive'],
  ['feedback_kinds=praise', 'sentiment=negative'],
];
const TOPIC_COLUMN = /^(?:all_)?(?:topic|theme)s?$/;

export const isTopicFilter = (filter: string): boolean => TOPIC_COLUMN.test(partsOf(filter).column);
export const isFeelingFilter = (filter: string): boolean => FEELINGS.includes(partsOf(filter).column);
/** Columns that stand for each other go by one name, so that a filter on one replaces a filter on another. */
const columnOf = (filter: string): string =>
  isTopicFilter(filter) ? 'topic' : partsOf(filter).column.replace(/^borderline_with$/, 'near_miss_of');

/** "Be stricter, 0.95" after a search for duplicates names no rows, because it means the same ones. */
const isRetouch = (draft: Draft): boolean =>
  draft.earlier !== undefined &&
  !['read_rows', 'search_texts', 'compare_groups', 'find_topics'].includes(draft.tool.name) &&
  !draft.says(HAS_OWN_SUBJECT) &&
  ofKind(draft.request.pieces, 'path').length === 0;

export const followsOn = (draft: Draft): boolean =>
  FOLLOWERS.includes(draft.asked) || draft.pointsBack || draft.says(GOES_ON) || draft.says(REPEATS);

export const leansOnLast = (draft: Draft): boolean => followsOn(draft) || isRetouch(draft);

/** After the best few of a search, "how many altogether?" counts all that are on its subject. */
const asksForTheRest = (draft: Draft): boolean =>
  draft.context.state.filters.some((filter) => filter.startsWith(BEST)) && !draft.says(HAS_OWN_SUBJECT);

function startsAfresh(draft: Draft): boolean {
  const { file, request, context, conditions } = draft;
  const namesFile = ofKind(request.pieces, 'path').some(({ path }) => path === file);
  return (
    file !== context.state.files.at(-1) ||
    draft.saysOutsideTexts(WHOLE_FILE) ||
    conditions.some(
      ({ column, operator }) => (isIdentifier(column) || column.role === 'source_row') && operator !== '!=',
    ) ||
    ((namesFile || (draft.says(ALTOGETHER) && !asksForTheRest(draft))) &&
      !(draft.pointsBack && draft.asked !== 'again'))
  );
}

/** A report is of the rows whose topics are in hand, not of the few that were last looked at. */
function rowsToReport(draft: Draft): string[] {
  const { tables, filters, standing } = draft.context.state;
  if (draft.earlier && leansOnLast(draft)) return filters;
  const topics = tables.findLast(
    ({ file, madeBy, scope }) =>
      file === draft.file &&
      madeBy.includes('find_topics') &&
      (madeBy.at(-1)?.endsWith('_topics') || !scope.some(isTopicFilter)),
  );
  if (draft.says(ALL_OF_IT) && !topics?.hasEdits) return standing;
  if (draft.says(THOSE_ROWS) || (!topics && draft.pointsBack))
    return filters.map((filter) => filter.replace(BEST, FOUND));
  return topics && (draft.pointsBack || topics.hasEdits) ? topics.scope : standing;
}

/**
 * The rows that an analysis was run on stay in hand. Rows that were only shown, counted or searched for stay while
 * requests lean on them.
 */
function filtersInForce(draft: Draft): string[] {
  const { filters, formerFilters, standing, working, tables, last } = draft.context.state;
  const tool = draft.tool.name;
  // From one topic it goes back to the topics that it is among, and from those to the whole file's.
  if (tool === 'find_topics' && draft.says(BACK_TO_TOPICS))
    return filters.some(isTopicFilter) ? (working?.scope ?? []) : standing;
  if (draft.says(UNDOES)) return formerFilters.length < filters.length ? formerFilters : filters.slice(0, -1);
  const search = tables.findLast(({ file, madeBy }) => file === draft.file && madeBy.at(-1) === 'search_texts');
  if (search && draft.says(FROM_BEFORE) && draft.pointsBack && draft.conditions.length === 0) return search.scope;

  const analysed = (working?.scope ?? []).filter((filter) => !isSearchFilter(filter) && filters.includes(filter));
  const lasting = [...new Set([...standing, ...analysed])];
  if (tool === 'write_report') return rowsToReport(draft);
  if (tool === 'search_texts') {
    if (draft.says(NARROWS) && draft.pointsBack && draft.args.query !== last?.task.args.query) return filters;
    // A new search takes the place of the last.
    const others = filters.filter((filter) => !isSearchFilter(filter));
    if (leansOnLast(draft))
      return last?.task.tool === tool && last.task.filters.length > others.length ? last.task.filters : others;
    return lasting.filter((filter) => !isTopicFilter(filter) && columnOf(filter) !== 'feedback_kinds');
  }
  // "Never mind parking" is done with the search for it.
  if (draft.take('negation', ({ text }) => /^(?:forget|never mind)/.test(text)).length > 0)
    return filters.filter((filter) => !isSearchFilter(filter));
  // The two sides of a comparison are not the rows of the next question.
  const isSides = (filter: string): boolean =>
    columnOf(filter) === last?.task.args.by && partsOf(filter).values.length > 1;
  if (tool === 'read_rows' && draft.asked !== 'again' && !draft.says(NARROWS) && filters.some(isSides))
    return filters.filter((filter) => !isSides(filter));
  if (leansOnLast(draft)) return filters;
  // "Complaints" picked the rows of one question. They are not the rows of the next, unless it is about their topics.
  const speaksOfTopics = ofKind(draft.request.pieces, 'column').some(({ column }) => isTopicColumn(column));
  const keepsFeelings = tool === 'find_topics' ? Object.values(draft.args).some(Boolean) : speaksOfTopics;
  if (tool !== 'read_rows') return lasting.filter((filter) => keepsFeelings || !isFeelingFilter(filter));
  // "The average for physio" and "which site is more negative" say enough to stand alone.
  const standsAlone = (draft.args.mean && draft.conditions.length > 0) || draft.says(RANKS_FEELINGS);
  if (standsAlone) return standing;
  const isOfAnalysis = (filter: string): boolean => isFeelingFilter(filter) && analysed.includes(filter);
  const picksOwnRows = draft.conditions.length > 0 && draft.conditions.every(({ column }) => !column.role);
  if (!draft.says(HAS_OWN_SUBJECT)) return filters.filter((filter) => !(picksOwnRows && isOfAnalysis(filter)));
  const named = [
    ...draft.conditions.map(({ column }) => column),
    ...ofKind(draft.request.pieces, 'column').map(({ column }) => column),
  ];
  return named.some(({ role }) => role) ? lasting : standing;
}

/** The wording seldom says outright which earlier filters still hold, so the other likely sets are tried too. */
function chooseEarlierFilters(draft: Draft): { inForce: string[]; isAfresh: boolean } {
  const { files, filters, standing, working } = draft.context.state;
  const isAfresh = startsAfresh(draft);
  const usual = isAfresh ? [] : filtersInForce(draft);
  if (draft.file !== files.at(-1) || filters.length + usual.length === 0) return { inForce: usual, isAfresh };
  const isOfTheSearch = !isAfresh && draft.says(OF_THOSE) && usual.some(isSearchFilter);
  if (isOfTheSearch) return { inForce: usual, isAfresh };
  const isOfTheFile = (filter: string): boolean =>
    !isSearchFilter(filter) && !isTopicFilter(filter) && !isFeelingFilter(filter);
  const sets = {
    usual,
    none: standing,
    all: draft.tool.name === 'search_texts' ? filters.filter((filter) => !isSearchFilter(filter)) : filters,
    "the file's own": filters.filter(isOfTheFile),
    analysed: filters.filter((filter) => working?.scope.includes(filter)),
    'all but the last': filters.slice(0, -1),
  };
  const taken = draft.choose('rows', 'usual', Object.keys(sets) as (keyof typeof sets)[]);
  return { inForce: sets[taken], isAfresh: taken === 'usual' ? isAfresh : taken === 'none' };
}

/** "Not May, March" needs only its second half, and "email tickets and chat tickets" is either. */
function reconciled(conditions: readonly Condition[]): Condition[] {
  const picksFrom = ({ column }: Condition): Condition[] =>
    conditions.filter((other) => other.column === column && other.operator === '=');
  return conditions.flatMap((condition) => {
    const picks = picksFrom(condition);
    const isWithin =
      condition.operator === '!=' &&
      picks.some(({ values }) => condition.column.kind === 'date' && condition.values[0].startsWith(values[0]));
    if (picks.length === 0 || isWithin || (condition.operator !== '=' && condition.operator !== '!=')) return condition;
    return condition === picks[0] ? { ...condition, values: [...new Set(picks.flatMap(({ values }) => values))] } : [];
  });
}

/** Whether an earlier filter holds beside a new one on the same column. */
function staysBeside(earlier: string, own: Condition, draft: Draft): boolean {
  const { operator, values } = partsOf(earlier);
  if (operator === '!=' && own.operator === '=' && draft.says(ADDS))
    return !own.values.some((value) => values.includes(value));
  // "Not chat" narrows a list that has chat.
  if (
    own.operator === '!=' &&
    operator === '=' &&
    values.length > 1 &&
    !draft.conditions.some((each) => each.column === own.column && each.operator === '=')
  )
    return own.column.kind === 'date' || own.values.some((value) => values.includes(value));
  if (
    draft.says(REPLACES) ||
    draft.says(phrase('(?:every|all|any) <filter>')) ||
    own.values.some((value) => values.includes(value))
  )
    return false;
  if (own.operator === '!=') return operator !== '=' || own.column.kind === 'date';
  const isOpposite = /[<>]/.test(operator) && /[<>]/.test(own.operator) && operator[0] !== own.operator[0];
  if (isOpposite) return draft.decides('keeps the other bound', draft.says(NARROWS) || draft.says(phrase('^but')));
  if (own.operator === '!~') return true;
  return own.operator === '~' && draft.says(NARROWS);
}

/** A bound on a scale is a list of its points, which "the threes as well" can add to. */
function withBoundsAsPoints(earlier: readonly string[], draft: Draft): string[] {
  const { column } = draft.conditions.find(({ operator }) => operator === '=') ?? {};
  const bounds = earlier.filter((filter) => columnOf(filter) === column?.name && /[<>]/.test(partsOf(filter).operator));
  const points =
    bounds.length > 0 &&
    draft.says(ADDS) &&
    pointsOf(bounds.map((bound) => ({ ...partsOf(bound), column }) as Condition));
  if (!points) return [...earlier];
  return [...earlier.filter((filter) => !bounds.includes(filter)), `${column?.name}=${points.join('|')}`];
}

/** "Include chat this time" leaves nothing out, unless there is a choice of channels to add it to. */
function withoutInclusions(own: readonly Condition[], earlier: readonly string[], draft: Draft): Condition[] {
  const included = ofKind(draft.request.pieces, 'filter')
    .filter(
      (piece) =>
        (draft.hasBefore(piece, TO_INCLUDE) && draft.hasAfter(piece, AS_WELL)) || draft.hasAfter(piece, BACK_IN),
    )
    .flatMap(({ conditions }) => conditions);
  const isPickedBy = ({ column }: Condition): boolean => earlier.some((filter) => columnOf(filter) === column.name);
  return own.filter((condition) => !included.includes(condition) || isPickedBy(condition));
}

/** "And the happy ones?", after the complaints, is not about happy complaints. */
const areAtOdds = (a: string, b: string): boolean =>
  AT_ODDS.some((pair) => pair.includes(a) && pair.includes(b) && a !== b);

function merged(earlier: readonly string[], own: readonly Condition[], draft: Draft): string[] {
  const on = (filter: string): Condition[] =>
    own.filter((condition) => columnOf(toFilter(condition)) === columnOf(filter));
  const isWidened = (filter: string): boolean =>
    on(filter).length === 1 &&
    on(filter)[0].operator === '=' &&
    /^!?=$/.test(partsOf(filter).operator) &&
    (draft.says(ONLY_ADDS)
      ? draft.choose('widens', 'yes', ['yes']) === 'yes'
      : draft.decides('widens', draft.says(ADDS)));
  const stated = own.flatMap((condition) => {
    const lists = earlier.filter((filter) => isWidened(filter) && on(filter)[0] === condition);
    const widened = lists.find((filter) => partsOf(filter).values.includes(condition.values[0])) ?? lists[0];
    if (!widened) return toFilter(condition);
    const { operator, values } = partsOf(widened);
    if (operator === '=') return toFilter({ ...condition, values: [...new Set([...values, ...condition.values])] });
    // "And phone too", after chat was left out, leaves out both.
    if (
      !condition.values.some((value) => values.includes(value)) &&
      draft.decides('leaves out more', !draft.says(INCLUDES))
    )
      return toFilter({ ...condition, operator: '!=' });
    // "Include chat again" takes it off the list of what is left out.
    const stillOut = values.filter((value) => !condition.values.includes(value));
    return stillOut.length > 0 ? toFilter({ ...condition, operator: '!=', values: stillOut }) : [];
  });
  // "Germany, not India" swaps one value of a list.
  const swapped = own.find(({ operator }) => operator === '=');
  const denied = ofKind(draft.request.pieces, 'filter')
    .flatMap(({ conditions }) => conditions)
    .find(({ operator, column }) => operator === '!=' && column === swapped?.column);
  const list = earlier
    .map(partsOf)
    .find(({ column, operator, values }) => column === denied?.column.name && operator === '=' && values.length > 1);
  if (swapped && denied && list)
    stated[stated.indexOf(toFilter(swapped))] = toFilter({
      ...swapped,
      values: [...new Set([...list.values.filter((value) => !denied.values.includes(value)), ...swapped.values])],
    });
  const kept = earlier.filter(
    (filter) =>
      on(filter).every((condition) => staysBeside(filter, condition, draft)) &&
      (draft.says(NARROWS) || !stated.some((other) => areAtOdds(filter, other))),
  );
  return [...new Set([...kept, ...stated])];
}

/** A topic's number means nothing outside the rows that the topics were found on. */
function scopeOfTopics(draft: Draft, filters: readonly string[], isAfresh: boolean): string[] {
  const tables = draft.context.state.tables.filter(
    ({ file, madeBy }) => file === draft.file && madeBy.includes('find_topics'),
  );
  if (!draft.conditions.some(({ column }) => isTopicColumn(column))) return [];
  if (isAfresh && tables.some(({ scope }) => scope.every((filter) => filters.includes(filter)))) return [];
  const found = tables.findLast(({ madeBy }) => madeBy.at(-1)?.endsWith('_topics'));
  return found?.scope.filter((filter) => !isTopicFilter(filter)) ?? [];
}

/** "Skip the replies" lifts nothing if no filter or grouping was on their column, so it meant to leave rows out. */
function doubtIdleRemovals(draft: Draft): void {
  const { filters, last } = draft.context.state;
  const inUse = [...filters.map(columnOf), ...Object.values(last?.task.args ?? {}).flatMap(textsIn)];
  for (const piece of draft.unused('removal'))
    if (SKIPS_ROWS.test(piece.text) && !inUse.includes(piece.column.name) && piece.column.kind === 'number')
      draft.doubts.push(`I could not tell which rows “${escapeMarkdown(draft.asTyped([piece]))}” leaves out.`);
}

/** A share is of the rows that the filters before the last leave, so what is left out comes first. */
function inOrderOfShare(filters: string[], draft: Draft): string[] {
  const picks = (filter: string): number => Number(!partsOf(filter).operator.startsWith('!'));
  return draft.says(ASKS_FOR_A_SHARE) ? filters.sort((a, b) => picks(a) - picks(b)) : filters;
}

export function filtersOf(draft: Draft): string[] {
  doubtIdleRemovals(draft);
  const lifted = new Set(
    [...draft.lifted, ...draft.take('removal').map(({ column }) => column.name)].map((name) => columnOf(`${name}=`)),
  );
  const { inForce, isAfresh } = chooseEarlierFilters(draft);
  if (draft.says(EVERY_TOPIC) && ofKind(draft.request.pieces, 'column').some(({ column }) => isTopicColumn(column)))
    lifted.add('topic');
  // To count or compare by a column, its other values are needed too.
  const spread = [...textsIn(draft.args.group_by), ...textsIn(draft.args.by)].map((name) => columnOf(`${name}=`));
  const isPinned = (filter: string): boolean => {
    const { column, operator, values } = partsOf(filter);
    const isDate = draft.request.table.columns.some(({ name, kind }) => name === column && kind === 'date');
    return (
      spread.includes(columnOf(filter)) && operator === '=' && values.length === 1 && !isDate && draft.asked !== 'again'
    );
  };
  const earlier = inForce.filter(
    (filter) => !lifted.has(columnOf(filter)) && !isPinned(filter) && !(draft.subject && isSearchFilter(filter)),
  );
  // "Not in the north, I meant all regions" leaves none out.
  const isTakenBack = ({ column, operator }: Condition): boolean =>
    operator === '!=' && draft.says(phrase('meant? (?:across |in |for )?<removal>')) && lifted.has(column.name);
  const own = draft.conditions.filter((condition) => !isTakenBack(condition));
  const filters = merged(withBoundsAsPoints(earlier, draft), reconciled(withoutInclusions(own, earlier, draft)), draft);
  return [
    ...new Set([
      ...scopeOfTopics(draft, filters, isAfresh),
      ...inOrderOfShare(filters, draft),
      ...(draft.subject ? [`${FOUND}=${draft.subject}`] : []),
    ]),
  ];
}
