// How a search reads words.
import { bytesOfTexts, Kept } from '../../io/kept.ts';
import { Bm25 } from '../../text/bm25.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { loadStemmer, type Stem } from '../../text/stems.ts';
import { FUNCTION_WORDS, loadFunctionWords } from '../../text/stop-words.ts';
import { lowerCaseWords } from '../../text/words.ts';

/** "Cannot log in" is not "log in", so these stay among a query's words. */
const DENIAL = /^(?:no|not|never|cannot|without|\w+n't)$/;

export const isIdentifier = (word: string): boolean =>
  word.length >= 4 && /\d.*\d|_|\p{L}\d/u.test(word) && !/^\d+(?:st|nd|rd|th)$/.test(word);

export const keyOf = (word: string, stem: Stem): string =>
  isIdentifier(word) ? word.replace(/[_-]/g, '') : stem(word);

/** "ERR_4012" is also found by "err-4012" and by "4012". */
export const termsOfWord = (word: string, stem: Stem): string[] =>
  (/[_-]/.test(word) ? [word, ...word.split(/[_-]/)] : [word]).map((part) => keyOf(part, stem));

export const termsOf = (text: string, stem: Stem): string[] =>
  lowerCaseWords(text).flatMap((word) => termsOfWord(word, stem));

const indexes = new Kept<Bm25>();

export const indexWords = (texts: readonly string[], language: string, stem: Stem): Bm25 =>
  indexes.get([language, texts]) ??
  indexes.set([language, texts], new Bm25(texts, (word) => termsOfWord(word, stem)), bytesOfTexts(texts));

/** "Parking or food" is either. The "late" of "late or missing parcels" is no subject by itself, so that stays whole. */
export function alternativesIn(query: string): string[] {
  const parts = query.split(/,? or /i);
  const lengths = parts.map((part) => lowerCaseWords(part).filter((word) => !FUNCTION_WORDS.has(word)).length);
  return lengths.every((length) => length > 0 && length >= lengths[lengths.length - 1]) ? parts : [query];
}

export interface WordMatcher {
  /** Whether a text has all the query's words of substance, in any of their forms. */
  matches(text: string): boolean;
  /** The places of the texts that match. */
  placesIn(texts: readonly string[]): number[];
  /** The query is a code or a number, and a row with another that looks like it is no match. */
  isExact: boolean;
}

export async function loadWordMatcher(query: string, languages: LanguageProfile): Promise<WordMatcher> {
  const [stem, functionWords] = await Promise.all([loadStemmer(languages.main), loadFunctionWords(languages.all)]);
  const words = lowerCaseWords(query).filter((word) => !functionWords.has(word) || DENIAL.test(word));
  const keys = new Set(words.map((word) => keyOf(word, stem)));
  const known = new Map<string, string[]>();
  function keysIn(word: string): string[] {
    let own = known.get(word);
    if (!own) {
      own = termsOfWord(word, stem).filter((term) => keys.has(term));
      known.set(word, own);
    }
    return own;
  }
  function matches(text: string): boolean {
    if (keys.size === 0) return text.toLowerCase().includes(query.toLowerCase());
    const found = lowerCaseWords(text).filter((word) => keysIn(word).length > 0);
    return found.length > 0 && new Set(found.flatMap(keysIn)).size === keys.size;
  }
  return {
    matches,
    placesIn(texts) {
      const [key] = keys;
      const candidates = key === undefined ? texts : indexWords(texts, languages.main, stem).countsOf(key);
      return [...candidates.keys()].filter((place) => matches(texts[place]));
    },
    isExact: words.length <= 2 && words.some(isIdentifier),
  };
}
