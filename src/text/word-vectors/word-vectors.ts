// One interface over a file of word vectors and an encoder.
import { basename } from 'node:path';
import { type Matrix, rowOf } from '../../ml/matrix.ts';
import { readVectorFile } from './vector-file.ts';

const ARTICLES = ['the', 'a', 'an'];

export interface WordVectors {
  /** The file's name, or the encoder's. */
  readonly name: string;
  /** The vector of each of these words that has one. A file is read on every call, so ask for all at once. */
  lookup(words: Iterable<string>): Promise<Map<string, Float32Array>>;
}

/** The part of an encoder that is needed here. */
export interface WordEncoder {
  readonly name: string;
  embed(texts: readonly string[]): Promise<Matrix>;
}

/** Every word has a unit vector: that of the word as a text of its own. */
export function encoderWordVectors(encoder: WordEncoder): WordVectors {
  return {
    name: encoder.name,
    async lookup(words) {
      const distinct = [...new Set(words)];
      const vectors = await encoder.embed(distinct);
      return new Map(distinct.map((word, row) => [word, rowOf(vectors, row)]));
    },
  };
}

/** Numberbatch's terms have no punctuation, and in English no articles and no "to" at the start, unless that is all. */
function numberbatchTerm(word: string, language: string): string {
  const folded = word.normalize('NFC').toLowerCase().replaceAll('’', "'").replaceAll('ß', 'ss').replaceAll('ς', 'σ');
  const tokens =
    folded.match(/[\p{L}\p{M}\p{N}]+(?:(?:(?<=\p{L})['.](?=\p{L})|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*|\p{So}/gu) ??
    [];
  const telling = tokens
    .filter((token) => !ARTICLES.includes(token))
    .join('_')
    .replace(/^(?:to(?:_|$))+/, '');
  const term = (language === 'en' && telling) || tokens.join('_');
  return /\d\d/.test(term) ? term.replace(/\d/g, '#') : term;
}

/** The keys to try for a word, best first. Files differ in case, and join phrases and mask numbers in their own ways. */
function spellings(word: string, language: string): string[] {
  const joined = word.trim().replace(/\s+/g, '_');
  const lower = joined.toLowerCase();
  const term = numberbatchTerm(word, language);
  return [joined, lower, lower.charAt(0).toUpperCase() + lower.slice(1), term, `/c/${language}/${term}`];
}

/**
 * A GloVe, word2vec (text or binary) or Numberbatch file, gzipped or not. Vectors are as the file has them, of any
 * length. `path` must already be permitted. `language` picks the terms of a multilingual Numberbatch file.
 */
export function fileWordVectors(path: string, language = 'en'): WordVectors {
  return {
    name: basename(path),
    async lookup(words) {
      const keysByWord = [...new Set(words)].map((word) => [word, spellings(word, language)] as const);
      const found = await readVectorFile(path, new Set(keysByWord.flatMap(([, keys]) => keys)));
      const vectors = new Map<string, Float32Array>();
      for (const [word, keys] of keysByWord) {
        const vector = keys.map((key) => found.get(key)).find(Boolean);
        if (vector) vectors.set(word, vector);
      }
      return vectors;
    },
  };
}

/** The file's vectors if there is a path, else the encoder's, which is loaded only then. */
export async function openWordVectors(
  path: string | undefined,
  loadEncoder: () => Promise<WordEncoder>,
): Promise<WordVectors> {
  return path ? fileWordVectors(path) : encoderWordVectors(await loadEncoder());
}
