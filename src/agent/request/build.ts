// From a request, its job and its slots, to a task and whatever is doubtful about it.
import type { Arguments, Task } from '../messages.ts';
import {
  fillFiles,
  fillFromSlots,
  fillQuoted,
  fillTextColumns,
  formatAsked,
  missingArguments,
  nameForSaving,
} from './arguments.ts';
import { doubtsAbout } from './check.ts';
import { negate, partsOf } from './conditions/condition.ts';
import { HAS_OWN_SUBJECT, REPEATS, UNDOES, WHOLE_FILE } from './cues.ts';
import { Draft } from './draft.ts';
import { filtersOf, leansOnLast } from './filters.ts';
import { JOBS } from './jobs/index.ts';
import { takeSubject } from './jobs/search.ts';
import { type Condition, ofKind, type Piece, phrase, type Slot } from './pieces.ts';
import type { Context, Request } from './request.ts';
import { BEST, READING } from './state.ts';

/** What a call wrote, or where it had got to, is not asked for again by "the same for…". */
const NOT_REPEATED = ['out', 'map', 'offset', 'path', 'merge', 'name'];
/** The arguments that give a tool texts, in place of a file. */
const OWN_TEXTS = ['texts', 'text', 'a', 'b', 'words', 'definitions'];
const END_OF_SCALE = {
  low: phrase('(?:low|lower|poor|poorly|bad|badly)(?: -)?$'),
  high: phrase('(?:high|highly|higher|good|top)(?: -)?$'),
};
const THOSE = phrase('^(?:with )?(?:them|those|these)');
const THE_REST = phrase(
  '(?:everyone|everything|everybody) else|the (?:rest|others|other ones)(?= [?.,]|$)|the opposite',
);
const SAVES = phrase('sav\\w+|export\\w*|write|download|convert|give|put|as');
const [YES, NO] = [/^(?:y|yes|true)$/i, /^(?:n|no|false)$/i];
const AFRESH = phrase('redo|rerun|re - run|recluster|re - cluster|from scratch|afresh|fresh|new <category-column>');

export interface Reading {
  task: Task;
  doubts: string[];
  /** An argument that must be asked for. */
  wants?: string;
  /** Whether it has no use for a column that was named, which may only be an ordinary word. */
  idleColumns?: boolean;
}

const withoutBlanks = (args: Arguments): Arguments =>
  Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));

/** "Low ratings" are the lowest two points of five. */
function takeEndsOfScale(draft: Draft): void {
  for (const [end, pattern] of Object.entries(END_OF_SCALE)) {
    const isEnd = (piece: Piece<'column'>): boolean =>
      piece.column.kind === 'number' && piece.column.values.length > 3 && draft.hasBefore(piece, pattern);
    for (const { column } of draft.take('column', isEnd)) {
      const points = column.values
        .map(Number)
        .filter(Number.isFinite)
        .sort((a, b) => (end === 'low' ? a - b : b - a));
      draft.conditions.push({
        column,
        operator: end === 'low' ? '<=' : '>=',
        values: [String(points[Math.floor(0.4 * points.length) - 1])],
      });
      draft.slots = draft.slots.filter(
        ({ pieces }) =>
          !pieces.some(
            (piece) => piece.kind === 'column' && piece.column === column && draft.hasBefore(piece, pattern),
          ),
      );
    }
  }
}

/** "First visits" are the rows whose first_visit is Yes. */
function takeYesOrNo(draft: Draft): void {
  const answers = ({ column }: Piece<'column'>): (string | undefined)[] =>
    [YES, NO].map((pattern) => column.values.find((value) => pattern.test(value)));
  const isUsedAsFilter = (piece: Piece<'column'>): boolean =>
    piece.column.values.length === 2 &&
    answers(piece).every(Boolean) &&
    !draft.hasBefore(piece, phrase('(?:by|per|and|x|vs|against)$')) &&
    !draft.says(phrase('vs|split|breakdown|returning'));
  for (const piece of draft.take('column', isUsedAsFilter)) {
    const [denial] = draft.take('negation', (each) => each.end < piece.start && piece.start - each.end < 12);
    draft.conditions.push({ column: piece.column, operator: '=', values: [String(answers(piece)[denial ? 1 : 0])] });
    draft.slots = draft.slots.filter(({ pieces }) => !pieces.includes(piece));
  }
}

