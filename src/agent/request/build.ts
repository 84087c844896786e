// From a request, its job and its slots, to a task and whatever is doubtful about it.
import { ABSENT } from '../../tools/search-texts/definition.ts';
import type { Task } from '../messages.ts';
import { fillFromSlots, fillQuoted, missingArguments } from './arguments.ts';
import { doubtsAbout } from './check.ts';
import { toFilter } from './conditions/condition.ts';
import { takeNewBound, takeNewDate, takeOtherSubject, takeOtherTopic } from './corrections.ts';
import { BACK_TO_TOPICS, REPEATS, UNDOES, WHOLE_FILE } from './cues.ts';
import { type Choice, type Departure, Draft } from './draft.ts';
import { fillFiles, nameOutput } from './files.ts';
import { filtersOf } from './filters/filters.ts';
import { followsOn, leansOnLast } from './filters/in-force.ts';
import { isTopicFilter } from './filters/kinds.ts';
import {
  takeEndsOfScale,
  takeMentions,
  takePeriodCompared,
  takePlainWord,
  takeStrongestFeeling,
  takeTwoRanges,
  takeYesOrNo,
} from './implied.ts';
import { bringsTexts, inherit, withoutBlanks } from './inherit.ts';
import { JOBS } from './jobs/index.ts';
import { isOnFlagOf } from './mentions/flags.ts';
import { namesTopics, ofKind, type Piece, phrase, type Slot, says } from './pieces.ts';
import {
  takeBareTopic,
  takeBlanks,
  takeOpeningNo,
  takeOpposite,
  takeShift,
  takeThatTopic,
  takeYearBefore,
} from './pointed-at.ts';
import type { Context, Request } from './request.ts';
import { takeSides } from './sides.ts';
import { BEST, isSearchFilter, type MadeTable, searchOfFilter } from './state.ts';
import { asksWhatIsSaid } from './subjects/job.ts';
import { takeNamedSubject } from './subjects/named.ts';
import { takeSubject } from './subjects/take.ts';
import { fillTextColumns } from './text-columns.ts';

const HOW_MANY = phrase('how many');
const AFRESH = phrase('redo|rerun|re - run|recluster|re - cluster|from scratch|afresh|fresh|new <category-column>');
const SAME_FOR_ANOTHER = phrase('same (?:again )?for');
const THOSE_TOPICS = phrase('(?:these|those|same) <category-column>');
/** These can run without knowing which column holds the text. */
const NEED_NO_TEXT = ['read_rows', 'inspect_file', 'label_topics', 'resolve_pronoun', 'measure_ambiguity'];

/** How a task was come to. */
export interface Workings {
  choices: Choice[];
  unused: Piece[];
  freeText: Piece[];
  /** It keeps something of the last task. */
  leansOnLast: boolean;
}

export interface Reading {
  task: Task;
  doubts: string[];
  /** An argument that must be asked for. */
  wants?: string;
  workings?: Workings;
}

/** The job that "again" comes to. */
function jobToRepeat(last: Task, { file, pieces }: Request): string {
  const isBack = says(pieces, BACK_TO_TOPICS) && namesTopics(pieces);
  if (last.tool === 'label_topics' || isBack) return 'find_topics';
  // After training, "now on new.csv" is to use what was learnt.
  if (last.tool === 'train_classifier' && (file !== last.file || ofKind(pieces, 'quote').length > 0))
    return 'classify_texts';
  // "Drop those" is about the rows that the tool flagged, and does not run it again.
  if (ofKind(pieces, 'filter').some(({ conditions }) => isOnFlagOf(last.tool, conditions[0]))) return 'read_rows';
  return last.job === 'save' || last.job === 'discuss' ? 'read_rows' : last.job;
}

