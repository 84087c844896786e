// Repeats in a file, and whether a text is in it already.
import { fillColumns } from '../arguments.ts';
import type { Draft } from '../draft.ts';
import { isContent, phrase } from '../pieces.ts';
import type { Job } from './job.ts';
import { takeSort } from './rows.ts';

const ASKS_IF_KNOWN = phrase('(?:this|that|it)(?: one| \\S+)? (?:already )?been');
/** The report that follows the question is at least four words. */
const AFTER_THE_QUESTION = /^[^?:]*\b(?:this|it)\b[^?:]*[?:]\s+(\S+(?:\s+\S+){3,})\s*$/i;
const IS_AN_ORDER = /^(?:please|use|look|check|search|only|just|in|if|with|show|list|tell|save|i mean|i'd|i would)\b/i;

/** "Has this been reported? The editor goes blank when I save" needs no quotes. */
function takeUnquotedReport(draft: Draft): void {
  const { typed, pieces } = draft.request;
  const report = typed.match(AFTER_THE_QUESTION)?.[1];
  if (!report || IS_AN_ORDER.test(report) || !(draft.says(ASKS_IF_KNOWN) || draft.earlier?.args.texts)) return;
  const own = pieces.filter(({ start }) => start >= typed.lastIndexOf(report));
  // A report may quote an error message, but one that is itself in quotes is only what they hold.
  const isQuoted =
    own.some(({ kind }) => kind === 'quote') && (own[0].kind === 'quote' || own.filter(isContent).length < 2);
  if (isQuoted || own.some(({ kind }) => kind === 'path')) return;
  draft.args.texts = [report];
  draft.use(...own);
  draft.dropSlotsOn(...own);
}

export const duplicates: Job = {
  before(draft) {
    takeUnquotedReport(draft);
    const sort = takeSort(draft);
    if (sort) draft.args.sort = [sort];
  },
  after(draft) {
    fillColumns(draft, ['id_column'], ({ column }) => column.kind === 'id');
    draft.args.threshold ??= draft.take('number', ({ value }) => value > 0 && value < 1)[0]?.value;
    // "Has this been filed before?" looks for the text in the file that is in hand.
    if (draft.args.texts || draft.unused('quote').length > 0) draft.args.against ??= draft.request.file;
    else if (draft.says(ASKS_IF_KNOWN) && !draft.args.against)
      [draft.args.against, draft.wants] = [draft.request.file, 'texts'];
  },
};
