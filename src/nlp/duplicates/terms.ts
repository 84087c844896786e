// Shared terms, which find and link long texts. A term counts for more the rarer it is, in English and in this file.

import { Tally } from '../../ml/tally.ts';
import { loadStemmer } from '../../text/stems.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import { fitTfidf } from '../../text/tfidf.ts';
import { isWord, tokenize } from '../../text/words.ts';
import { loadLexicon } from '../pairs/lexicon.ts';

/** Error codes and names from source code: ERR_4012, parseHeader, E1234. */
const IDENTIFIER = /^(?=.{5})(?:.*\w_\w|.*\p{Ll}\p{Lu}\p{Ll}|\p{L}+-?\d{3})/u;
/** A term in more texts than this finds no candidates. */
const MOST_FOR_RARE = 20;
/** Too few texts cannot show which terms are common. */
const LEAST_TEXTS = 12;

export interface TermIndex {
  /** Each counts for its rarity in the file, up to 2 in all. */
  sharedIdentifiers(a: number, b: number): number;
  /** The texts that share the most rare terms with this one. */
  closest(text: number, count: number, isEligible: (other: number) => boolean): number[];
}

export async function indexTerms(texts: readonly string[]): Promise<TermIndex> {
  const [stem, lexicon] = await Promise.all([loadStemmer('en'), loadLexicon()]);
  const identifiers = new Set<string>();
  const idfs = new Map<string, number>();
  const termsByWord = new Map<string, string>();
  function termOf(word: string): string {
    const form = word.toLowerCase();
    if (!isWord(word) || FUNCTION_WORDS.has(form) || /^[\d.,]{1,3}$/.test(word)) return '';
    const term = /^[a-z']{1,30}$/.test(form) ? stem(form) : form;
    if (IDENTIFIER.test(word.slice(0, 100))) identifiers.add(term);
    idfs.set(term, Math.min(idfs.get(term) ?? Infinity, lexicon.idf(form)));
    return term;
  }
  const documents = texts.map((text) =>
    tokenize(text)
      .flatMap((word) => termsByWord.get(word) ?? termsByWord.set(word, termOf(word)).get(word) ?? [])
      .filter(Boolean),
  );
  const spread = new Tally<string>();
  for (const document of documents) for (const term of new Set(document)) spread.add(term);
  const model = fitTfidf(documents, { sublinear: true });
  // 1 for a term that only a pair has, and next to nothing for one that every text has.
  const rarity = model.terms.map((term) =>
    Math.max(0.01, 1 - Math.log(Math.max(1, spread.of(term) / 2)) / Math.log(Math.max(LEAST_TEXTS, texts.length) / 2)),
  );
  const idf = model.terms.map((term, index) => rarity[index] * (idfs.get(term) ?? 0));
  const indexByTerm = new Map(model.terms.map((term, index) => [term, index]));
  const termsOfText = documents.map((document) =>
    [...new Set(document)].flatMap((term) => indexByTerm.get(term) ?? []).toSorted((a, b) => a - b),
  );

  const postings = new Map<number, number[]>();
  for (const [text, indexes] of termsOfText.entries()) {
    for (const term of indexes) {
      const count = spread.of(model.terms[term]);
      if (count > 1 && count <= MOST_FOR_RARE) postings.set(term, [...(postings.get(term) ?? []), text]);
    }
  }
  return {
    sharedIdentifiers(a, b) {
      let codes = 0;
      for (const term of termsOfText[a])
        if (identifiers.has(model.terms[term]) && termsOfText[b].includes(term)) codes += rarity[term] ** 2;
      return Math.min(2, codes);
    },
    closest(text, count, isEligible) {
      const scores = new Tally<number>();
      for (const term of termsOfText[text]) {
        for (const other of postings.get(term) ?? [])
          if (other !== text && isEligible(other)) scores.add(other, idf[term] ** 2);
      }
      return scores.ranked().slice(0, count);
    },
  };
}
