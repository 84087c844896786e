// Meaning finds "cannot log in" in "my password is refused". Words find "ERR_4012", which means nothing to an encoder.
import type { Encoder } from '../../encoder/encoder.ts';
import { type Closeness, closenessScale } from '../../encoder/similarity-scale.ts';
import { bytesOfTexts, Kept } from '../../io/kept.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { ramp } from '../../ml/ramp.ts';
import type { Bm25 } from '../../text/bm25.ts';
import { loadStemmer, type Stem } from '../../text/stems.ts';
import { lowerCaseWords, openingOf } from '../../text/words.ts';
import { DocumentIndex } from './documents.ts';
import { type Meanings, meaningsOf } from './meanings.ts';
import { indexWords, isIdentifier, keyOf, termsOf, termsOfWord } from './words.ts';

/**
 * Words count for this much against meaning's 1. The fewer a query has, the more each was chosen with care. And one
 * vector blurs the details of a long query or a long row, which words keep.
 */
const wordWeight = (inQuery: number, inARow: number): number =>
  0.1 + 0.6 / inQuery ** 2 + Math.max(0.7 * ramp(inQuery, 12, 35), 0.35 * ramp(inARow, 40, 80));
/** A row with the query's code or number in it outranks rows that are only on the subject. */
const IDENTIFIER_WEIGHT = 1;

/** A query of more words is a document in search of its like. The mean of a long text's parts is much like any other's, so their openings are compared. */
const DOCUMENT = { from: 35, opening: 100, wordWeight: 1 };
const isDocument = (query: string): boolean => lowerCaseWords(query).length > DOCUMENT.from;

export interface SearchScores {
  meaning: Float32Array;
  words: Float32Array;
  /** About 1 for the query itself, and 0 for a row that has nothing to do with it. It is -Infinity off a shortlist. */
  fused: Float32Array;
}

interface WordScores {
  words: Float32Array;
  /** What they and the query's codes add to each row's closeness. */
  bonuses: Float32Array;
  mostBonus: number;
}

const fuse = ({ words, bonuses, mostBonus }: WordScores, meaning: Float32Array): SearchScores => ({
  meaning,
  words,
  fused: meaning.map((closeness, row) => (closeness + bonuses[row]) / (1 + mostBonus)),
});

export interface SearchedRows {
  /** Words are taken from these, links and quotations included, and meaning from `cleaned`. */
  raw: readonly string[];
  cleaned: readonly string[];
  language: string;
}

/** About what an index takes in memory. */
const BYTES = { perByteOfText: 2, ofTable: 60e6, perVector: 4096 };
const indexes = new Kept<SearchIndex>();

export class SearchIndex {
  readonly #encoder: Encoder;
  readonly #stem: Stem;
  #closeness?: Closeness;
  readonly #words: Bm25;
  #documents?: DocumentIndex;
  readonly #raw: readonly string[];
  readonly #cleaned: readonly string[];
  /** Of the rows' openings, for a long query, and of the whole rows. */
  readonly #meanings = new Map<boolean, Meanings>();

  private constructor({ raw, cleaned, language }: SearchedRows, encoder: Encoder, stem: Stem) {
    this.#encoder = encoder;
    this.#stem = stem;
    this.#words = indexWords(raw, language, stem);
    this.#raw = raw;
    this.#cleaned = cleaned;
  }

  static async build(rows: SearchedRows, encoder: Encoder): Promise<SearchIndex> {
    const { raw, cleaned, language } = rows;
    const key = [encoder, language, raw, cleaned];
    const known = indexes.get(key);
    if (known) return known;
    const index = new SearchIndex(rows, encoder, await loadStemmer(language));
    const ofVectors = encoder.estimate ? 0 : raw.length * BYTES.perVector;
    return indexes.set(key, index, BYTES.perByteOfText * bytesOfTexts(raw) + BYTES.ofTable + ofVectors);
  }

  /** Each query's place and its scores, the short queries first. The best `wanted` rows are the ones that matter. */
  async *scoreAll(
    queries: readonly string[],
    wanted: number,
    progress?: ReportProgress,
  ): AsyncGenerator<[number, SearchScores]> {
    for (const areDocuments of [false, true]) {
      const places = [...queries.keys()].filter((place) => isDocument(queries[place]) === areDocuments);
      if (places.length === 0) continue;
      const read = (text: string): string => (areDocuments ? openingOf(text, DOCUMENT.opening) : text);
      const meanings = this.#meanings.get(areDocuments) ?? (await meaningsOf(this.#cleaned.map(read), this.#encoder));
      this.#meanings.set(areDocuments, meanings);
      // The encoder is first needed here, so it has been loading while the rows were indexed.
      this.#closeness ??= await closenessScale(this.#encoder);
      const closeness = this.#closeness;
      const asked = await this.#encoder.embed(
        places.map((place) => read(queries[place])),
        undefined,
        'query',
      );
      // Many queries' scores would not fit in memory together, so only the first's are held.
      const ofFirst = this.#wordScores(queries[places[0]]);
      const wordsOf = (index: number): WordScores => (index === 0 ? ofFirst : this.#wordScores(queries[places[index]]));
      const bonusesOf = (index: number): Float32Array => wordsOf(index).bonuses;
      const cosinesOf = await meanings(asked, { wanted, closeness, bonusesOf, progress });
      for (const [index, place] of places.entries())
        yield [place, fuse(wordsOf(index), cosinesOf(index).map(closeness))];
    }
  }

  async score(query: string, wanted: number, progress?: ReportProgress): Promise<SearchScores> {
    const { value } = await this.scoreAll([query], wanted, progress).next();
    return value[1];
  }

  #asDocuments(): DocumentIndex {
    this.#documents ??= new DocumentIndex(this.#raw, (word) => termsOfWord(word, this.#stem));
    return this.#documents;
  }

  #wordScores(query: string): WordScores {
    const typed = lowerCaseWords(query);
    const [words, weight] =
      isDocument(query) && this.#words.meanLength > DOCUMENT.from
        ? [this.#asDocuments().cosines(query), DOCUMENT.wordWeight]
        : [
            this.#words.scores(termsOf(query, this.#stem)),
            wordWeight(Math.max(1, typed.length), this.#words.meanLength),
          ];
    const bonuses = words.map((score) => weight * score);

    // In a long query, a number is a detail. In a short one, it is the point.
    const identifiers =
      typed.length <= 6
        ? typed.filter(isIdentifier).map((word) => [...this.#words.countsOf(keyOf(word, this.#stem)).keys()])
        : [];
    const found = identifiers.filter((rows) => rows.length > 0);
    for (const rows of found) for (const row of rows) bonuses[row] += IDENTIFIER_WEIGHT / found.length;
    return { words, bonuses, mostBonus: weight + (found.length > 0 ? IDENTIFIER_WEIGHT : 0) };
  }
}
