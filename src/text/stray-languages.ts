// The few texts of an English collection that are in other languages.
import { ENGLISH, loadLanguageDetector } from './language.ts';
import { lowerCaseWords, wordSet } from './words.ts';

/** Saves detecting the language of most English texts. These words are rare in other languages. */
const PLAIN_WORDS = wordSet(`
  the and with you that this have not were very what how can from it why which does should would your who where when
  about there they some any get much many our their could than only good after if did make being really between
`);
const PLAINLY_ENGLISH = new RegExp(`\\b(?:${[...PLAIN_WORDS].join('|')})\\b`, 'i');

export interface Strays {
  count: number;
  /** The other texts. */
  english: string[];
  /** Whether most words of a text or a clause are ones that only the strays have. */
  isStray(text: string): boolean;
}

export async function findStrays(rows: readonly string[]): Promise<Strays> {
  const detect = await loadLanguageDetector();
  const texts = [...new Set(rows)];
  const suspects = new Set(
    texts.filter((text) => !PLAINLY_ENGLISH.test(text) && (detect(text) ?? ENGLISH) !== ENGLISH),
  );
  const english = texts.filter((text) => !suspects.has(text));
  const ownWords = new Set([...suspects].flatMap(lowerCaseWords));
  if (ownWords.size > 0) for (const text of english) for (const word of lowerCaseWords(text)) ownWords.delete(word);
  const isStray = (text: string): boolean => {
    const words = lowerCaseWords(text);
    return words.filter((word) => ownWords.has(word)).length * 2 > words.length;
  };
  return { count: rows.filter((text) => suspects.has(text) && isStray(text)).length, english, isStray };
}
