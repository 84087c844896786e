// One document to send.

import type { Arguments } from '../../messages.ts';
import { setArgument } from '../arguments.ts';
import { ADDS, REPEATS } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { fillFiles, nameForSaving } from '../files.ts';
import { type Piece, phrase, says } from '../pieces.ts';
import { lastCallOf, textsIn } from '../state.ts';
import type { Job } from './job.ts';
import { SHORT, takeLength, takePartsLeftOut } from './report-parts.ts';
import { takeTitle } from './report-title.ts';

const EXPLORER = 'explorer|interactive|browsable|searchable|browse|map';
const FORMATS = {
  docx: 'docx|word(?! cloud)|editable',
  xlsx: 'xlsx|excel|spreadsheet|workbook',
  md: 'markdown|md',
  html: 'html|web ?page|browser',
};
const OTHER_FORMATS = 'pdf|powerpoint|pptx?|slides?|deck';
const FILLERS = '(?: (?:an?|as|in|the)){0,2}';
const TURNS_DOWN = phrase(
  `^(?:(?:an?|as|in|the) ){0,2}(?:${[EXPLORER, OTHER_FORMATS, ...Object.values(FORMATS)].join('|')})`,
);
const CHANGES_FORMAT = phrase('wait|actually|sorry|i meant?|make (?:it|that)|scratch');
const STARTS_OVER = phrase('start (?:over|again)|reset');
/** A name here is its reader's, since a value of the file's would have been found. */
const FOR_A_READER = phrase('(?:(?:doc|document|docx|pager) for|(?:send|email|give|show)(?: it| this)? to)$');
/** "Call it q3-summary" names the file. */
const FILE_NAME = /^[\p{L}\p{N}]+(?:[-_][\p{L}\p{N}]+)+$/u;

const asksFor = (draft: Draft, words: string): boolean => draft.says(phrase(`(?<!<negation>${FILLERS} )(?:${words})`));

const turnsDown = (draft: Draft, words: string): boolean => draft.says(phrase(`<negation>${FILLERS} (?:${words})`));

function takeColumns(draft: Draft): void {
  const isFiltered = ({ column }: Piece<'column'>): boolean =>
    draft.unused('filter').some(({ conditions }) => conditions[0].column === column);
  const isGroup = (piece: Piece<'column'>): boolean =>
    !piece.column.role && piece.column.kind !== 'text' && piece.column.kind !== 'id' && !isFiltered(piece);
  const named = draft.take('column', isGroup);
  if (named.length > 0 && draft.decides('reports by', true))
    for (const { column } of named) setArgument(draft, 'by', column.name);
  // "Email vs chat" keeps both, and compares them.
  for (const { conditions, text } of draft.unused('filter'))
    if (/ vs /.test(text)) setArgument(draft, 'by', conditions[0].column.name);
  // Every report has topics and sentiment.
  draft.take('column', ({ column }) => column.role);
  draft.args.by = textsIn(draft.args.by).filter((name) => !/^(?:all_)?(?:topic|theme)|^sentiment$/.test(name));
  if (draft.earlier && draft.says(ADDS) && textsIn(draft.args.by).length > 0)
    draft.args.by = [...new Set([...textsIn(draft.context.state.last?.reply.result?.by), ...textsIn(draft.args.by)])];
  if (textsIn(draft.args.by).length === 0) draft.args.by = undefined;
}

/** "Redo the report", after the topics were put right, is the same report. */
function reportToRedo(draft: Draft): Arguments {
  const { state } = draft.context;
  const isRedone = !draft.earlier && draft.says(REPEATS) && state.files.length === 1;
  return (isRedone && lastCallOf(state, 'write_report')?.call.arguments) || {};
}

function extensionFor(draft: Draft): string {
  const named = Object.entries(FORMATS).filter(([, words]) => asksFor(draft, words) && !turnsDown(draft, words));
  const lastPlaceOf = (words: string): number =>
    draft.request.pieces.findLastIndex((piece) => says([piece], phrase(words)));
  // "Excel, no wait, HTML" means the last.
  const [asked] =
    (draft.says(CHANGES_FORMAT) ? named.toSorted((a, b) => lastPlaceOf(b[1]) - lastPlaceOf(a[1])) : named)[0] ?? [];
  const earlier = textsIn(draft.earlier?.args.out ?? reportToRedo(draft).out)[0]?.match(/\w+$/)?.[0];
  return asked ?? (draft.args.explorer ? undefined : earlier) ?? 'html';
}

export const report: Job = {
  before(draft) {
    fillFiles(draft);
    takeTitle(draft);
    draft.takeSlots('by', ({ pieces }) => pieces.some(({ kind }) => kind === 'column'));
    if (draft.asked === 'again' && draft.says(STARTS_OVER)) draft.doubts.push('To start a new chat, type /clear.');
    takeLength(draft);
    draft.take('negation', (piece) => draft.hasAfter(piece, TURNS_DOWN));
    takePartsLeftOut(draft);
    draft.take(
      'word',
      (piece) => draft.hasBefore(piece, FOR_A_READER) && /^\p{Lu}\p{Ll}/u.test(draft.asTyped([piece])),
    );
    if (draft.says(phrase(EXPLORER))) draft.args.explorer = asksFor(draft, EXPLORER);
  },
  after(draft) {
    takeColumns(draft);
    for (const name of ['by', 'title', 'one_page', 'without_quotes']) draft.args[name] ??= reportToRedo(draft)[name];
    if (!draft.args.out && asksFor(draft, OTHER_FORMATS))
      draft.doubts.push('I cannot write a PDF or slides, though a browser prints the HTML report to PDF.');
    if (
      !draft.args.out &&
      FILE_NAME.test(String(draft.args.title ?? '')) &&
      draft.says(phrase('call|called|name|named'))
    )
      [draft.args.out, draft.args.title] = [`${draft.args.title}.${extensionFor(draft)}`, undefined];
    draft.args.out ??= nameForSaving(draft, 'report', extensionFor(draft));
    const needsRoom = draft.args.explorer || /\.xlsx$/i.test(String(draft.args.out));
    if (!needsRoom && draft.says(SHORT)) draft.args.one_page ??= true;
    if (needsRoom && draft.earlier?.args.one_page) draft.args.one_page ??= false;
    // Only a page can hold the explorer, so the next format does not inherit it.
    if (draft.earlier?.args.explorer && !/\.html?$/i.test(String(draft.args.out))) draft.args.explorer ??= false;
  },
};
