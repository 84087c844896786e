// Words made more general, so that "a poodle" and "a terrier" overlap. Lesk's method picks each word's sense.
import { indexOfLargest } from '../../ml/linear-model.ts';
import type { Token } from '../../text/tagger.ts';
import { type Synset, sensesOf, synsetOf } from '../../text/wordnet/wordnet.ts';
import { overlapWith, signatureOf, WORDNET_POS } from '../senses/lesk.ts';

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
        return { synset, signature: signatureOf(synset, lemma) };
      });
    known.set(key, candidates);
    return candidates;
  }
  return (words) => {
    const overlap = overlapWith(words);
    return words.map((word) => {
      const candidates = candidatesOf(word);
      const overlaps = candidates.map(({ signature }) => overlap(signature));
      // Of equal senses, the commonest.
      const hypernym = candidates[indexOfLargest(overlaps)]?.synset.hypernyms[0];
      return hypernym ? synsetOf(hypernym).lemmas[0].toLowerCase() : word.lemma;
    });
  };
}
