import { ENGLISH } from '../../text/language.ts';
import { loadStemmer } from '../../text/stems.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';

/** The stems of a text's content words: what a description and a gloss are matched on. */
export type TermsOf = (text: string) => string[];

export async function loadTerms(): Promise<TermsOf> {
  const stem = await loadStemmer(ENGLISH);
  return (text) =>
    (text.toLowerCase().match(/[a-z]+(?:'[a-z]+)?/g) ?? [])
      .filter((word) => word.length > 1 && !FUNCTION_WORDS.has(word))
      .map(stem);
}
