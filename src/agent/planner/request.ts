// A request, with what is not wording (paths and quoted texts) taken out of the way.
import { CARDINAL, cardinalValue } from '../../text/number-words.ts';
import { findTypedPaths, type TypedPath } from '../typed-paths.ts';

/** Stand-ins for the n-th path and the n-th quoted text. No typed word looks like them. */
export const PATH_MARK = /§p(\d+)§/g;
export const QUOTE_MARK = /§q(\d+)§/g;

const QUOTED =
  /"([^"]+)"|“([^”]+)”|`([^`]+)`|(?<![\p{L}\p{N}])['‘]((?:[^'‘’]|(?<=\p{L})['’](?=\p{L}))+)['’](?![\p{L}\p{N}])/gu;
const OTHER_NUMBERS: Record<string, number> = {
  'a hundred': 100,
  'a dozen': 12,
  'a couple of': 2,
  'a few': 5,
  'a handful of': 5,
};
const NUMBER_WORD = new RegExp(
  `(?<!\\b(?:which|this|that|each|no|the|any|every) )\\b(?:${[CARDINAL, ...Object.keys(OTHER_NUMBERS)].join('|')})\\b(?![-_]|[ -]shot)`,
  'gi',
);
const STEP_BREAK =
  /[,;.]? (?:and )?(?:then|after that|afterwards|after which|and next|and finally|and also|(?:once|when) (?:that's|that is|you're|you are|it's) (?:done|finished)|followed by|while you're at it),? |\. (?:next|also|finally),? |; (?=\p{Ll}+ )/iu;

export interface Request {
  /** With marks in place of the paths and quoted texts. */
  text: string;
  paths: TypedPath[];
  quotes: string[];
}

export function parseRequest(typed: string, base: string): Request {
  const paths = findTypedPaths(typed, base);
  const quotes: string[] = [];
  const marked = paths.reduceRight(
    (text, { start, end }, index) => `${text.slice(0, start)}§p${index}§${text.slice(end)}`,
    typed,
  );
  const original = (text: string): string => text.replace(PATH_MARK, (mark, index) => paths[index]?.path ?? mark);
  const text = marked.replace(
    QUOTED,
    (_, ...groups: (string | undefined)[]) => `§q${quotes.push(original(groups.find(Boolean) ?? '')) - 1}§`,
  );
  return { text: text.replace(/\s+/g, ' ').trim(), paths, quotes };
}

/** A piece of a request as it was typed, less the quote marks. */
export function unmark(text: string, { paths, quotes }: Request): string {
  return text
    .replace(QUOTE_MARK, (mark, index) => quotes[index] ?? mark)
    .replace(PATH_MARK, (mark, index) => paths[index]?.path ?? mark);
}

export function withDigits(text: string): string {
  return text.replace(NUMBER_WORD, (word) =>
    String(OTHER_NUMBERS[word.toLowerCase()] ?? cardinalValue(word.toLowerCase())),
  );
}

/** "Find the topics, then count them" is two steps. What follows a colon is a text to work on, and is never split. */
export function splitSteps(text: string): string[] {
  const colon = text.search(/: /);
  const steps = (colon < 0 ? text : text.slice(0, colon)).split(STEP_BREAK);
  return [...steps.slice(0, -1), `${steps.at(-1)}${colon < 0 ? '' : text.slice(colon)}`].filter((step) => step.trim());
}

export const escapePattern = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** What is left of a step to be understood. Each rule takes what it reads, so that no other reads it again. */
export class Wording {
  text: string;
  readonly #typedByMended = new Map<string, string>();

  /** `typed` is the text before its spelling was mended and its numbers put in digits. */
  constructor(text: string, typed = text) {
    this.text = text;
    const [mended, original] = [text, typed].map((each) => each.match(/[\p{L}\p{N}]+/gu) ?? []);
    if (mended.length === original.length)
      for (const [index, word] of mended.entries()) this.#typedByMended.set(word, original[index]);
  }

  /** A query or a label is the user's own words, even those that look like slips. */
  asTyped(piece: string): string {
    return piece.replace(/[\p{L}\p{N}]+/gu, (word) => this.#typedByMended.get(word) ?? word);
  }

  /** The first match's groups, or undefined. */
  take(pattern: RegExp | string): string[] | undefined {
    const match = this.text.match(new RegExp(typeof pattern === 'string' ? pattern : pattern.source, 'iu'));
    if (match)
      this.text = `${this.text.slice(0, match.index)} ${this.text.slice((match.index ?? 0) + match[0].length)}`
        .replace(/ +/g, ' ')
        .trim();
    return match?.slice(1);
  }

  takeAll(pattern: RegExp | string): string[][] {
    const groups = this.take(pattern);
    return groups ? [groups, ...this.takeAll(pattern)] : [];
  }
}
