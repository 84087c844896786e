// Simplified Lesk (Lesk, "Automatic sense disambiguation using machine readable dictionaries", 1986; Kilgarriff and
// Rosenzweig, 2000): a word has the sense whose definition shares most words with its sentence.
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import type { Token } from '../../text/tagger.ts';
import type { PartOfSpeech, Synset } from '../../text/wordnet/wordnet.ts';
import { lowerCaseWords } from '../../text/words.ts';

export const WORDNET_POS: Record<string, PartOfSpeech> = { NOUN: 'n', PROPN: 'n', VERB: 'v', ADJ: 'a', ADV: 'r' };

/** The words of substance in a definition, but for the word that it defines. */
export const signatureOf = ({ definition }: Synset, lemma: string): string[] =>
  [...new Set(lowerCaseWords(definition))].filter((word) => word !== lemma && !FUNCTION_WORDS.has(word));

/** Counts the words of a signature that the sentence has. */
export function overlapWith(sentence: readonly Token[]): (signature: readonly string[]) => number {
  const words = new Set(sentence.flatMap(({ text, lemma }) => [text.toLowerCase(), lemma]));
  return (signature) => signature.filter((word) => words.has(word)).length;
}
