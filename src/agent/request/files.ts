// Which of a request's paths is read, which is a second input, and which is written.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SECOND_FILES } from './arguments.ts';
import type { Draft } from './draft.ts';
import { ofKind, type Piece, phrase } from './pieces.ts';

const VECTORS = /\.(?:bin|vec)(?:\.gz)?$|(?:glove|word2vec|numberbatch)[^/]*$/i;
const DOCUMENT = /\.(?:docx?|md|pdf|pptx)$/i;
const WRITES = phrase(
  '(?:(?:sav(?:e|ed|ing)|export|writ(?:e|ten|ing)|store|put|dump|output|convert|download)(?: \\S+){0,8} (?:to|as|into)(?: an?| the)?(?: file)?(?: called| named)?|into|->|>|out =)$',
);
const READS = phrase(
  '(?:from|of|on|for|open|load|read|try|use|now|about|search|describe|(?:<category-column>|is|are|what.s) in)$',
);
const PUTS = phrase(
  'sav\\w+|export\\w*|writ\\w+|put|stick|pop|dump|send|drop|chuck|store|called|named|(?:to|as|into) <path>|spreadsheet|excel|(?:table|file|list) in <path>',
);
const SAVES = phrase('sav\\w+|export\\w*|write|download|convert|give|put|as');
/** "The export" is the user's file, and "can't save" may be what they search for. */
const ORDERS_SAVING = phrase(
  '(?<=^|^(?:ok|okay|now|just) |(?:[,.;!?]|and|then|please|(?:can|could) you) )(?:save|export)(?= (?:the|those|these|them|that|it|just|only|all|an?|<filter>))',
);
const REFERS = phrase(
  '(?:against|like|with|vs|as in|than|code ?book|compared (?:to|with)|since|already(?: \\S+){0,3} in|before in)$',
);
const FORMAT = phrase(
  '(?:as|to|into|in|,)(?: an?| the)?(?: \\.)? (?:xlsx|excel|spreadsheet|workbook|csv|tsv|jsonl|json|markdown|md)|(?:^|an? )(?:excel|xlsx|csv|tsv|spreadsheet)',
);
const EXTENSIONS: Record<string, string> = {
  excel: 'xlsx',
  spreadsheet: 'xlsx',
  workbook: 'xlsx',
  xlsx: 'xlsx',
  markdown: 'md',
  md: 'md',
  json: 'jsonl',
  jsonl: 'jsonl',
  tsv: 'tsv',
  csv: 'csv',
};

/** A free name in the working folder, for something that the user asked to save without naming it. */
export function nameForSaving({ file, request, context }: Draft, suffix: string, extension: string): string {
  const stem = basename(file ?? request.file ?? '')
    .replace(/\.\w+(?:\.gz)?$/, '')
    .replace(/[^\p{L}\p{N}_-]+/gu, '-');
  for (let copy = 1; ; copy++) {
    const name = `${[stem, suffix, copy > 1 && copy].filter(Boolean).join('-')}.${extension}`;
    if (!existsSync(join(context.access.base, name))) return name;
  }
}

export const formatAsked = (draft: Draft): string | undefined =>
  draft.says(FORMAT)
    ? draft.request.pieces.map(({ text }) => EXTENSIONS[text]).findLast((each) => typeof each === 'string')
    : undefined;

/** Whatever the job, an order to save, or a format, means a file. */
export function nameOutput(draft: Draft): void {
  if (!draft.accepts('out') || draft.args.out || draft.args.map) return;
  const format = formatAsked(draft);
  const isOrdered = draft.job !== 'write_report' && draft.saysOutsideTexts(ORDERS_SAVING);
  if (!isOrdered && !(format && draft.decides('saves', draft.says(SAVES)))) return;
  draft.args.out = nameForSaving(draft, draft.job.replace(/^[a-z]+_/, ''), format ?? 'csv');
}

function roleOfPath(draft: Draft, piece: Piece<'path'>): string {
  const second = SECOND_FILES.find((name) => draft.accepts(name));
  const marked = draft.slots.find(({ pieces }) => pieces.includes(piece))?.name;
  const page = draft.job === 'write_report' ? 'out' : 'map';
  if (/\.html?$/i.test(piece.path) && !piece.exists) return page;
  if (draft.job === 'write_report' && !piece.exists && DOCUMENT.test(piece.path) && !draft.hasBefore(piece, REFERS))
    return 'out';
  if (VECTORS.test(piece.path)) return 'vectors';
  const hasInput = draft.request.file !== undefined && draft.request.file !== piece.path;
  if (hasInput && (draft.hasBefore(piece, WRITES) || marked === 'out' || draft.asked === 'save'))
    return /\.html?$/i.test(piece.path) ? page : 'out';
  const isForQuote = second === 'against' && ofKind(draft.request.pieces, 'quote').length > 0;
  if (
    second &&
    (isForQuote ||
      (hasInput && (draft.hasBefore(piece, REFERS) || marked === second || (second === 'codebook' && piece.exists))))
  )
    return second;
  if (hasInput && !piece.exists && draft.accepts('out') && draft.says(PUTS) && !draft.hasBefore(piece, READS))
    return 'out';
  if (!draft.file) return 'path';
  return piece.exists || !draft.accepts('out') ? (second ?? 'path') : 'out';
}

export function fillFiles(draft: Draft): void {
  for (const piece of draft.unused('path')) {
    const role = roleOfPath(draft, piece);
    if (!draft.accepts(role) || (role === 'path' && draft.file && draft.file !== piece.path)) continue;
    if (role === 'path')
      draft.file =
        piece.exists &&
        piece.path !== draft.request.file &&
        draft.context.state.tables.some(({ path }) => path === piece.path)
          ? draft.request.file
          : piece.path;
    else draft.args[role] = piece.path;
    draft.use(piece);
  }
}
