import { removeQuotedReplies, removeSignature } from './mail.ts';
import { removeCodeBlocks, removeStackTraces, stripMarkup } from './markup.ts';

/** Most short texts hold nothing to clean, and skip the patterns. */
const MAY_NEED_CLEANING =
  /[\n<>[{`*_~#&@|\\]|:\/\/|www\.|\.\w+[(:!]|^h\d\.|^[-+]|regards|sincerely|wishes|yours|sent |outlook/i;

/** Pasted terminal output carries these. */
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}[A-Za-z]/gu;

const MIN_REPEATS = 5;
/** Greetings, headings and names are dropped once this share of the rows has them, and any line at the second. */
const SHORT_LINE_SHARE = 0.05;
const ANY_LINE_SHARE = 0.4;

function toLines(text: string, keepCode: boolean): string[] {
  let body = text.normalize('NFC').replace(COLOUR_CODE, '').replace(/\r\n?/g, '\n');
  if (MAY_NEED_CLEANING.test(body)) {
    body = body.replace(/[^\S\n]{40,}/g, ' ');
    if (!keepCode) body = removeCodeBlocks(body);
    body = removeSignature(removeQuotedReplies(stripMarkup(body)));
    if (!keepCode) body = removeStackTraces(body);
  }
  return body
    .split('\n')
    .map((line) => line.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim())
    .filter(Boolean);
}

/** Lines that many rows share come from a template or a footer, and say nothing about any one row. */
function boilerplateLines(documents: string[][]): Set<string> {
  const counts = new Map<string, number>();
  for (const lines of documents) {
    if (lines.length > 1) for (const line of new Set(lines)) counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  const isBoilerplate = ([line, count]: [string, number]): boolean => {
    const isShort = line.length <= 40 && !/[.!?。]$/.test(line);
    return count >= Math.max(MIN_REPEATS, (isShort ? SHORT_LINE_SHARE : ANY_LINE_SHARE) * documents.length);
  };
  return new Set([...counts].filter(isBoilerplate).map(([line]) => line));
}

/**
 * What the writers of a column wrote: no markup, links, quoted replies, signatures or shared boilerplate.
 * Code blocks and stack traces stay only with `keepCode`, for tools that match on exact terms.
 */
export function cleanTexts(texts: readonly string[], { keepCode }: { keepCode: boolean }): string[] {
  const linesByText = new Map([...new Set(texts)].map((text) => [text, toLines(text, keepCode)]));
  const boilerplate = boilerplateLines([...linesByText.values()]);
  return texts.map((text) => {
    const lines = linesByText.get(text) ?? [];
    const own = lines.filter((line) => !boilerplate.has(line));
    return (own.length > 0 ? own : lines).join('\n');
  });
}
