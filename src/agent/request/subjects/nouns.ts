// What a file's rows talk about. In "food complaints", it is the file that shows "food" to be a subject.
import { Tally } from '../../../ml/tally.ts';

const MOST = { texts: 4000, characters: 600 };
const WORD = /\p{L}{3,}/gu;
const AS_A_NOUN =
  /(?<=\b(?:the|my|your|our|of|about|no|more|better|good|great|poor|bad) (?:(?!to )\p{L}+ )?)\p{L}{3,}(?= (?:is|was|are|were|has|have|and|at|in|for|to)\b|[.,!?\n]|$)|(?<=^|[.!?\n] ?)\p{L}{3,}(?= (?:is|was|are|were)\b)/gu;
/** One use in one text says little, so each word is taken to have so many other uses. */
const BENEFIT_OF_DOUBT = 2;

const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/s$/, '');

export interface Usage {
  count: number;
  /** The share of its uses in which its neighbours show it to be a noun. */
  nounShare: number;
}

/** How the texts use each word. They are read when one is first asked about. */
export function usageIn(texts: readonly string[]): (word: string) => Usage {
  const step = Math.ceil(texts.length / MOST.texts);
  const sample = texts.filter((_, place) => place % step === 0).map((text) => text.slice(0, MOST.characters));
  const tally = (pattern: RegExp): Tally<string> =>
    Tally.from(sample.flatMap((text) => text.toLowerCase().match(pattern) ?? []).map(singular));
  let uses: Record<'all' | 'asNoun', Tally<string>> | undefined;
  return (word) => {
    uses ??= { all: tally(WORD), asNoun: tally(AS_A_NOUN) };
    const count = uses.all.of(singular(word));
    return { count, nounShare: uses.asNoun.of(singular(word)) / (count + BENEFIT_OF_DOUBT) };
  };
}