/** A job's own rules may find that it is another: "topics by channel" is a comparison. */
function applyRules(draft: Draft): void {
  for (const done = new Set<string>(); !done.has(draft.job); ) {
    const { job } = draft;
    done.add(job);
    if (job !== 'compare_groups' && job !== 'train_classifier') takeEndsOfScale(draft);
    takeYesOrNo(draft);
    JOBS.get(job)?.before?.(draft);
    if (draft.job === job) {
      fillFiles(draft);
      fillFromSlots(draft);
      draft.slots = [];
      JOBS.get(job)?.after?.(draft);
    } else draft.slots = draft.context.learnt.findSlots(draft.job, draft.request.pieces);
    if (draft.filters) return;
  }
}

/** To show or count the rows on a subject is to search for them. So is "how many is that in total?" after a search. */
function asSearch(draft: Draft, filters: string[]): string[] {
  const { group_by, mean, sort, limit, out } = draft.args;
  const isOfTheBest = filters.some((filter) => filter.startsWith(BEST));
  // A count among the best few would mean nothing, and a count's call takes all that are on their subject.
  if (draft.job === 'read_rows' && isOfTheBest && draft.says(HOW_MANY)) draft.job = 'count';
  const counts = draft.job === 'count';
  const subject = filters.find((filter) =>
    draft.subject
      ? isSearchFilter(filter) && searchOfFilter(filter).query === draft.subject
      : counts && draft.conditions.length === 0 && filter.startsWith(BEST),
  );
  // The rows that lack a subject have no best few to show.
  const isUnranked = subject && !counts && searchOfFilter(subject).kind === ABSENT;
  if (!subject || isUnranked || draft.tool.name !== 'read_rows' || (group_by ?? mean ?? sort ?? draft.wants))
    return filters;
  const all = counts || (out && !limit) ? true : undefined;
  [draft.job, draft.args] = ['search_texts', { ...searchOfFilter(subject), limit, out, all }];
  return filters.filter((filter) => filter !== subject);
}

function chooseRows(draft: Draft): string[] {
  if (bringsTexts(draft.args) || draft.args.path !== undefined || !draft.accepts('path')) {
    if (draft.file && draft.args.path === undefined && draft.file !== draft.args.against)
      draft.doubts.push('I can work on the file or on the quoted text, but not on both at once.');
    draft.file = undefined;
    return [];
  }
  draft.file ??= draft.request.file;
  if (draft.filters || !draft.accepts('where')) return draft.filters ?? [];
  if (draft.tool.name !== 'search_texts' && !draft.subject) takeSubject(draft);
  for (const take of [
    takeBlanks,
    takeOpposite,
    takeOpeningNo,
    takeYearBefore,
    takeShift,
    takePeriodCompared,
    takeStrongestFeeling,
    takeMentions,
  ])
    take(draft);
  draft.conditions.push(...draft.take('filter').flatMap(({ conditions }) => conditions));
  return asSearch(draft, filtersOf(draft));
}

/** Whoever types 15/04/2022 means the day first in their other dates too. */
function orderShownBy(filters: readonly string[]): string | undefined {
  const dates = filters.flatMap((filter) => [...filter.matchAll(/\b(\d\d?)[/.](\d\d?)[/.]\d{4}\b/g)]);
  if (dates.some(([, first]) => Number(first) > 12)) return 'dmy';
  return dates.some(([, , second]) => Number(second) > 12) ? 'mdy' : undefined;
}

function hasOtherRowsTopics({ context, file }: Draft, filters: readonly string[]): boolean {
  const tables = context.state.tables.filter((table) => table.file === file && table.madeBy.includes('find_topics'));
  const holdsTheRows = ({ scope }: MadeTable): boolean => scope.every((filter) => filters.includes(filter));
  return filters.some(isTopicFilter) && tables.length > 0 && !tables.some(holdsTheRows);
}

function topicsWanted(draft: Draft, filters: readonly string[]): Task['topics'] {
  if (draft.tool.name === 'compare_groups' && filters.some(isSearchFilter) && !draft.args.of)
    return asksWhatIsSaid(draft) ? 'needed' : undefined;
  if (draft.tool.name !== 'find_topics') return draft.needsTopics ? 'needed' : undefined;
  if (draft.says(AFRESH)) return 'new';
  return draft.args.map || draft.says(THOSE_TOPICS) ? 'needed' : undefined;
}

