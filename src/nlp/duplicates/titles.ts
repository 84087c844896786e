// A report's title says what it is about, and its body is often logs, so they are separate evidence.
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import { lowerCaseWords } from '../../text/words.ts';
import { findIdentifiers } from '../pairs/identifiers.ts';
import { countWords } from './boilerplate.ts';

const MOST_WORDS = 30;
const GREETING = /^(?:hi|hello|hey|dear)\b(?:\W+\w+){0,2}\W*$/i;
/** The share of neighbouring words that two titles from one mould have in common. */
const MOULDED = 0.6;
/** Words that begin with so many of the same letters are taken for forms of one. */
const STEM = 5;

/** Its first line, or if that is long, its first sentence. A greeting is passed over. */
export function titleOf(text: string): string {
  const line = text.split('\n').find((each) => !GREETING.test(each)) ?? text;
  const title = countWords(line) > MOST_WORDS ? line.split(/(?<=[.!?]) /)[0] : line;
  return title.split(' ', MOST_WORDS).join(' ');
}

/** As in a series of tasks: "Port downloads to Fluent", "Port migration to Fluent". */
export function areFromOneMould(a: string, b: string): boolean {
  const [first, second] = [lowerCaseWords(a), lowerCaseWords(b)];
  const hasOwnWord = (own: string[], other: string[]): boolean =>
    own.some((word) => !FUNCTION_WORDS.has(word) && !other.some((each) => each.slice(0, STEM) === word.slice(0, STEM)));
  const pairsOf = (words: string[]): string[] => ['', ...words].map((word, place) => `${word} ${words[place] ?? ''}`);
  const known = new Set(pairsOf(second));
  const shared = pairsOf(first).filter((pair) => known.has(pair)).length;
  const isAlike = 2 * shared >= MOULDED * (first.length + second.length + 2);
  return isAlike && hasOwnWord(first, second) && hasOwnWord(second, first);
}

/** Each names a file, package or piece of code that the other does not. */
export function nameOtherThings(a: string, b: string): boolean {
  const hasOwn = (own: string, other: string): boolean =>
    findIdentifiers(own).some((name) => !other.toLowerCase().includes(name));
  return hasOwn(a, b) && hasOwn(b, a);
}
