// A report's title says what it is about, and its body is often logs, so they are separate evidence.
import { ramp } from '../../ml/ramp.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import { titleOf } from '../../text/title.ts';
import { lowerCaseWords } from '../../text/words.ts';
import { findIdentifiers } from '../pairs/identifiers.ts';

/** The share of neighbouring words that two titles from one mould have in common. */
const MOULDED = 0.6;
/** Words that begin with so many of the same letters are taken for forms of one. */
const STEM = 5;
/** A title with one word of substance fits many faults, and a title with this many names just one. */
const TELLING = { from: 1, to: 6 };
/** The share of a tracker's titles that are distinct. A few repeats say nothing, even in a small file. */
const DISTINCT = { from: 0.75, to: 0.9 };
const FEW_REPEATS = 3;

/** A title's words of substance. Its numbers are left out, since an error message has another each time. */
export const gistOf = (title: string): string[] =>
  lowerCaseWords(title).filter((word) => !FUNCTION_WORDS.has(word) && /\p{L}/u.test(word));

/** Without the tags that a tracker puts first, such as "[Bug]", which someone who asks after a fault leaves out. */
export const untagged = (title: string): string => title.replace(/^(?:\[[^\]]*\]:?\s*)+/, '');

/**
 * How surely each title names one fault, from 0 to 1. Where many texts open alike, their first lines come from
 * templates and are no titles, and nor is a line that only came first once boilerplate was removed.
 */
export function weighTitles(titles: readonly string[], whole: readonly string[]): number[] {
  const firstLines = whole.map(titleOf);
  const areTitles = ramp((new Set(firstLines).size + FEW_REPEATS) / whole.length, DISTINCT.from, DISTINCT.to);
  return titles.map((title, text) =>
    title === firstLines[text] ? areTitles * ramp(gistOf(title).length, TELLING.from, TELLING.to) : 0,
  );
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
