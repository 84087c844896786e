// Once a reading is chosen, what it says of a search's rows is settled: all of them or the best few, and what is compared.
import { MENTIONS } from '../../../tools/compare-groups/definition.ts';
import { ABSENT } from '../../../tools/search-texts/definition.ts';
import type { Task } from '../../messages.ts';
import { BEST, FOUND, isSearchFilter, lastCallOf, type State, searchOfFilter } from '../state.ts';

const GIVE_FIGURES = ['detect_sentiment', 'find_topics', 'compare_groups', 'write_report'];

/** "The negative ones" and "the worst five" are picked from every row on the subject, as a figure is worked out on them. */
function needsEveryRow(task: Task, state: State): boolean {
  if (task.job === 'count') return true;
  const hadLimit = lastCallOf(state, 'search_texts')?.call.arguments.limit !== undefined;
  const picksAmong =
    task.tool === 'read_rows' &&
    (task.args.sort || task.filters.some((each) => !state.filters.includes(each) && !isSearchFilter(each)));
  return !hadLimit && Boolean(picksAmong || GIVE_FIGURES.includes(task.tool));
}

/** "Is that going up?" asks how often the subject is raised, and not about the topics within it. */
function withOutcome(task: Task): Task {
  if (task.tool !== 'compare_groups' || (task.args.of && task.args.of !== MENTIONS)) return task;
  const { of: _, ...args } = task.args;
  const isOfMentions =
    task.filters.some((each) => isSearchFilter(each) && searchOfFilter(each).kind !== ABSENT) && !task.topics;
  return { ...task, args: isOfMentions ? { ...args, of: MENTIONS } : args };
}

export function onWholeSubject(task: Task, state: State): Task {
  const filters = needsEveryRow(task, state) ? task.filters.map((filter) => filter.replace(BEST, FOUND)) : task.filters;
  return withOutcome({ ...task, filters });
}
