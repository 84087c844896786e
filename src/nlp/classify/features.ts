// What each kind of classifier sees of a text.
import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { MixedRow } from '../../ml/linear-model.ts';
import { rowOf } from '../../ml/matrix.ts';
import { fitTfidf, type TfidfModel, tfidfTransformer } from '../../text/tfidf.ts';
import { isUnspaced, lowerCaseWords } from '../../text/words.ts';

export const KINDS = ['svm', 'rocchio-encoder', 'rocchio-tfidf'] as const;
export type Kind = (typeof KINDS)[number];

/** Word pairs pay in short texts. In long ones they would only swell the vocabulary. */
const PAIRED_WORDS = 40;
/** Terms × classes, which bounds a classifier at 32 MB. */
export const MOST_WEIGHTS = 8e6;
export const MOST_SVM_TERMS = 100_000;
/** A few very long texts would take most of the encoding time. Their terms still come from the whole text. */
const MOST_ENCODED = 2000;
const NO_VECTOR = new Float32Array(0);

export interface Passage {
  /** The source of its terms. It keeps code and stack traces, whose exact words tell much. */
  wording: string;
  /** What the encoder reads. */
  prose: string;
}

export interface Document {
  wording: string;
  /** Empty when there is no encoder. */
  vector: Float32Array;
}

export async function toDocuments(
  passages: readonly Passage[],
  encoder: Encoder | undefined,
  progress?: ReportProgress,
): Promise<Document[]> {
  const vectors = await encoder?.embed(
    passages.map(({ prose }) => prose.slice(0, MOST_ENCODED)),
    progress,
  );
  return passages.map(({ wording }, row) => ({ wording, vector: vectors ? rowOf(vectors, row) : NO_VECTOR }));
}

const splitCompounds = (words: readonly string[]): string[] => words.flatMap((word) => word.split(/['.,-]/));

/** In lower case, with no punctuation, stop words or single letters. */
export function contentWords(text: string, stopWords: ReadonlySet<string>): string[] {
  return splitCompounds(lowerCaseWords(text).filter((word) => !stopWords.has(word))).filter(
    (word) => (word.length > 1 || isUnspaced(word)) && !stopWords.has(word),
  );
}

function wordsAndPairs(text: string): string[] {
  const words = splitCompounds(lowerCaseWords(text));
  return [...words, ...words.slice(1, PAIRED_WORDS).map((word, before) => `${words[before]} ${word}`)];
}

function termsOf(kind: Kind, { wording }: Document, stopWords: ReadonlySet<string>): string[] {
  if (kind === 'rocchio-encoder') return [];
  return kind === 'svm' ? wordsAndPairs(wording) : contentWords(wording, stopWords);
}

export function fitVocabulary(
  kind: Kind,
  documents: readonly Document[],
  classes: number,
  stopWords: ReadonlySet<string>,
): TfidfModel {
  // One document's terms at a time, since all of them together would not fit in memory.
  function* termLists(): Generator<string[]> {
    for (const document of documents) yield termsOf(kind, document, stopWords);
  }
  const maxTerms = Math.min(Math.floor(MOST_WEIGHTS / classes), kind === 'svm' ? MOST_SVM_TERMS : Infinity);
  return fitTfidf(termLists(), { maxTerms, sublinear: kind === 'svm' });
}

export function featurizer(
  kind: Kind,
  vocabulary: TfidfModel,
  stopWords: ReadonlySet<string>,
): (document: Document) => MixedRow {
  const transform = tfidfTransformer(vocabulary);
  return (document) => ({
    dense: kind === 'rocchio-tfidf' ? NO_VECTOR : document.vector,
    ...transform(termsOf(kind, document, stopWords)),
  });
}
