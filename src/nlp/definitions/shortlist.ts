// The few hundred senses that are worth encoding for a description, out of WordNet's 207,000.
import { type Sense, type Synset, sensesOf, synsetOf } from '../../text/wordnet/wordnet.ts';
import { type Description, isOwnWord } from './description.ts';
import { scoreGlosses } from './gloss-index.ts';
import type { Lexicon } from './lexicon.ts';
import type { TermsOf } from './terms.ts';

const MATCHING_GLOSSES = 120;
/** The nearest words join the query, at a lower weight, since a gloss may say the same in other words. */
const EXPANSION = { words: 15, weight: 0.4 };
/** The classes of this many of them are added: the details are often in the gloss of one species. */
const GLOSSES_WITH_CLASS = 15;
const LEMMAS_PER_GLOSS = 4;
const SENSES_PER_WORD = 3;
/** How far a synset's familiarity raises its BM25 score when the shortlist is drawn. */
const FAMILIARITY_BOOST = 0.1;

export interface Candidate {
  /** As WordNet writes it. */
  word: string;
  sense: Sense;
  synset: Synset;
  /** Every sense of the word. */
  senses: Sense[];
  /** The synset's BM25 score, as a share of the best. */
  overlap: number;
}

/** The positions of the highest positive scores, best first; of equals, the earlier. */
function highest(scores: Float32Array, count: number): number[] {
  const best: number[] = [];
  for (let at = 0, bar = 0; at < scores.length; at++) {
    if (scores[at] <= bar) continue;
    best.splice(best.findLastIndex((other) => scores[other] >= scores[at]) + 1, 0, at);
    if (best.length > count) bar = scores[best.splice(count)[0]];
  }
  return best;
}

/** Gives the senses whose glosses share rare words with a description, and the main senses of `nearWords`. */
export function shortlister(
  { glosses, familiarity }: Lexicon,
  termsOf: TermsOf,
): (description: Description, nearWords: readonly string[]) => Candidate[] {
  const positions = new Map(glosses.ids.map((id, position) => [id, position]));
  return (description, nearWords) => {
    const scores = scoreGlosses(glosses, description.terms);
    const bestScore = scores[highest(scores, 1)[0]] ?? 1;
    const added = nearWords
      .slice(0, EXPANSION.words)
      .flatMap(termsOf)
      .map((term) => [term, EXPANSION.weight] as const);
    const boosted = scoreGlosses(glosses, new Map([...added, ...description.terms])).map(
      (score, at) => score * (1 + FAMILIARITY_BOOST * familiarity[at]),
    );
    const mainSenses = (word: string): Sense[] =>
      sensesOf(word)
        .sort((a, b) => b.tagCount - a.tagCount || a.number - b.number)
        .slice(0, SENSES_PER_WORD);
    const matching = highest(boosted, MATCHING_GLOSSES).map((position) => glosses.ids[position]);
    const ids = new Set([
      ...matching,
      ...matching.slice(0, GLOSSES_WITH_CLASS).flatMap((id) => synsetOf(id).hypernyms),
      ...nearWords
        .filter((word) => !isOwnWord(description, word))
        .flatMap((word) => mainSenses(word).map(({ id }) => id)),
    ]);
    return [...ids].flatMap((id) => {
      const synset = synsetOf(id);
      const overlap = scores[positions.get(id) ?? 0] / bestScore;
      return synset.lemmas
        .filter(
          (word, place) => (place < LEMMAS_PER_GLOSS || nearWords.includes(word)) && !isOwnWord(description, word),
        )
        .flatMap((word) => {
          const senses = sensesOf(word);
          return senses.filter((sense) => sense.id === id).map((sense) => ({ word, sense, synset, senses, overlap }));
        });
    });
  };
}
