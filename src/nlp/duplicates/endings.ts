// Two documents may open with one long notice and then part ways. The encoder reads only the opening, and sees a copy.
import { lowerCaseWords } from '../../text/words.ts';
import type { NearMiss } from '../pairs/near-miss.ts';
import { gistOf } from './titles.ts';

/** In words, of the opening that they share and of what each has after it. */
const LEAST = { shared: 50, after: 40 };
/** Endings on different subjects have less than this share of their words of substance in common. */
const MOST_IN_COMMON = 0.25;
const WORDS_QUOTED = 4;

export function findOtherEnding(a: string, b: string): NearMiss | undefined {
  if (a.slice(0, LEAST.shared) !== b.slice(0, LEAST.shared)) return undefined;
  const [first, second] = [a, b].map(lowerCaseWords);
  const parting = first.findIndex((word, place) => word !== second[place]);
  const endings = [first, second].map((words) => words.slice(parting));
  if (parting < LEAST.shared || endings.some(({ length }) => length < LEAST.after)) return undefined;
  const [own, other] = endings.map((words) => new Set(gistOf(words.join(' '))));
  const inCommon = [...own].filter((word) => other.has(word)).length;
  if (inCommon >= MOST_IN_COMMON * Math.min(own.size, other.size)) return undefined;
  const [one, two] = endings.map((words) => [`${words.slice(0, WORDS_QUOTED).join(' ')}…`]);
  return { kind: 'ending', sides: [one, two], isOnlyDifference: true, isContradiction: false };
}

/** Whether half of the longer text is a start and an end that the two share. */
export function startAndEndAlike(a: string, b: string): boolean {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return 2 * (start + end) >= Math.max(a.length, b.length);
}
