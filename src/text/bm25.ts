// Robertson and Zaragoza, "The Probabilistic Relevance Framework: BM25 and Beyond", 2009.
import { Tally } from '../ml/tally.ts';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

export class Bm25 {
  /** For each term, its documents and its count in each, in turn. */
  readonly #postings = new Map<string, number[]>();
  readonly #lengths: number[] = [];
  #totalLength = 0;

  add(terms: readonly string[]): void {
    const counts = Tally.from(terms);
    for (const [term, count] of counts) {
      if (!this.#postings.get(term)?.push(this.#lengths.length, count))
        this.#postings.set(term, [this.#lengths.length, count]);
    }
    this.#lengths.push(terms.length);
    this.#totalLength += terms.length;
  }

  get meanLength(): number {
    return this.#totalLength / (this.#lengths.length || 1);
  }

  documentsWith(term: string): number[] {
    return (this.#postings.get(term) ?? []).filter((_, index) => index % 2 === 0);
  }

  /** Each document's score, scaled so that one of average length with each term once scores 1. */
  scores(query: readonly string[]): Float32Array {
    const count = this.#lengths.length;
    const scores = new Float32Array(count);
    let ideal = 0;
    for (const term of new Set(query)) {
      const postings = this.#postings.get(term) ?? [];
      const rarity = Math.log(1 + (count - postings.length / 2 + 0.5) / (postings.length / 2 + 0.5));
      ideal += rarity;
      for (let at = 0; at < postings.length; at += 2) {
        const [document, frequency] = [postings[at], postings[at + 1]];
        const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * this.#lengths[document] * count) / this.#totalLength;
        scores[document] += (rarity * frequency * (SATURATION + 1)) / (frequency + SATURATION * length);
      }
    }
    return scores.map((score) => score / (ideal || 1));
  }
}
