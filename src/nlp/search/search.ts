// Meaning finds "cannot log in" in "my password is refused". Words find "ERR_4012", which means nothing to an encoder.
import type { Encoder } from '../../encoder/encoder.ts';
import { type Closeness, closenessScale } from '../../encoder/similarity-scale.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { dot, type Matrix, rowOf } from '../../ml/matrix.ts';
import { ramp } from '../../ml/ramp.ts';
import { Bm25 } from '../../text/bm25.ts';
import { loadStemmer, type Stem } from '../../text/stems.ts';
import { lowerCaseWords, openingOf } from '../../text/words.ts';
import { isIdentifier, keyOf, termsOf } from './words.ts';

/**
 * Words count for this much against meaning's 1. The fewer a query has, the more each was chosen with care. And one
 * vector blurs the details of a long query or a long row, which words keep.
 */
const wordWeight = (inQuery: number, inARow: number): number =>
  0.1 + 0.6 / inQuery ** 2 + Math.max(0.7 * ramp(inQuery, 12, 35), 0.35 * ramp(inARow, 40, 80));
/** A row with the query's code or number in it outranks rows that are only on the subject. */
const IDENTIFIER_WEIGHT = 1;

/** A query of more words is a document in search of its like. The mean of a long text's parts is much like any other's, so their openings are compared. */
const DOCUMENT = { from: 35, opening: 100 };

export interface SearchScores {
  meaning: Float32Array;
  words: Float32Array;
  /** About 1 for the query itself, and 0 for a row that has nothing to do with it. */
  fused: Float32Array;
}

export class SearchIndex {
  readonly #encoder: Encoder;
  readonly #stem: Stem;
  readonly #closeness: Closeness;
  readonly #words = new Bm25();
  #cleaned: readonly string[] = [];

  private constructor(encoder: Encoder, stem: Stem, closeness: Closeness) {
    this.#encoder = encoder;
    this.#stem = stem;
    this.#closeness = closeness;
  }

  /** Meaning is taken from each row's `cleaned` text, and words from all of it, links and quotations included. */
  static async build(
    { raw, cleaned, language }: { raw: readonly string[]; cleaned: readonly string[]; language: string },
    encoder: Encoder,
  ): Promise<SearchIndex> {
    const index = new SearchIndex(encoder, await loadStemmer(language), await closenessScale(encoder));
    index.#cleaned = cleaned;
    for (const text of raw) index.#words.add(termsOf(text, index.#stem));
    return index;
  }

  /** Each query's place and its scores, the short queries first. */
  async *scoreAll(queries: readonly string[], progress?: ReportProgress): AsyncGenerator<[number, SearchScores]> {
    for (const isDocument of [false, true]) {
      const places = [...queries.keys()].filter(
        (place) => lowerCaseWords(queries[place]).length > DOCUMENT.from === isDocument,
      );
      if (places.length === 0) continue;
      const read = (text: string): string => (isDocument ? openingOf(text, DOCUMENT.opening) : text);
      const rows = await this.#encoder.embed(this.#cleaned.map(read), progress, 'passage');
      const asked = await this.#encoder.embed(
        places.map((place) => read(queries[place])),
        undefined,
        'query',
      );
      for (const [index, place] of places.entries())
        yield [place, this.#fuse(queries[place], rowOf(asked, index), rows)];
    }
  }

  async score(query: string, progress?: ReportProgress): Promise<SearchScores> {
    const { value } = await this.scoreAll([query], progress).next();
    return value[1];
  }

  #fuse(query: string, vector: Float32Array, rows: Matrix): SearchScores {
    const meaning = new Float32Array(rows.rows).map((_, row) => this.#closeness(dot(vector, rowOf(rows, row))));
    const words = this.#words.scores(termsOf(query, this.#stem));
    const typed = lowerCaseWords(query);
    const weight = wordWeight(Math.max(1, typed.length), this.#words.meanLength);
    const fused = meaning.map((closeness, row) => closeness + weight * words[row]);

    // In a long query, a number is a detail. In a short one, it is the point.
    const identifiers =
      typed.length <= 6
        ? typed.filter(isIdentifier).map((word) => this.#words.documentsWith(keyOf(word, this.#stem)))
        : [];
    const found = identifiers.filter((rows) => rows.length > 0);
    for (const rows of found) for (const row of rows) fused[row] += IDENTIFIER_WEIGHT / found.length;
    const most = 1 + weight + (found.length > 0 ? IDENTIFIER_WEIGHT : 0);
    return { meaning, words, fused: fused.map((score) => score / most) };
  }
}
