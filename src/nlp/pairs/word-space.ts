import { pairProducts } from '../../ml/pair-products.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import type { Reading, Word } from './reading.ts';

/** A pair costs the square of its words, so a long text is represented by those of the highest tf-idf. */
const MOST_WORDS = 80;

export function weightiestWords({ words }: Reading): Word[] {
  if (words.length <= MOST_WORDS) return words;
  return words.toSorted((a, b) => b.idf * b.count - a.idf * a.count).slice(0, MOST_WORDS);
}

/** The vectors of some texts' words, and their dot products. */
export class WordSpace {
  readonly #ids: Map<string, number>;
  readonly #dot: (a: number, b: number) => number;
  readonly #squares: number[];

  private constructor(vectors: Map<string, Float32Array>) {
    this.#ids = new Map([...vectors.keys()].map((word, id) => [word, id]));
    this.#dot = pairProducts([...vectors.values()]);
    this.#squares = [...this.#ids.values()].map((id) => this.#dot(id, id));
  }

  static async of(readings: Iterable<Reading>, source: WordVectors): Promise<WordSpace> {
    const forms = new Set<string>();
    for (const reading of readings) for (const { form } of weightiestWords(reading)) forms.add(form);
    return new WordSpace(await source.lookup(forms));
  }

  /** -1 for a word with no vector. */
  idOf({ form }: Word): number {
    return this.#ids.get(form) ?? -1;
  }

  product(a: number, b: number): number {
    return a < 0 || b < 0 ? 0 : this.#dot(a, b);
  }

  /** The highest cosine of a word to any of the others, and at least 0. */
  bestCosine(word: number, others: readonly number[]): number {
    let best = 0;
    for (const other of others) {
      const product = this.product(word, other);
      if (product > 0) best = Math.max(best, product / Math.sqrt(this.#squares[word] * this.#squares[other]));
    }
    return best;
  }
}
