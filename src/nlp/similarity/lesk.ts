// Simplified Lesk (Lesk, "Automatic sense disambiguation using machine readable dictionaries", 1986; Kilgarriff and
// Rosenzweig, 2000): a word has the sense whose definition shares most words with its sentence.
import { indexOfLargest } from '../../ml/linear-model.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import type { Token } from '../../text/tagger.ts';
import { type PartOfSpeech, type Synset, sensesOf, synsetOf } from '../../text/wordnet/wordnet.ts';
import { lowerCaseWords } from '../../text/words.ts';

const WORDNET_POS: Record<string, PartOfSpeech> = { NOUN: 'n', PROPN: 'n', VERB: 'v', ADJ: 'a', ADV: 'r' };

interface Candidate {
  synset: Synset;
  signature: string[];
}

/** Replaces each word by the first lemma of its sense's hypernym. A word with no sense, or no hypernym, is kept. */
export type Generalise = (words: readonly Token[]) => string[];

export function createGeneraliser(): Generalise {
  const known = new Map<string, Candidate[]>();
  function candidatesOf({ lemma, pos }: Token): Candidate[] {
    if (!WORDNET_POS[pos]) return [];
    const key = `${pos} ${lemma}`;
    const candidates =
      known.get(key) ??
      sensesOf(lemma, WORDNET_POS[pos]).map(({ id }) => {
        const synset = synsetOf(id);
        const words = new Set(lowerCaseWords(synset.definition));
        return { synset, signature: [...words].filter((word) => word !== lemma && !FUNCTION_WORDS.has(word)) };
      });
    known.set(key, candidates);
    return candidates;
  }
  return (words) => {
    const context = new Set(words.flatMap(({ text, lemma }) => [text.toLowerCase(), lemma]));
    return words.map((word) => {
      const candidates = candidatesOf(word);
      const overlaps = candidates.map(({ signature }) => signature.filter((term) => context.has(term)).length);
      // Of equal senses, the commonest.
      const hypernym = candidates[indexOfLargest(overlaps)]?.synset.hypernyms[0];
      return hypernym ? synsetOf(hypernym).lemmas[0].toLowerCase() : word.lemma;
    });
  };
}
