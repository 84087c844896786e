// A classifier for texts that have any number of labels: a linear SVM for each, with a threshold of its own.
import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { linearScore, type MixedRow } from '../../ml/linear-model.ts';
import { fitLinearSvm } from '../../ml/linear-svm.ts';
import { createMatrix, dot, type Matrix, rowOf, vectorAt } from '../../ml/matrix.ts';
import { range } from '../../ml/random.ts';
import { fitTfidf, type TfidfModel, tfidfTransformer } from '../../text/tfidf.ts';
import { lowerCaseWords } from '../../text/words.ts';
import { embedPassages, splitShortTexts } from '../clauses.ts';
import { type Document, MOST_SVM_TERMS, MOST_WEIGHTS, type Passage, toDocuments } from './features.ts';
import { embedCodes } from './names.ts';

const COST = 0.25;
/** With few examples, a label's name says much, so closeness to it is made cheap for the SVM to use. */
const NAME_SCALE = 3;
const PIECE_LENGTH = 4;
const MOST_WORDS = 400;

export interface ClausedDocument extends Document {
  /** The whole text's vector, then the greatest value that any clause has in each place, then a slot for the name. */
  dense: Float32Array;
  /** For each label, the cosine between its name and the nearest clause. */
  toNames: number[];
}

export interface Machines {
  vocabulary: TfidfModel;
  /** A row for each label. */
  weights: Matrix;
}

export async function toClausedDocuments(
  passages: readonly Passage[],
  labels: readonly string[],
  { encoder, languages, progress }: { encoder: Encoder; languages: readonly string[]; progress?: ReportProgress },
): Promise<ClausedDocument[]> {
  const documents = await toDocuments(passages, encoder, progress);
  const proses = passages.map(({ prose }) => prose);
  const clauses = await embedPassages([], await splitShortTexts(proses, languages), encoder, { progress });
  const names = await embedCodes(
    labels.map((label) => ({ label })),
    encoder,
  );
  return documents.map((document, row) => {
    const own = clauses.clausesOf[row].map((clause) => vectorAt(clauses.vectors, clause));
    const parts = own.length > 0 ? own : [document.vector];
    const dense = new Float32Array(2 * names.columns + 1);
    dense.set(document.vector);
    dense.set(
      parts.reduce((greatest, part) => greatest.map((value, place) => Math.max(value, part[place]))),
      names.columns,
    );
    const toNames = range(names.rows).map((label) => Math.max(...parts.map((part) => dot(part, rowOf(names, label)))));
    return { ...document, dense, toNames };
  });
}

/** Pieces of words match across endings and misspellings, which a few hundred examples cannot teach. */
function piecesOf({ wording }: Document): string[] {
  return lowerCaseWords(wording)
    .slice(0, MOST_WORDS)
    .map((word) => ` ${word} `)
    .flatMap((word) =>
      range(Math.max(1, word.length - PIECE_LENGTH + 1)).map((at) => word.slice(at, at + PIECE_LENGTH)),
    );
}

/** Each label's machine sees the closeness to its own name, in the last dense slot. */
function forLabel(row: MixedRow, { toNames }: ClausedDocument, label: number): MixedRow {
  row.dense[row.dense.length - 1] = NAME_SCALE * toNames[label];
  return row;
}

/** `labelsOf` holds each document's labels, by number. */
export function fitMachines(
  documents: readonly ClausedDocument[],
  labelsOf: readonly number[][],
  labels: number,
): Machines {
  const pieces = documents.map(piecesOf);
  const vocabulary = fitTfidf(pieces, {
    maxTerms: Math.min(MOST_SVM_TERMS, Math.floor(MOST_WEIGHTS / labels)),
    sublinear: true,
  });
  const transform = tfidfTransformer(vocabulary);
  const rows = documents.map(({ dense }, row) => ({ dense, ...transform(pieces[row]) }));
  const width = documents[0].dense.length + vocabulary.terms.length;
  const weights = createMatrix(labels, width + 1);
  const costs = rows.map(() => COST);
  for (const label of range(labels)) {
    const data = { rows: rows.map((row, index) => forLabel(row, documents[index], label)), width };
    rowOf(weights, label).set(fitLinearSvm(data, (row) => labelsOf[row].includes(label), costs));
  }
  return { vocabulary, weights };
}

export function machineScorer({ vocabulary, weights }: Machines): (document: ClausedDocument) => number[] {
  const transform = tfidfTransformer(vocabulary);
  return (document) => {
    const row = { dense: document.dense, ...transform(piecesOf(document)) };
    return range(weights.rows).map((label) => linearScore(rowOf(weights, label), forLabel(row, document, label)));
  };
}
