// The filters of a task: its own, and those of earlier ones that still hold.
import { escapeMarkdown } from '../../../io/markdown.ts';
import { partsOf, pointsOf } from '../conditions/condition.ts';
import type { Draft } from '../draft.ts';
import { holdsDates, ratingColumn } from '../known-table.ts';
import { type Condition, isTopicColumn, namesTopics, phrase } from '../pieces.ts';
import { filterOfSearch, isSearchFilter, searchOfFilter, textsIn } from '../state.ts';
import { chooseEarlierFilters } from './in-force.ts';
import { columnOf, isFeelingFilter, isTopicFilter } from './kinds.ts';
import { joinFilters } from './merge.ts';

const EVERY_TOPIC = phrase('all(?: of)?(?: the)? <category-column>|the rest of the <category-column>');
const SKIPS_ROWS = /^(?:skip|exclud|omit|leav|without)(?!.*filter)/;
const ALL_BUT = /^(?:besides|except|other than|apart from|aside from)/;
const SIDE_OF_FEELING = new Map(Object.entries({ praise: 1, positive: 1, problem: -1, negative: -1 }));
const ASKS_FOR_A_SHARE = phrase('%|percent\\w*|share|proportion|fraction');

/** A topic's number means nothing outside the rows that the topics were found on. */
function scopeOfTopics(draft: Draft, filters: readonly string[], isAfresh: boolean): string[] {
  const tables = draft.context.state.tables.filter(
    ({ file, madeBy }) => file === draft.file && madeBy.includes('find_topics'),
  );
  if (!draft.conditions.some(({ column }) => isTopicColumn(column))) return [];
  if (isAfresh && tables.some(({ scope }) => scope.every((filter) => filters.includes(filter)))) return [];
  const found = tables.findLast(({ madeBy }) => madeBy.at(-1)?.endsWith('_topics'));
  const scope = (found?.scopeOfTopics ?? found?.scope ?? []).filter((filter) => !isTopicFilter(filter));
  const isLeftOut = draft.conditions.some(({ column, operator }) => isTopicColumn(column) && operator === '!=');
  if (isLeftOut && scope.some((filter) => !draft.context.state.filters.includes(filter)))
    draft.doubts.push('That topic was found in only some of the rows, so I can leave it out of only those.');
  return scope;
}

/** "Skip the replies" lifts nothing if no filter or grouping was on their column, so it meant to leave rows out. So did "other than that app". */
function doubtIdleRemovals(draft: Draft): void {
  const { filters, last } = draft.context.state;
  const inUse = [...filters.map(columnOf), ...Object.values(last?.task.args ?? {}).flatMap(textsIn)];
  for (const piece of draft.unused('removal'))
    if (
      inUse.includes(piece.column.name)
        ? ALL_BUT.test(piece.text) && / (?:that|this) /.test(piece.text)
        : ALL_BUT.test(piece.text) || (SKIPS_ROWS.test(piece.text) && piece.column.kind === 'number')
    )
      draft.doubts.push(`I could not tell which rows “${escapeMarkdown(draft.asTyped([piece]))}” leaves out.`);
}

/** After what the five-star people love, "and the one-star ones?" is not about what they love. */
function isOfTheOtherEnd(filter: string, { conditions, request }: Draft): boolean {
  const rating = ratingColumn(request.table);
  const [lowest = 0, highest = 0] = rating?.range ?? [];
  const own = conditions.filter(({ column }) => column === rating);
  const points = (own.length > 0 && pointsOf(own)?.map(Number)) || [];
  const side = (SIDE_OF_FEELING.get(partsOf(filter).values.join()) ?? 0) * (rating?.isReversed ? -1 : 1);
  return (
    isFeelingFilter(filter) && points.length > 0 && points.every((point) => side * (2 * point - lowest - highest) < 0)
  );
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
  if (draft.says(EVERY_TOPIC) && namesTopics(draft.request.pieces)) lifted.add('topic');
  // To count or compare by a column, or to average it, its other values are needed too.
  const spread = [draft.args.group_by, draft.args.by, draft.args.mean]
    .flatMap(textsIn)
    .map((name) => columnOf(`${name}=`));
  const isPinned = (filter: string): boolean => {
    const { column, operator, values } = partsOf(filter);
    const isDate = holdsDates(draft.request.table, column);
    return (
      spread.includes(columnOf(filter)) && operator === '=' && values.length === 1 && !isDate && draft.asked !== 'again'
    );
  };
  // "And the five-star people, what do they love?" leaves the one-star rows, and the search that was made among them.
  const isReplaced = (filter: string): boolean =>
    draft.conditions.some(({ column }) => column.name === columnOf(filter));
  const leavesSearch =
    draft.subject || (draft.tool.name === 'find_topics' && !draft.earlier && inForce.some(isReplaced));
  // "And the ones not about refunds?" is not also about refunds.
  const isDenied = (filter: string): boolean =>
    isSearchFilter(filter) &&
    draft.conditions.some(
      ({ operator, values: [word] }) =>
        operator === '!~' &&
        draft.context.learnt.stem(word.toLowerCase()) ===
          draft.context.learnt.stem(searchOfFilter(filter).query.toLowerCase()),
    );
  const changesEnd = inForce.some(isReplaced);
  const earlier = inForce.filter(
    (filter) =>
      !(changesEnd && isOfTheOtherEnd(filter, draft)) &&
      !lifted.has(columnOf(filter)) &&
      !isPinned(filter) &&
      !isDenied(filter) &&
      !(leavesSearch && isSearchFilter(filter)),
  );
  // "Not in the north, I meant all regions" leaves none out.
  const isTakenBack = ({ column, operator }: Condition): boolean =>
    operator === '!=' && draft.says(phrase('meant? (?:across |in |for )?<removal>')) && lifted.has(column.name);
  const own = draft.conditions.filter((condition) => !isTakenBack(condition));
  const filters = joinFilters(earlier, own, draft);
  return [
    ...new Set([
      ...scopeOfTopics(draft, filters, isAfresh),
      ...inOrderOfShare(filters, draft),
      ...(draft.subject ? [filterOfSearch({ query: draft.subject, kind: draft.kind, all: true })] : []),
    ]),
  ];
}
