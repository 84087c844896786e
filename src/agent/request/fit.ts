// What a reading's fit to the request and the conversation adds to its job's score.
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import type { Reading } from './build.ts';
import { ofKind, type Piece, phrase, says } from './pieces.ts';
import type { Context, Request } from './request.ts';
import { ROW_NOUN } from './vocabulary.ts';

const COST = { doubt: 0.3, missing: 0.4, idleColumn: 0.15, talk: 0.25, talkWithMentions: 0.4, wrongRows: 0.5 };
const GAIN = { fragment: 0.5, sameTool: 0.1, whichValue: 0.3, anotherText: 0.7 };
/** These are seldom meant for a file of feedback that is merely in hand. */
const FOR_OTHER_FILES = ['compare_questions', 'score_similarity', 'resolve_pronoun', 'measure_ambiguity', 'guess_word'];
const WHICH_VALUE = phrase('which <(?:category|number)-column>');
const SHOWS_SOME_ROWS = phrase(
  `^(?:(?:now|ok|and|please|just|,) )*(?:show|list|display|pull up|bring up|let me see)(?: (?:me|us|just|only|the|its|their|those))*(?: <filter>)+(?: ${ROW_NOUN})?(?: (?:please|only|[.?!]))*$`,
);
const CALLS_A_TOPIC = phrase('^(?:(?:now|ok|and|please|,) )*(?:call|rename) <filter>');
const LONG_SUBJECT = 6;
const CHANGES = new Set(['filter', 'removal', 'period', 'order', 'setting']);

const isContent = ({ kind, text }: Piece): boolean =>
  kind === 'word' && /\p{L}/u.test(text) && !FUNCTION_WORDS.has(text);

export function fitOf(job: string, reading: Reading | undefined, { pieces }: Request, { state }: Context): number {
  const hasChange = pieces.some(({ kind }) => CHANGES.has(kind));
  const isNewSplit =
    state.last?.task.tool === 'detect_sentiment' &&
    says(pieces, phrase('^(?:(?:and|now) )?(?:by|per) <category-column>'));
  if (!reading) return -(hasChange && job !== 'none' ? COST.talkWithMentions : 0) - (job === 'discuss' ? COST.talk : 0);
  const { task, doubts, wants, idleColumns } = reading;
  const last = state.last?.task;
  const namesFile = ofKind(pieces, 'path').length > 0;
  const isFragment =
    job === 'again' &&
    (hasChange || isNewSplit || task.filters.some((filter) => !last?.filters.includes(filter))) &&
    pieces.filter(isContent).length < 2 &&
    !pieces.some(({ text }) => /^(?:which|who|many|topics|themes)$/.test(text));
  const bringsText =
    job === 'again' &&
    pieces.length < 9 &&
    !task.file &&
    !wants &&
    pieces.filter(isContent).length < 3 &&
    JSON.stringify(task.args) !== JSON.stringify(last?.args);
  const terms: [applies: unknown, amount: number][] = [
    [doubts.length > 0, -COST.doubt],
    [wants && wants !== 'path' && wants !== 'column', -COST.missing],
    [idleColumns, -COST.idleColumn],
    [FOR_OTHER_FILES.includes(task.tool) && task.file && !namesFile && last?.tool !== task.tool, -COST.wrongRows],
    [
      task.tool === 'label_topics' && !state.tables.some(({ madeBy }) => madeBy.includes('find_topics')) && !namesFile,
      -COST.wrongRows,
    ],
    [task.tool === 'compare_styles' && !task.args.other_path, -COST.talk],
    [job === 'count' && says(pieces, WHICH_VALUE), GAIN.whichValue],
    [
      job === 'save' && (!last || ofKind(pieces, 'path').some(({ path }) => path === task.file && path !== last.file)),
      -COST.wrongRows,
    ],
    [
      job === 'again' &&
        task.tool !== 'find_topics' &&
        pieces.some(({ text }) => /^(?:topics|themes)$/.test(text)) &&
        !says(pieces, phrase('by|all')),
      -COST.wrongRows,
    ],
    [
      job === 'search_texts' &&
        String(task.args.query).split(' ').length > LONG_SUBJECT &&
        ofKind(pieces, 'quote').length === 0,
      -COST.doubt,
    ],
    [job === 'read_rows' && says(pieces, SHOWS_SOME_ROWS), GAIN.fragment],
    [task.args.map && last?.tool === 'write_report' && !says(pieces, phrase('maps?')), -2 * COST.wrongRows],
    [job === 'rename_topics' && !wants && says(pieces, CALLS_A_TOPIC), GAIN.fragment],
    [job === 'more' && hasChange, -COST.wrongRows],
    [isFragment, GAIN.fragment],
    [bringsText, GAIN.anotherText],
    [task.tool === last?.tool && task.tool !== 'read_rows', GAIN.sameTool],
  ];
  return terms.reduce((sum, [applies, amount]) => sum + (applies ? amount : 0), 0);
}