export function wantedBy(task: Task, { table }: Pick<Request, 'table'>, { tools, state }: Context): string | undefined {
  const tool = tools.find(({ name }) => name === task.tool);
  if (!tool) return undefined;
  const [missing] = missingArguments(tool, { path: task.file, ...task.args });
  const readsText = task.file && 'column' in tool.schema.properties && !NEED_NO_TEXT.includes(tool.name);
  const isChosen = task.args.column ?? state.settings.get(task.file ?? '')?.column ?? table.text[0];
  return missing ?? (readsText && !isChosen && table.textCandidates.length > 1 ? 'column' : undefined);
}

/** Tasks with the same key do the same thing. */
export const keyOfTask = ({ tool, file, filters, args }: Task): string =>
  JSON.stringify([tool, file, filters.toSorted(), Object.entries({ ...args, date_order: undefined }).sort()]);

/** Nobody asks for the answer that they have just had, so either the rows in hand were not meant, or something was missed. */
function withoutRepetition(task: Task, draft: Draft): Task {
  const { last, standing } = draft.context.state;
  const isRepeated = last && keyOfTask(task) === keyOfTask(last.task) && task.job === last.task.job;
  const isDeliberate =
    draft.conditions.length > 0 ||
    draft.subject ||
    task.topics === 'new' ||
    draft.wants ||
    (draft.says(REPEATS) && !draft.says(SAME_FOR_ANOTHER)) ||
    [UNDOES, WHOLE_FILE, BACK_TO_TOPICS].some((cue) => draft.says(cue));
  if (!isRepeated || isDeliberate) return task;
  if (!leansOnLast(draft) && task.tool !== 'read_rows') return { ...task, filters: standing };
  if (draft.asked === 'again' || (task.filters.length > 0 && !draft.pointsBack))
    draft.doubts.push('I could not tell what to change.');
  return task;
}

function isCarriedOn({ filters }: Task, draft: Draft): boolean {
  const stated = draft.conditions.map(toFilter);
  const isKept = (filter: string): boolean => draft.context.state.filters.includes(filter) && !stated.includes(filter);
  return filters.some(isKept) || (followsOn(draft) && !draft.says(WHOLE_FILE));
}

export function buildTask(
  request: Request,
  context: Context,
  job: string,
  slots: Slot[],
  departure?: Departure,
): Reading {
  const draft = new Draft(request, context, job, slots, departure);
  if (job === 'again' && context.state.last) draft.job = jobToRepeat(context.state.last.task, request);
  for (const take of [
    takePlainWord,
    takeThatTopic,
    takeBareTopic,
    takeNewBound,
    takeNewDate,
    takeOtherTopic,
    takeOtherSubject,
    takeTwoRanges,
    takeSides,
    takeNamedSubject,
  ])
    take(draft);
  applyRules(draft);
  fillQuoted(draft);
  if (!bringsTexts(draft.args)) fillTextColumns(draft);
  inherit(draft);
  const filters = chooseRows(draft);
  if (hasOtherRowsTopics(draft, filters))
    draft.doubts.push('Those topics were found in other rows, so their numbers would mean something else here.');
  draft.args.date_order ??= orderShownBy(filters);
  nameOutput(draft);
  if (draft.job === 'read_rows' && draft.args.out) draft.job = 'save';

  const args = Object.fromEntries(Object.entries(withoutBlanks(draft.args)).filter(([name]) => draft.accepts(name)));
  const task = withoutRepetition(
    { job: draft.job, tool: draft.tool.name, file: draft.file, filters, args, topics: topicsWanted(draft, filters) },
    draft,
  );
  return {
    task,
    doubts: [...new Set(doubtsAbout(draft))],
    wants: draft.wants ?? wantedBy(task, request, context),
    workings: {
      choices: draft.choices,
      unused: draft.leftOver,
      freeText: draft.freeText,
      leansOnLast: isCarriedOn(task, draft),
    },
  };
}
