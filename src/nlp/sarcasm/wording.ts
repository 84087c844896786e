// Linear models on the words themselves, which catch stock phrases that an averaged vector blurs.
import { linearScore, type MixedRow } from '../../ml/linear-model.ts';
import { fitLinearSvm } from '../../ml/linear-svm.ts';
import { fitTfidf, type TfidfModel, tfidfTransformer } from '../../text/tfidf.ts';
import { tokenize } from '../../text/words.ts';
import { prepareText } from './prepare.ts';

const COST = 0.1;
const MOST_MESSAGES = 20;
const NO_VECTOR = new Float32Array(0);

export interface WordingModel {
  vocabulary: TfidfModel;
  weights: number[];
}

/** The words and marks of a prepared text, alone and in pairs. */
export function textTerms(text: string): string[] {
  const tokens = tokenize(text.toLowerCase());
  return [...tokens, ...tokens.slice(1).map((token, before) => `${tokens[before]} ${token}`)];
}

/** The words and marks of a thread's last messages, which come a line each. */
export function contextTerms(context: string): string[] {
  return context
    .split('\n')
    .slice(-MOST_MESSAGES)
    .flatMap((message) => tokenize(prepareText(message).toLowerCase()));
}

function rowMaker(vocabulary: TfidfModel): (terms: readonly string[]) => MixedRow {
  const transform = tfidfTransformer(vocabulary);
  return (terms) => ({ dense: NO_VECTOR, ...transform(terms) });
}

export function fitWording(
  documents: readonly string[][],
  truth: readonly boolean[],
  sampleWeights: readonly number[],
  minDocuments: number,
): WordingModel {
  const vocabulary = fitTfidf(documents, { minDocuments, sublinear: true });
  const data = { rows: documents.map(rowMaker(vocabulary)), width: vocabulary.terms.length };
  const costs = sampleWeights.map((weight) => COST * weight);
  const weights = fitLinearSvm(data, (row) => truth[row], costs);
  const short = (value: number): number => Number(value.toFixed(3));
  return { vocabulary: { ...vocabulary, idf: vocabulary.idf.map(short) }, weights: Array.from(weights, short) };
}

export function wordingScorer({ vocabulary, weights }: WordingModel): (terms: readonly string[]) => number {
  const [toRow, packed] = [rowMaker(vocabulary), Float32Array.from(weights)];
  return (terms) => linearScore(packed, toRow(terms));
}
