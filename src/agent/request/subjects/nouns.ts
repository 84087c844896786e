// What a file's rows talk about. In "food complaints", it is the file that shows "food" to be a subject.
import { Tally } from '../../../ml/tally.ts';

const MOST = { texts: 4000, characters: 600 };
const WORD = /\p{L}{3,}/gu;
const AS_A_NOUN =
  /(?<=\b(?:the|my|your|our|of|about|no|more|better|good|great|poor|bad) (?:(?!to )\p{L}+ )?)\p{L}{3,}(?= (?:is|was|are|were|has|have|and|at|in|for|to)\b|[.,!?\n]|$)|(?<=^|[.!?\n] ?)\p{L}{3,}(?= (?:is|was|are|were)\b)/gu;
/** One use in one text says little, so each word is taken to have so many other uses. */
const BENEFIT_OF_DOUBT = 2;

const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/s$/, '');

/** The share of a word's uses in which its neighbours show it to be a noun. The texts are read when it is first asked for. */
export function nounShareIn(texts: readonly string[]): (word: string) => number {
  const step = Math.ceil(texts.length / MOST.texts);
  const sample = texts.filter((_, place) => place % step === 0).map((text) => text.slice(0, MOST.characters));
  const count = (pattern: RegExp): Tally<string> =>
    Tally.from(sample.flatMap((text) => text.toLowerCase().match(pattern) ?? []).map(singular));
  let uses: Record<'all' | 'asNoun', Tally<string>> | undefined;
  return (word) => {
    uses ??= { all: count(WORD), asNoun: count(AS_A_NOUN) };
    return uses.asNoun.of(singular(word)) / (uses.all.of(singular(word)) + BENEFIT_OF_DOUBT);
  };
}
