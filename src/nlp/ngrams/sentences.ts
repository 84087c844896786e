// The units of a book: paragraphs from wrapped lines, and sentences from paragraphs.
import { isCloser } from './tokens.ts';

const WRAP_WIDTH = { least: 30, most: 130 };
/** A text longer than this is a document, not a post. */
const LONGEST_POST = 600;

/** Whether lines are prose broken at a margin: most reach it, many stop mid-sentence, and sentences do end. */
export function isHardWrapped(lines: readonly string[]): boolean {
  const share = (test: (line: string, at: number) => boolean): number => lines.filter(test).length / lines.length;
  const width = Int32Array.from(lines, (line) => line.length).sort()[Math.floor(0.9 * lines.length)] ?? 0;
  return (
    width >= WRAP_WIDTH.least &&
    width <= WRAP_WIDTH.most &&
    share((line) => line.length >= 0.75 * width) >= 0.5 &&
    share((line, at) => /[\p{L},;]\s*$/u.test(line) && /^\s*\p{Ll}/u.test(lines[at + 1] ?? '')) >= 0.25 &&
    share((line) => /[.!?](?:\W|$)/.test(line)) >= 0.1
  );
}

/** Whether most of the writing is in long texts. */
export function areDocuments(texts: readonly string[]): boolean {
  return texts.reduce((lead, { length }) => lead + (length > LONGEST_POST ? length : -length), 0) > 0;
}

export const splitParagraphs = (text: string): string[] => text.split(/\n[^\S\n]*\n/);

/** A sentence ends at a stop, and any closing marks, unless a small letter follows: "Ho!" he cried. */
export function splitSentences(tokens: readonly string[]): string[][] {
  const sentences: string[][] = [];
  let [start, hasStopped] = [0, false];
  for (const [at, token] of tokens.entries()) {
    if (isCloser(token)) continue;
    if (hasStopped && !/^[\p{Ll},;:.!?—-]/u.test(token)) {
      sentences.push(tokens.slice(start, at));
      start = at;
    }
    hasStopped = /^(?:\.|[!?]+|[。！？])$/.test(token);
  }
  return start < tokens.length ? [...sentences, tokens.slice(start)] : sentences;
}
