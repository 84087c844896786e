// How a request's own conditions join the earlier filters that still hold.
import { asksForBothTopics } from '../both-topics.ts';
import { partsOf, pointsOf, toFilter } from '../conditions/condition.ts';
import { ADDS, NARROWS, REPLACES } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { type Condition, isTopicColumn, ofKind, phrase } from '../pieces.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import { columnOf } from './kinds.ts';

const INCLUDES = phrase('includ\\w+|add\\w*|back|keep');
const TO_INCLUDE = phrase('(?<!only )(?:include|including)(?: the)?$');
const BACK_IN = phrase(`^(?:${ROW_NOUN} )?back in`);
const AS_WELL = phrase(`^(?:(?:${ROW_NOUN}) )?(?:too|as well|this time|again)`);
/** "Do that for chat too" may mean chat alone, but "and chat too" cannot. */
const ONLY_ADDS = phrase(`^(?:and|plus) (?:the )?<filter>(?: ${ROW_NOUN})? (?:too|as well)`);
const AT_ODDS = [
  ['feedback_kinds=problem', 'sentiment=positive'],
  ['feedback_kinds=praise', 'sentiment=negative'],
];

/** "Not May, March" needs only its second half, and "email tickets and chat tickets" is either. */
function reconciled(conditions: readonly Condition[], draft: Draft): Condition[] {
  const picksFrom = ({ column }: Condition): Condition[] =>
    conditions.filter((other) => other.column === column && other.operator === '=');
  return conditions.flatMap((condition) => {
    if (isTopicColumn(condition.column) && condition.operator === '=' && asksForBothTopics(draft))
      return condition.values.map((value) => ({ ...condition, values: [value] }));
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

export const joinFilters = (earlier: readonly string[], own: readonly Condition[], draft: Draft): string[] =>
  merged(withBoundsAsPoints(earlier, draft), reconciled(withoutInclusions(own, earlier, draft), draft), draft);