/** A job's own rules may find that it is another: "topics by channel" is a comparison. */
function applyRules(draft: Draft): void {
  for (const done = new Set<string>(); !done.has(draft.job); ) {
    const { job } = draft;
    done.add(job);
    if (job !== 'compare_groups' && job !== 'train_classifier') {
      takeEndsOfScale(draft);
      takeYesOrNo(draft);
    }
    JOBS.get(job)?.before?.(draft);
    if (draft.job !== job && draft.filters) return;
    if (draft.job !== job) {
      draft.slots = draft.context.learnt.findSlots(draft.job, draft.request.pieces);
      continue;
    }
    fillFiles(draft);
    fillFromSlots(draft);
    draft.slots = [];
    JOBS.get(job)?.after?.(draft);
    if (draft.filters) return;
  }
}

/** A follow-up for the same tool keeps the arguments that it does not change. */
function inherit(draft: Draft): void {
  const { earlier, context } = draft;
  const own = withoutBlanks(draft.args);
  const bringsTexts = OWN_TEXTS.some((name) => name in own);
  const isRetouch =
    draft.asked === 'again' ||
    (!/^(?:read_rows|search_texts|compare_groups|label_topics)$/.test(draft.tool.name) &&
      (leansOnLast(draft) || 'a' in own !== 'b' in own));
  if (earlier && isRetouch && draft.asked !== 'save') {
    const isOtherFile = draft.file !== undefined && draft.file !== earlier.file;
    const dropped = [...NOT_REPEATED, ...(isOtherFile ? [...OWN_TEXTS, ...READING, 'column'] : [])];
    if (draft.tool.name === 'find_topics' && (own.map || own.topics || own.min_size || draft.asked !== 'again'))
      dropped.push('topics', 'min_size', 'like');
    if (draft.job === 'count') dropped.push('group_by', ...(draft.args.group_by ? [] : ['period', 'share_of', 'sort']));
    if (own.classifier || own.labels || own.codebook) dropped.push('classifier', 'labels', 'codebook');
    if (draft.unused('filter').length > 0) dropped.push(...(earlier.file ? [] : OWN_TEXTS));
    if (bringsTexts && !own.a && !own.b) dropped.push('context', 'pronoun', 'candidates');
    const kept = Object.entries(earlier.args).filter(([name]) => !dropped.includes(name));
    draft.args = { ...Object.fromEntries(kept), ...own };
    return;
  }
  // "And is that positive?" is about the text that was last given.
  const texts = context.state.last?.call.arguments.texts;
  if (
    texts &&
    /^(?:detect|classify)_/.test(draft.tool.name) &&
    !draft.says(HAS_OWN_SUBJECT) &&
    draft.conditions.length === 0 &&
    !bringsTexts &&
    !draft.file &&
    draft.accepts('texts') &&
    draft.says(phrase('it|that|this')) &&
    !draft.says(WHOLE_FILE)
  )
    draft.args.texts = texts;
}

/** "The other trust" and "but not those" turn the last condition round. */
function takeOpposite(draft: Draft): void {
  const [other] = draft.take(
    'column',
    (piece) => piece.column.kind === 'category' && draft.hasBefore(piece, phrase('other$')),
  );
  const [denial] =
    other || draft.unused('filter').length > 0
      ? []
      : draft
          .unused('negation')
          .filter((piece) => draft.hasAfter(piece, THOSE) || / (?:them|those|these) /.test(piece.text));
  const filter = draft.context.state.filters
    .map(partsOf)
    .findLast(({ column }) => !other || column === other.column.name);
  const column = draft.request.table.columns.find(({ name }) => name === filter?.column);
  const opposite =
    (other || denial || draft.says(THE_REST)) && filter && column && negate([{ ...filter, column } as Condition]);
  if (!opposite) return;
  draft.conditions.push(...opposite);
  draft.lifted.add(column.name);
  if (denial) draft.use(denial);
}

