// How a search reads words.
import type { LanguageProfile } from '../../text/language.ts';
import { loadStemmer, type Stem } from '../../text/stems.ts';
import { loadFunctionWords } from '../../text/stop-words.ts';
import { lowerCaseWords } from '../../text/words.ts';

/** "Cannot log in" is not "log in", so these stay among a query's words. */
const DENIAL = /^(?:no|not|never|cannot|without|\w+n't)$/;

export const isIdentifier = (word: string): boolean =>
  word.length >= 4 && /\d.*\d|_|\p{L}\d/u.test(word) && !/^\d+(?:st|nd|rd|th)$/.test(word);

export const keyOf = (word: string, stem: Stem): string =>
  isIdentifier(word) ? word.replace(/[_-]/g, '') : stem(word);

/** "ERR_4012" is also found by "err-4012" and by "4012". */
export function termsOf(text: string, stem: Stem): string[] {
  return lowerCaseWords(text)
    .flatMap((word) => (/[_-]/.test(word) ? [word, ...word.split(/[_-]/)] : word))
    .map((word) => keyOf(word, stem));
}

/** "Parking or food" is either. The "late" of "late or missing parcels" is no subject by itself, so that stays whole. */
export function alternativesIn(query: string): string[] {
  const parts = query.split(/,? or /i);
  const lengths = parts.map((part) => lowerCaseWords(part).length);
  return lengths.every((length) => length > 0 && length >= lengths[lengths.length - 1]) ? parts : [query];
}

export interface WordMatcher {
  /** Whether a text has all the query's words of substance, in any of their forms. */
  matches(text: string): boolean;
  /** The query is a code or a number, and a row with another that looks like it is no match. */
  isExact: boolean;
}

export async function loadWordMatcher(query: string, languages: LanguageProfile): Promise<WordMatcher> {
  const [stem, functionWords] = await Promise.all([loadStemmer(languages.main), loadFunctionWords(languages.all)]);
  const words = lowerCaseWords(query).filter((word) => !functionWords.has(word) || DENIAL.test(word));
  const keys = words.map((word) => keyOf(word, stem));
  return {
    matches(text) {
      if (keys.length === 0) return text.toLowerCase().includes(query.toLowerCase());
      const terms = termsOf(text, stem);
      return keys.every((key) => terms.includes(key));
    },
    isExact: words.length <= 2 && words.some(isIdentifier),
  };
}
