// Which filters of earlier requests still hold.
import { partsOf } from '../conditions/condition.ts';
import {
  ALTOGETHER,
  BACK_TO_TOPICS,
  GOES_ON,
  HAS_OWN_SUBJECT,
  NARROWS,
  RANKS_FEELINGS,
  REPEATS,
  UNDOES,
  WHOLE_FILE,
} from '../cues.ts';
import type { Draft } from '../draft.ts';
import { isIdentifier } from '../known-table.ts';
import { namesTopics, ofKind, phrase } from '../pieces.ts';
import { BEST, FOUND, isSearchFilter, latestTopics, type MadeTable } from '../state.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import { columnOf, isFeelingFilter, isTopicFilter } from './kinds.ts';

/** These jobs are about the last answer, whatever their wording. */
const FOLLOWERS = ['again', 'more', 'save', 'discuss'];
const FROM_BEFORE = phrase('from (?:before|earlier)|you found|we found|back to');
const THOSE_ROWS = phrase(
  `(?:just|only|on|for) (?:those|these|them)(?! <category-column>)|(?:those|these) ${ROW_NOUN}`,
);
const POINTS_AT_A_PART = phrase(
  'those|these|them|same|(?:that|this) (?:lot|group|set|subset|slice|segment|selection|<\\w+-column>)|(?:just|only) (?:that|this)',
);
const OF_THOSE = phrase('(?:many|percent\\w*|share|which|any) of (?:those|these|them)');
/** This puts one condition right, and leaves the others. */
const MEANT_ALL_BUT = phrase('meant? every(?:one|body|thing) <filter>');
/** A whole question of these kinds says all that it means. */
const ASKS_AFRESH = phrase(
  '^(?:which <category-column> (?:has|have|gets?|gives?|is|are) the|(?:are there|any) (?:any )?(?:<filter>|duplicates?)|compare <filter>)',
);
const ASKS_FOR_A_REPORT = phrase('report|doc|document|write\\w*|pager|summary');
const ALL_OF_IT = phrase('it all|all of it');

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
    (draft.saysOutsideTexts(WHOLE_FILE) && !draft.says(MEANT_ALL_BUT)) ||
    conditions.some(
      ({ column, operator }) => (isIdentifier(column) || column.role === 'source_row') && operator !== '!=',
    ) ||
    ((namesFile || (draft.says(ALTOGETHER) && !asksForTheRest(draft))) &&
      !(draft.pointsBack && draft.asked !== 'again'))
  );
}

/** Whoever has had the whole file's topics, and then looked into a part of it, still means the whole by "write this up". */
function isReportOfOverview(draft: Draft): boolean {
  const { tables, standing } = draft.context.state;
  if (draft.tool.name !== 'write_report' || draft.earlier || draft.says(POINTS_AT_A_PART)) return false;
  const isWhole = ({ scope }: MadeTable): boolean => scope.every((filter) => standing.includes(filter));
  const own = tables.filter(({ file, madeBy }) => file === draft.file && madeBy.includes('find_topics'));
  return (
    own.some(isWhole) &&
    own.every((table) => isWhole(table) || !table.hasEdits || own.some((other) => isWhole(other) && other.hasEdits))
  );
}

/** A report is of the rows whose topics are in hand, not of the few that were last looked at. */
function rowsToReport(draft: Draft): string[] {
  const { tables, filters, standing } = draft.context.state;
  const isTrimmed = (draft.args.one_page || draft.args.without_quotes) && !draft.says(ASKS_FOR_A_REPORT);
  if (draft.earlier && (leansOnLast(draft) || isTrimmed)) return filters;
  const topics = tables.findLast(
    ({ file, madeBy, scope }) =>
      file === draft.file &&
      madeBy.includes('find_topics') &&
      (madeBy.at(-1)?.endsWith('_topics') || !scope.some(isTopicFilter)),
  );
  if (isReportOfOverview(draft)) return standing;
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
  const leavesSides =
    tool === 'compare_groups'
      ? draft.args.by !== last?.task.args.by && !draft.pointsBack
      : tool === 'read_rows' && draft.asked !== 'again';
  if (leavesSides && !draft.says(NARROWS) && filters.some(isSides)) return filters.filter((filter) => !isSides(filter));
  if (leansOnLast(draft)) return filters;
  // "Complaints" picked the rows of one question. They are not the rows of the next, unless it is about their topics.
  const speaksOfTopics = namesTopics(draft.request.pieces);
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

/** Rows that were only shown or counted are left behind by a question that stands alone, and at once if there were none. */
function filtersLeftBehind(draft: Draft): string[] {
  const { filters, standing, last } = draft.context.state;
  if (leansOnLast(draft) || !['read_rows', 'search_texts'].includes(last?.task.tool ?? '')) return [];
  const asksAfresh = draft.says(ASKS_AFRESH) && (draft.tool.name !== 'read_rows' || Boolean(draft.args.group_by));
  const wereNone = last?.reply.result?.rows === 0 && draft.tool.name !== 'write_report';
  const analysed = latestTopics(draft.context.state, draft.file)?.scope ?? [];
  return asksAfresh || wereNone ? filters.filter((filter) => ![...standing, ...analysed].includes(filter)) : [];
}

/** The wording seldom says outright which earlier filters still hold, so the other likely sets are tried too. */
export function chooseEarlierFilters(draft: Draft): { inForce: string[]; isAfresh: boolean } {
  const { files, filters, standing, working } = draft.context.state;
  const isAfresh = startsAfresh(draft);
  const left = isAfresh ? [] : filtersLeftBehind(draft);
  if (left.length > 0) return { inForce: filters.filter((filter) => !left.includes(filter)), isAfresh };
  const usual = isAfresh ? [] : filtersInForce(draft);
  if (draft.file !== files.at(-1) || filters.length + usual.length === 0) return { inForce: usual, isAfresh };
  const isOfTheSearch = !isAfresh && draft.says(OF_THOSE) && usual.some(isSearchFilter);
  if (isOfTheSearch || isReportOfOverview(draft)) return { inForce: usual, isAfresh };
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
