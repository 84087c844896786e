import { dot } from '../../ml/matrix.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import type { Reading, Word } from './reading.ts';

/** A pair costs the square of its words, so a long text is represented by those of the highest tf-idf. */
const MOST_WORDS = 80;
const REMEMBERED_PRODUCTS = 2 ** 18;

export function weightiestWords({ words }: Reading): Word[] {
  if (words.length <= MOST_WORDS) return words;
  return words.toSorted((a, b) => b.idf * b.count - a.idf * a.count).slice(0, MOST_WORDS);
}

/** The vectors of some texts' words, and their dot products. The same few pairs of words keep coming up. */
export class WordSpace {
  readonly #ids: Map<string, number>;
  readonly #vectors: Float32Array[];
  readonly #squares: Float64Array;
  readonly #keys = new Float64Array(REMEMBERED_PRODUCTS).fill(-1);
  readonly #products = new Float64Array(REMEMBERED_PRODUCTS);

  private constructor(vectors: Map<string, Float32Array>) {
    this.#ids = new Map([...vectors.keys()].map((word, id) => [word, id]));
    this.#vectors = [...vectors.values()];
    this.#squares = Float64Array.from(this.#vectors, (vector) => dot(vector, vector));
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
    if (a < 0 || b < 0) return 0;
    const key = Math.min(a, b) * this.#vectors.length + Math.max(a, b);
    const slot = Math.imul(key, 0x9e3779b1) >>> 14;
    if (this.#keys[slot] !== key) {
      this.#keys[slot] = key;
      this.#products[slot] = dot(this.#vectors[a], this.#vectors[b]);
    }
    return this.#products[slot];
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
