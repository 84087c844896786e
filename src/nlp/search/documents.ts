// The words that a long query shares with each row, as a TF-IDF cosine. BM25 would favour the longest rows, which have
// the most of its stray words.
import { Tally } from '../../ml/tally.ts';
import { type Bags, bagAt, toBags } from '../../text/bags.ts';
import { Numbering } from '../../text/numbering.ts';
import { TITLE_REPEATS, titleOf } from '../../text/title.ts';
import { lowerCaseWords } from '../../text/words.ts';

const wordsWithTitleStressed = (text: string): string[] =>
  lowerCaseWords(`${titleOf(text.trim())}\n`.repeat(TITLE_REPEATS) + text);

export class DocumentIndex {
  readonly #termsOf: (word: string) => string[];
  readonly #terms = new Numbering();
  readonly #rows: Bags;
  readonly #count: number;
  readonly #rarities: Float32Array;

  /** `termsOf` gives the terms that a lower-case word is found by. */
  constructor(texts: readonly string[], termsOf: (word: string) => string[]) {
    this.#termsOf = termsOf;
    this.#count = texts.length;
    this.#rows = toBags(texts, wordsWithTitleStressed, (word) =>
      termsOf(word).map((term) => this.#terms.numberOf(term)),
    );
    const spread = new Float32Array(this.#terms.size);
    this.#forEachTerm((_, term) => spread[term]++);
    this.#rarities = spread.map((rows) => Math.log((1 + this.#count) / rows));
  }

  cosines(query: string): Float32Array {
    const known = wordsWithTitleStressed(query).flatMap((word) =>
      this.#termsOf(word).flatMap((term) => this.#terms.get(term) ?? []),
    );
    const inQuery = new Float32Array(this.#terms.size);
    for (const [term, count] of Tally.from(known)) inQuery[term] = this.#weightOf(term, count);
    const querySquares = inQuery.reduce((sum, weight) => sum + weight ** 2, 0);
    const [products, squares] = [new Float32Array(this.#count), new Float32Array(this.#count)];
    this.#forEachTerm((row, term, count) => {
      const weight = this.#weightOf(term, count);
      products[row] += weight * inQuery[term];
      squares[row] += weight ** 2;
    });
    return products.map((product, row) => product && product / Math.sqrt(querySquares * squares[row]));
  }

  #weightOf(term: number, count: number): number {
    return this.#rarities[term] * (1 + Math.log(count));
  }

  /** Visits each distinct term of each row. */
  #forEachTerm(visit: (row: number, term: number, count: number) => void): void {
    const counts = new Int32Array(this.#terms.size);
    for (let row = 0; row < this.#count; row++) {
      const bag = bagAt(this.#rows, row);
      for (const term of bag) counts[term]++;
      for (const term of bag) {
        if (counts[term] > 0) visit(row, term, counts[term]);
        counts[term] = 0;
      }
    }
  }
}
