// Saving the last answer, the rows behind it, or the codebook.

import { WHOLE_FILE } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { fillFiles, formatAsked, nameForSaving } from '../files.ts';
import { namesTopics, phrase, type Slot } from '../pieces.ts';
import { BEST, isSearchFilter } from '../state.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import type { Job } from './job.ts';
import { isGrouped, takeSort } from './rows.ts';

const ROWS = phrase(
  `(?!data|ones)${ROW_NOUN}|(?:all|every|each)(?: of)?(?: the)? (?:row|ticket|review|response|comment)`,
);
const NAMES_THE_CODEBOOK = phrase('code\\w*|coding|frame\\w*|<category-column>|taxonomy|scheme');
const THE_TOPICS = phrase(
  '(?:save|export|download) (?:all )?(?:the|my|our) <category-column>(?= (?:to|as|in|into) |$)',
);
const SUMMARY = phrase('(?<!<negation> (?:the )?)(?:table|counts|summary|number of)');

/** Each of these sets the draft up, and gives the end of the file's name for when the user gave none. */
function saveCodebook(draft: Draft): string {
  draft.args.path = draft.context.state.tables.findLast(({ codebook }) => codebook)?.codebook;
  if (!draft.args.path) draft.doubts.push('There are no topics to save yet.');
  return 'codebook';
}

function saveRows(draft: Draft, what: Slot | undefined): string {
  const { working, filters } = draft.context.state;
  // "Every row with its topic" is the whole table that was worked on, not the few that were last shown.
  const isWholeTable = what || namesTopics(draft.request.pieces);
  if (isWholeTable && draft.unused('filter').length === 0 && !filters.some((filter) => filter.startsWith(BEST)))
    draft.filters = draft.says(WHOLE_FILE)
      ? working?.scope.filter((filter) => !isSearchFilter(filter))
      : working?.scope;
  return 'rows';
}

function saveLastAnswer(draft: Draft): string {
  const { last, working, filters } = draft.context.state;
  if (!last) return 'rows';
  const { job, tool, args } = last.task;
  draft.filters = filters;
  if (tool === 'compare_groups' || (tool === 'read_rows' && (args.group_by ?? args.mean))) {
    [draft.job, draft.args] = [job, { ...args, offset: undefined, out: draft.args.out }];
    return 'summary';
  }
  if (tool === 'read_rows')
    draft.args = {
      sort: args.sort,
      limit: draft.take('number', ({ value }) => value === args.limit)[0]?.value,
      path: args.path,
      ...draft.args,
    };
  else if (tool !== 'write_report' && last.reply.result && last.reply.result.output !== working?.path) {
    draft.args.path = last.reply.result?.output;
    if (!draft.args.path)
      draft.doubts.push('The last answer made no table to save. Type /export FILE.md to save the chat.');
    return 'result';
  }
  return 'rows';
}

function setUp(draft: Draft): string {
  const [what] = draft.takeSlots('what');
  draft.use(...(what?.pieces ?? []));
  draft.take('column', ({ column }) => column.role);
  // The tagger takes many a noun for the codebook, which there cannot be before there are topics.
  const isOfCodebook = draft.says(NAMES_THE_CODEBOOK) || draft.context.state.tables.some(({ codebook }) => codebook);
  // Just after the topics, their table of rows is the last answer. Later, "the topics" are no longer any rows in hand.
  const isOfTopicsAlone =
    draft.says(THE_TOPICS) &&
    namesTopics(draft.request.pieces) &&
    !draft.says(ROWS) &&
    !draft.context.state.last?.task.tool.endsWith('_topics');
  const hasSummary = draft.earlier?.args.group_by ?? draft.context.state.last?.task.args.by;
  if ((what?.value === 'codebook' && isOfCodebook) || (isOfTopicsAlone && !hasSummary)) return saveCodebook(draft);
  const isOfRows = what || draft.says(ROWS) || draft.unused('filter').length > 0;
  const isUsual = Boolean(isOfRows) && !(draft.earlier?.args.group_by && draft.says(SUMMARY));
  return draft.decides('saves rows', isUsual) ? saveRows(draft, what) : saveLastAnswer(draft);
}

/** Only a report is a Word file, and "save that as a page" just after one means the report again. */
function isOfAReport(draft: Draft): boolean {
  const paths = draft.unused('path').map(({ path }) => path);
  if (draft.says(phrase('word|docx')) || paths.some((path) => /\.docx$|report.*\.html?$/i.test(path))) return true;
  const isOfTable = draft.says(ROWS) || draft.slots.some(({ name }) => name === 'what') || draft.says(phrase('csv'));
  return (
    draft.context.state.last?.task.tool === 'write_report' &&
    !isOfTable &&
    paths.every((path) => /\.(?:html?|md|xlsx)$/i.test(path))
  );
}

export const save: Job = {
  before(draft) {
    if (isOfAReport(draft)) {
      draft.job = 'write_report';
      return;
    }
    fillFiles(draft);
    if (draft.unused('path').some(({ path }) => /\.html?$/i.test(path))) draft.job = 'find_topics';
    else if (isGrouped(draft) && draft.decides('saves counts', true)) draft.job = 'count';
    else {
      const [sort, suffix] = [takeSort(draft), setUp(draft)];
      if (sort) draft.args.sort = [sort];
      draft.args.out ??= nameForSaving(draft, suffix, formatAsked(draft) ?? 'csv');
    }
  },
};