function chooseRows(draft: Draft): string[] {
  const hasOwnRows = OWN_TEXTS.some((name) => draft.args[name] !== undefined) || draft.args.path !== undefined;
  if (hasOwnRows || !draft.accepts('path')) {
    if (draft.file && draft.args.path === undefined && draft.file !== draft.args.against)
      draft.doubts.push('I can work on the file or on the quoted text, but not on both at once.');
    draft.file = undefined;
    return [];
  }
  draft.file ??= draft.request.file;
  fillTextColumns(draft);
  if (draft.filters || !draft.accepts('where')) return draft.filters ?? [];
  if (draft.tool.name !== 'search_texts' && !draft.subject) takeSubject(draft);
  const { group_by, mean, sort, limit, out } = draft.args;
  if (draft.subject && draft.tool.name === 'read_rows' && !(group_by ?? mean ?? sort)) {
    draft.args = { query: draft.subject, limit, out, all: draft.job === 'count' || (out && !limit) ? true : undefined };
    [draft.job, draft.subject] = ['search_texts', undefined];
  }
  takeOpposite(draft);
  draft.conditions.push(...draft.take('filter').flatMap(({ conditions }) => conditions));
  const filters = filtersOf(draft);
  const best = filters.find((filter) => filter.startsWith(BEST));
  if (!best || draft.job !== 'count' || group_by || mean || filters.at(-1) !== best) return filters;
  // "How many is that in total?" after the best few matches.
  [draft.job, draft.args] = ['search_texts', { query: best.slice(BEST.length + 1), all: true, out }];
  return filters.slice(0, -1);
}

export function wantedBy(task: Task, { table }: Pick<Request, 'table'>, { tools, state }: Context): string | undefined {
  const tool = tools.find(({ name }) => name === task.tool);
  if (!tool) return undefined;
  const [missing] = missingArguments(tool, { path: task.file, ...task.args });
  const readsText =
    'column' in tool.schema.properties &&
    !/^(?:read_rows|inspect_file|label_topics|resolve_pronoun|measure_ambiguity)$/.test(tool.name);
  const isChosen = task.args.column ?? state.settings.get(task.file ?? '')?.column;
  return (
    missing ??
    (task.file && readsText && !isChosen && table.text.length === 0 && table.textCandidates.length > 1
      ? 'column'
      : undefined)
  );
}

const isSameTask = (a: Task, b: Task): boolean => {
  const essence = ({ tool, file, filters, args }: Task): string =>
    JSON.stringify([tool, file, filters.toSorted(), Object.entries(args).sort()]);
  return essence(a) === essence(b);
};

export function buildTask(request: Request, context: Context, job: string, slots: Slot[]): Reading {
  const draft = new Draft(request, context, job, slots);
  const last = context.state.last?.task;
  if (job === 'again' && last)
    draft.job = last.tool === 'label_topics' ? 'find_topics' : last.job.replace(/^(?:save|discuss)$/, 'read_rows');
  // After training, "now on new.csv" is to use what was learnt.
  if (
    job === 'again' &&
    last?.tool === 'train_classifier' &&
    (request.file !== last.file || ofKind(request.pieces, 'quote').length > 0)
  )
    draft.job = 'classify_texts';
  applyRules(draft);
  fillQuoted(draft);
  inherit(draft);
  const filters = chooseRows(draft);
  const format = draft.accepts('out') && draft.says(SAVES) && formatAsked(draft);
  if (format) draft.args.out ??= nameForSaving(draft.file ?? '', draft.job.replace(/^[a-z]+_/, ''), format);

  const task: Task = {
    job: draft.job,
    tool: draft.tool.name,
    file: draft.file,
    filters,
    args: Object.fromEntries(Object.entries(withoutBlanks(draft.args)).filter(([name]) => draft.accepts(name))),
  };
  if (draft.needsTopics) task.topics = 'needed';
  if (task.tool === 'find_topics' && draft.says(AFRESH)) task.topics = 'new';
  else if (
    task.tool === 'find_topics' &&
    (task.args.map || draft.says(phrase('(?:these|those|same) <category-column>')))
  )
    task.topics = 'needed';
  if (last && isSameTask(task, last) && !draft.says(REPEATS)) {
    // Nobody asks for the answer that they have just had, so the rows in hand were not meant.
    if (!leansOnLast(draft) && draft.conditions.length === 0) task.filters = context.state.standing;
    else if (
      job === 'again' &&
      !draft.pointsBack &&
      !draft.says(UNDOES) &&
      !draft.says(WHOLE_FILE) &&
      draft.conditions.length === 0 &&
      task.topics !== 'new' &&
      !draft.wants
    )
      draft.doubts.push('I could not tell what to change.');
  }
  const filtered = filters.map((filter) => partsOf(filter).column);
  const idleColumns = draft.unused('column').some(({ column }) => !column.role && !filtered.includes(column.name));
  return {
    task,
    doubts: [...new Set(doubtsAbout(draft))],
    wants: draft.wants ?? wantedBy(task, request, context),
    idleColumns,
  };
}
