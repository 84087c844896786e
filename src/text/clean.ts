import { Tally } from '../ml/tally.ts';
import { removeCodeBlocks, removeLinks, removeStackTraces, stripMarkup } from './markup.ts';
import { removeQuotedReplies } from './quotations.ts';
import { withoutRuns } from './runs.ts';
import { removeSignature } from './signatures.ts';

/** Most short texts hold nothing to clean, and skip the patterns. */
const MAY_NEED_CLEANING =
  /[\n<>[{`*_~#&@|\\]|:\/\/|www\.|\.\w+[(:!]|^h\d\.|^[-+]|regards|sincerely|wishes|yours|sent |outlook|^\d.{5,25};/i;

/** Pasted terminal output carries these. */
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}[A-Za-z]/gu;

/** Anything but one line of ASCII with single spaces. */
const UNTIDY = /[^ -~]|^ | $| {2}/;

const MIN_REPEATS = 5;
/** Greetings and headings are dropped once this share of the rows has them, and a template's other lines at the second. */
const SHORT_LINE_SHARE = 0.05;
const ANY_LINE_SHARE = 0.4;
const ENOUGH_OWN_WORDS = 12;
const GREETING_OR_LABEL =
  /^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b[^.!?]{0,30}[.!]?$|^(?:many )?thank(?:s| you)\W*$|^[^.!?]{1,60}[:,]$/i;
const HEADING = /^(?:#{1,6} |h[1-6]\. |\*\*(?=.*\*\*:?\r?$)|<h[1-6]>).{1,200}$/gm;

function toLines(text: string, keepCode: boolean, isForward = false): string[] {
  if (text !== '' && !UNTIDY.test(text) && !MAY_NEED_CLEANING.test(text) && (keepCode || withoutRuns(text) === text))
    return [text];
  let body = text.normalize('NFC').replace(COLOUR_CODE, '').replace(/\r\n?/g, '\n');
  if (MAY_NEED_CLEANING.test(body)) {
    body = body.replace(/[^\S\n]{40,}/g, ' ');
    if (!keepCode) body = removeCodeBlocks(body);
    body = removeSignature(removeLinks(removeQuotedReplies(stripMarkup(body), isForward)));
    if (!keepCode) body = removeStackTraces(body);
  }
  return (keepCode ? body : withoutRuns(body))
    .split('\n')
    .map((line) => line.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim())
    .filter(Boolean);
}

const wordCount = (lines: readonly string[]): number => lines.join(' ').split(' ').filter(Boolean).length;

/**
 * Lines that many rows share come from a template or a footer, and say nothing about any one row. Where the rows
 * say little else, though, the shared line is what people wrote.
 */
function boilerplateLines(linesByText: ReadonlyMap<string, string[]>): Set<string> {
  const counts = new Tally<string>();
  const rawHeadings = new Set<string>();
  const documents = [...linesByText].filter(([, lines]) => lines.length > 1);
  for (const [text, lines] of documents) {
    for (const line of new Set(lines)) counts.add(line);
    for (const heading of text.match(HEADING) ?? []) rawHeadings.add(heading);
  }
  const sharedBy = (share: number): string[] =>
    [...counts.keys()].filter((line) => counts.of(line) >= Math.max(MIN_REPEATS, share * linesByText.size));
  const headings = new Set([...rawHeadings].flatMap((heading) => toLines(heading, true)));
  const labels = sharedBy(SHORT_LINE_SHARE).filter((line) => headings.has(line) || GREETING_OR_LABEL.test(line));
  const common = new Set([...labels, ...sharedBy(ANY_LINE_SHARE)]);
  if (common.size === labels.length) return common;
  const ownWords = documents
    .map(([, lines]) => wordCount(lines.filter((line) => !common.has(line))))
    .sort((a, b) => a - b);
  const usual = ownWords[ownWords.length >> 1];
  return new Set([...labels, ...[...common].filter((line) => usual > Math.min(ENOUGH_OWN_WORDS, wordCount([line])))]);
}

/**
 * What the writers of a column wrote: no markup, links, quoted replies, signatures or shared boilerplate.
 * Code blocks and stack traces stay only with `keepCode`, for tools that match on exact terms.
 */
export function cleanTexts(
  texts: readonly string[],
  { keepCode, subjects = [] }: { keepCode: boolean; subjects?: readonly string[] },
): string[] {
  const forwards = new Set(texts.filter((_, row) => /^\s*(?:fwd?|wg|tr|rv):/i.test(subjects[row] ?? '')));
  const linesByText = new Map([...new Set(texts)].map((text) => [text, toLines(text, keepCode, forwards.has(text))]));
  const boilerplate = boilerplateLines(linesByText);
  return texts.map((text) => {
    const lines = linesByText.get(text) ?? [];
    if (lines.length === 1) return lines[0];
    const own = lines.filter((line) => !boilerplate.has(line));
    return (own.length > 0 ? own : lines).join('\n');
  });
}
