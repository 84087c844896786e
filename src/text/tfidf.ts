// TF-IDF as scikit-learn's TfidfVectorizer computes it: smoothed idf, sorted terms, rows of unit length.
import { Tally } from '../ml/tally.ts';

/** Plain data, so it can be saved as JSON. */
export interface TfidfModel {
  terms: string[];
  idf: number[];
  /** Count a term as 1 + ln(count). */
  sublinear: boolean;
}

export interface TfidfOptions {
  /** Drop terms that fewer documents have. */
  minDocuments?: number;
  /** Keep only this many, the most frequent. */
  maxTerms?: number;
  sublinear?: boolean;
}

/** The entries that are not zero, by rising index. */
export interface SparseRow {
  indexes: Int32Array;
  values: Float32Array;
}

export const smoothIdf = (documents: number, documentsWithTerm: number): number =>
  1 + Math.log((1 + documents) / (1 + documentsWithTerm));

/** A document is its list of terms, repeats and all. */
export function fitTfidf(documents: Iterable<readonly string[]>, options: TfidfOptions = {}): TfidfModel {
  const { minDocuments = 1, maxTerms = Infinity, sublinear = false } = options;
  const [spread, totals] = [new Tally<string>(), new Tally<string>()];
  let count = 0;
  for (const document of documents) {
    count++;
    for (const term of new Set(document)) spread.add(term);
    if (maxTerms < Infinity) for (const term of document) totals.add(term);
  }
  let terms = [...spread.keys()].filter((term) => spread.of(term) >= minDocuments).sort();
  if (terms.length > maxTerms) {
    terms.sort((a, b) => totals.of(b) - totals.of(a));
    terms = terms.slice(0, maxTerms).sort();
  }
  return { terms, idf: terms.map((term) => smoothIdf(count, spread.of(term))), sublinear };
}

/** Turns a document into its row. Terms that the model lacks are ignored. */
export function tfidfTransformer({ terms, idf, sublinear }: TfidfModel): (document: readonly string[]) => SparseRow {
  const indexByTerm = new Map(terms.map((term, index) => [term, index]));
  return (document) => {
    const counts = new Tally<number>();
    for (const term of document) {
      const index = indexByTerm.get(term);
      if (index !== undefined) counts.add(index);
    }
    const indexes = Int32Array.from(counts.keys()).sort();
    const weights = Array.from(
      indexes,
      (index) => idf[index] * (sublinear ? 1 + Math.log(counts.of(index)) : counts.of(index)),
    );
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    return { indexes, values: Float32Array.from(weights, (weight) => weight / length) };
  };
}

/** For two TF-IDF rows, their cosine. */
export function sparseDot(a: SparseRow, b: SparseRow): number {
  let sum = 0;
  for (let i = 0, j = 0; i < a.indexes.length && j < b.indexes.length; ) {
    if (a.indexes[i] === b.indexes[j]) sum += a.values[i++] * b.values[j++];
    else if (a.indexes[i] < b.indexes[j]) i++;
    else j++;
  }
  return sum;
}
