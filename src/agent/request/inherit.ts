// The arguments that a follow-up keeps from the task before it.
import type { Arguments, Task } from '../messages.ts';
import { HAS_OWN_SUBJECT, REPEATS, WHOLE_FILE } from './cues.ts';
import type { Draft } from './draft.ts';
import { leansOnLast } from './filters/in-force.ts';
import { holdsDates, ratingColumn } from './known-table.ts';
import { phrase } from './pieces.ts';
import { READING, textsIn } from './state.ts';

/** What a call wrote, or where it had got to, is not asked for again by "the same for…". */
const NOT_REPEATED = ['out', 'map', 'offset', 'path', 'merge', 'remove', 'add', 'name', 'kind'];
/** The arguments that give a tool texts, in place of a file. */
const OWN_TEXTS = ['texts', 'text', 'a', 'b', 'words', 'definitions'];
/** A new request for one of these is seldom a retouch of the last, so their jobs say what they keep. */
const STANDS_ALONE = ['read_rows', 'search_texts', 'compare_groups', 'label_topics'];
const POINTS_AT_A_TEXT = phrase('it|that|this|they|them');

export const withoutBlanks = (args: Arguments): Arguments =>
  Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));

export const bringsTexts = (args: Arguments): boolean => OWN_TEXTS.some((name) => args[name] !== undefined);

/** The earlier arguments that the new ones outdate. */
function outdatedBy(own: Arguments, earlier: Task, draft: Draft): string[] {
  const isReclustered =
    draft.tool.name === 'find_topics' && (own.map || own.topics || own.min_size || draft.asked !== 'again');
  const isByDate = textsIn(own.group_by).some((name) => holdsDates(draft.request.table, name));
  const rules: [applies: unknown, names: string[]][] = [
    [true, NOT_REPEATED],
    [draft.file !== undefined && draft.file !== earlier.file, [...OWN_TEXTS, ...READING, 'column']],
    // The file's own choice of column is applied when the call is made.
    [String(earlier.args.column) === String(draft.context.state.settings.get(earlier.file ?? '')?.column), ['column']],
    [draft.asked !== 'again' && !draft.pointsBack && !draft.says(REPEATS), ['one_page']],
    [own.by && own.by !== earlier.args.by, ['period']],
    [draft.tool.name === 'write_report', ['label_column']],
    [own.out && draft.tool.name === 'read_rows', ['limit']],
    [isReclustered, ['topics', 'min_size', 'like']],
    [draft.job === 'search_texts' && !own.all, ['all']],
    [draft.job === 'count', ['group_by']],
    [draft.job === 'count' && !own.group_by, ['period', 'share_of', 'sort']],
    [draft.job === 'count' && own.group_by && !isByDate, ['period']],
    [own.classifier || own.labels || own.codebook, ['classifier', 'labels', 'codebook']],
    [(draft.unused('filter').length > 0 || draft.says(WHOLE_FILE)) && !earlier.file, OWN_TEXTS],
    [
      earlier.args.against &&
        !own.texts &&
        (draft.unused('filter').length > 0 || draft.says(WHOLE_FILE) || draft.asked !== 'again'),
      ['against', 'texts'],
    ],
    [own.texts && !earlier.args.texts, ['threshold', 'sort']],
    [bringsTexts(own) && !own.a && !own.b, ['context', 'pronoun', 'candidates']],
  ];
  return rules.flatMap(([applies, names]) => (applies ? names : []));
}

/** "And is that positive?" is about the texts that another tool was last given. */
function inheritTexts(draft: Draft): void {
  const { texts, a, b } = draft.context.state.last?.call.arguments ?? {};
  const namesRows = draft.file || draft.conditions.length > 0 || draft.says(HAS_OWN_SUBJECT) || draft.says(WHOLE_FILE);
  if (namesRows || bringsTexts(draft.args) || !draft.says(POINTS_AT_A_TEXT)) return;
  if (draft.accepts('a')) Object.assign(draft.args, { a, b });
  else if (/^(?:detect|classify)_/.test(draft.tool.name)) draft.args.texts = texts;
}

export function inherit(draft: Draft): void {
  const { earlier } = draft;
  const own = withoutBlanks(draft.args);
  const isHalfAPair = 'a' in own !== 'b' in own;
  const isRetouch =
    draft.asked === 'again' || (!STANDS_ALONE.includes(draft.tool.name) && (leansOnLast(draft) || isHalfAPair));
  const canInherit = earlier && (draft.asked !== 'save' || draft.job === 'write_report');
  if (!canInherit || !(draft.tool.name === 'label_topics' ? isRetouch : draft.decides('inherits', isRetouch))) {
    inheritTexts(draft);
    return;
  }
  const outdated = outdatedBy(own, earlier, draft);
  draft.args = {
    ...Object.fromEntries(Object.entries(earlier.args).filter(([name]) => !outdated.includes(name))),
    ...own,
  };
  // Another file has its own name for the rating.
  const { table } = draft.request;
  if (draft.args.mean && !own.mean && !table.columns.some(({ name }) => name === draft.args.mean))
    draft.args.mean = ratingColumn(table)?.name ?? draft.args.mean;
}
