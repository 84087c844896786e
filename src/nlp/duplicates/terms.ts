// Shared terms, which find and link long texts. A term counts for more the rarer it is, in English and in this file.

import { Tally } from '../../ml/tally.ts';
import { loadStemmer } from '../../text/stems.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import { type SparseRow, sparseDot, tfidfTransformer } from '../../text/tfidf.ts';
import { TITLE_REPEATS } from '../../text/title.ts';
import { isWord, tokenize } from '../../text/words.ts';
import { loadLexicon } from '../pairs/lexicon.ts';

/** Error codes and names from source code: ERR_4012, parseHeader, E1234. */
const CODE = /^(?=.{5})(?:.*\w_\w|.*\p{Ll}\p{Lu}\p{Ll}|\p{L}+-?\d{3})/u;
/** A term in more texts than this finds no candidates. */
const MOST_FOR_RARE = 60;
/** Too few texts cannot show which terms are common. */
const LEAST_TEXTS = 12;
/** Two or three words in a row may be chance, so a quotation is taken to have this many more pairs that do not match. */
const UNMATCHED_PAIRS = 1;

export interface TermIndex {
  cosine(a: number, b: number): number;
  /** The same without their titles. */
  bodyCosine(a: number, b: number): number;
  /** How much of one's title the other text has, whichever has more. */
  cover(a: number, b: number): number;
  /** How much of the shorter text the other has word for word, as when an error message is pasted. */
  quoted(a: number, b: number): number;
  /** Each code counts for its rarity in the file, up to 1 in all. */
  sharedCodes(a: number, b: number): number;
  /** The texts that share the most rare terms with this one. */
  closest(text: number, count: number, isEligible: (other: number) => boolean): number[];
}

interface Lexis {
  termsOf(text: string): string[];
  codes: Set<string>;
  /** How rare each term is in English. */
  idfs: Map<string, number>;
}

async function loadLexis(): Promise<Lexis> {
  const [stem, lexicon] = await Promise.all([loadStemmer('en'), loadLexicon()]);
  const [codes, idfs, termsByWord] = [new Set<string>(), new Map<string, number>(), new Map<string, string>()];
  function termOf(word: string): string {
    const form = word.toLowerCase();
    if (!isWord(word) || FUNCTION_WORDS.has(form) || /^[\d.,]{1,3}$/.test(word)) return '';
    const term = /^[a-z']{1,30}$/.test(form) ? stem(form) : form;
    if (CODE.test(word.slice(0, 100))) codes.add(term);
    idfs.set(term, Math.min(idfs.get(term) ?? Infinity, lexicon.idf(form)));
    return term;
  }
  const termsOf = (text: string): string[] =>
    tokenize(text.replace(/(?<=\p{L})[./:-](?=\p{L})/gu, ' '))
      .flatMap((word) => termsByWord.get(word) ?? termsByWord.set(word, termOf(word)).get(word) ?? [])
      .filter(Boolean);
  return { termsOf, codes, idfs };
}

/** The row with 1 for each of its terms. */
const presence = ({ indexes, values }: SparseRow): SparseRow => ({ indexes, values: values.map(() => 1) });
const squared = ({ indexes, values }: SparseRow): SparseRow => ({ indexes, values: values.map((value) => value ** 2) });

export async function indexTerms(texts: readonly string[], titles: readonly string[]): Promise<TermIndex> {
  const { termsOf, codes, idfs } = await loadLexis();
  const [documents, headings] = [texts.map(termsOf), titles.map(termsOf)];
  const spread = new Tally<string>();
  for (const document of documents) for (const term of new Set(document)) spread.add(term);
  const terms = [...spread.keys()].sort();
  // 1 for a term that only a pair has, and next to nothing for one that every text has.
  const rarity = terms.map((term) =>
    Math.max(0.01, 1 - Math.log(Math.max(1, spread.of(term) / 2)) / Math.log(Math.max(LEAST_TEXTS, texts.length) / 2)),
  );
  const idf = terms.map((term, index) => rarity[index] * Math.sqrt(idfs.get(term) ?? 0));
  const toRow = tfidfTransformer({ terms, idf, sublinear: true });
  const rows = documents.map((document, text) => toRow(document.concat(...Array(TITLE_REPEATS).fill(headings[text]))));
  const titleRows = headings.map(toRow);
  const bodyRows = documents.map((document, text) => toRow(document.slice(headings[text].length)));

  const postings = terms.map((): [text: number, weight: number][] => []);
  for (const [text, { indexes, values }] of rows.entries())
    for (const [place, term] of indexes.entries())
      if (spread.of(terms[term]) <= MOST_FOR_RARE) postings[term].push([text, values[place]]);

  const cosine = (a: number, b: number): number => sparseDot(rows[a], rows[b]);
  const cover = (a: number, b: number): number => sparseDot(squared(titleRows[a]), presence(rows[b]));
  const rarityOf = new Map(terms.map((term, index) => [term, rarity[index]]));
  function quoted(a: number, b: number): number {
    const [quote, source] = [documents[a], documents[b]].sort((one, other) => one.length - other.length);
    const isInSource = (place: number): boolean =>
      source.some((term, at) => term === quote[place] && source[at + 1] === quote[place + 1]);
    let [found, all] = [0, UNMATCHED_PAIRS];
    for (let place = 0; place + 1 < quote.length; place++) {
      const weight = Math.max(rarityOf.get(quote[place]) ?? 0, rarityOf.get(quote[place + 1]) ?? 0);
      all += weight;
      if (isInSource(place)) found += weight;
    }
    return found / all;
  }
  function sharedCodes(a: number, b: number): number {
    const both = rows[a].indexes.filter((term) => codes.has(terms[term]) && rows[b].indexes.includes(term));
    return Math.min(
      1,
      both.reduce((sum, term) => sum + rarity[term] ** 2, 0),
    );
  }
  return {
    cosine,
    bodyCosine: (a, b) => sparseDot(bodyRows[a], bodyRows[b]),
    cover: (a, b) => Math.max(cover(a, b), cover(b, a)),
    quoted,
    sharedCodes,
    closest(text, count, isEligible) {
      const scores = new Tally<number>();
      for (const [place, term] of rows[text].indexes.entries())
        for (const [other, weight] of postings[term])
          if (other !== text && isEligible(other)) scores.add(other, weight * rows[text].values[place]);
      return scores.ranked().slice(0, count);
    },
  };
}
