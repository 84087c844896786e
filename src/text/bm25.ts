// Robertson and Zaragoza, "The Probabilistic Relevance Framework: BM25 and Beyond", 2009.
import { Tally } from '../ml/tally.ts';
import { type Bags, toBags } from './bags.ts';
import { Numbering } from './numbering.ts';
import { lowerCaseWords } from './words.ts';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

export class Bm25 {
  readonly #idOfTerm = new Numbering();
  readonly #documents: Bags;

  /** `termsOf` gives the terms that a lower-case word is found by. */
  constructor(texts: readonly string[], termsOf: (word: string) => string[]) {
    this.#documents = toBags(texts, lowerCaseWords, (word) =>
      termsOf(word).map((term) => this.#idOfTerm.numberOf(term)),
    );
  }

  get meanLength(): number {
    return this.#documents.ids.length / (this.#documents.starts.length - 1 || 1);
  }

  /** How often each document has the term. Scanning them all costs less than an index would, for a few queries. */
  countsOf(term: string): Tally<number> {
    const { ids, starts } = this.#documents;
    const [id, counts] = [this.#idOfTerm.get(term) ?? -1, new Tally<number>()];
    let document = 0;
    for (let at = ids.indexOf(id); at >= 0; at = ids.indexOf(id, at + 1)) {
      while (starts[document + 1] <= at) document++;
      counts.add(document);
    }
    return counts;
  }

  /** Each document's score, scaled so that one of average length with each term once scores 1. */
  scores(query: readonly string[]): Float32Array {
    const { ids, starts } = this.#documents;
    const count = starts.length - 1;
    const scores = new Float32Array(count);
    let ideal = 0;
    for (const term of new Set(query)) {
      const counts = this.countsOf(term);
      const rarity = Math.log(1 + (count - counts.size + 0.5) / (counts.size + 0.5));
      ideal += rarity;
      for (const [document, frequency] of counts) {
        const terms = starts[document + 1] - starts[document];
        const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * terms * count) / ids.length;
        scores[document] += (rarity * frequency * (SATURATION + 1)) / (frequency + SATURATION * length);
      }
    }
    return scores.map((score) => score / (ideal || 1));
  }
}
