// One kind of classifier, fitted: all three are linear in their features.
import { denseRow, type MixedRows, scoresByClass } from '../../ml/linear-model.ts';
import { fitOneVersusRest } from '../../ml/linear-svm.ts';
import { type Matrix, rowOf } from '../../ml/matrix.ts';
import { fitRocchio, type RocchioOptions } from '../../ml/rocchio.ts';
import type { TfidfModel } from '../../text/tfidf.ts';
import { contentWords, type Document, featurizer, fitVocabulary, type Kind } from './features.ts';

export const PLAIN_MEAN = { beta: 1, gamma: 0 };

export interface Example extends Document {
  label: number;
}

export interface Recipe extends RocchioOptions {
  classes: number;
  stopWords: ReadonlySet<string>;
  /** Each class's name, which the SVM takes as one more example of it. */
  names: Example[];
}

export interface Design {
  kind: Kind;
  /** How much the SVM's terms count beside its encoder vector. */
  termScale?: number;
}

export interface Model {
  kind: Kind;
  vocabulary: TfidfModel;
  /** A row for each class. */
  weights: Matrix;
  /** Each class's mean direction: among encoder vectors if there are any, else among TF-IDF rows. */
  means: Matrix;
}

export interface Reading {
  scores: number[];
  /** The cosine to the nearest class's mean. */
  familiarity: number;
}

/** Scaling the terms down in training makes them dearer to use. The scale then moves into their weights. */
function fitSvm({ rows, width }: MixedRows, labels: number[], classes: number, termScale: number): Matrix {
  const scaled = rows.map((row) => ({ ...row, values: row.values.map((value) => termScale * value) }));
  const weights = fitOneVersusRest({ rows: scaled, width }, labels, classes, termScale < 1 ? 2 : 1);
  for (let label = 0; label < classes; label++) {
    const ofTerms = rowOf(weights, label).subarray(rows[0].dense.length, width);
    ofTerms.set(ofTerms.map((weight) => termScale * weight));
  }
  return weights;
}

export function fitModel({ kind, termScale = 1 }: Design, labelled: readonly Example[], recipe: Recipe): Model {
  const { classes, stopWords, names } = recipe;
  const examples = kind === 'svm' ? [...labelled, ...names] : labelled;
  const vocabulary = fitVocabulary(kind, examples, classes, stopWords);
  const rows = examples.map(featurizer(kind, vocabulary, stopWords));
  const data = { rows, width: rows[0].dense.length + vocabulary.terms.length };
  const labels = examples.map(({ label }) => label);
  const vectors = { rows: labelled.map(({ vector }) => denseRow(vector)), width: labelled[0].vector.length };
  return {
    kind,
    vocabulary,
    weights: kind === 'svm' ? fitSvm(data, labels, classes, termScale) : fitRocchio(data, labels, classes, recipe),
    means: fitRocchio(vectors.width > 0 ? vectors : data, labels, classes, PLAIN_MEAN),
  };
}

export const familiarityOf = (means: Matrix, { vector }: Document): number =>
  Math.max(...scoresByClass(means, denseRow(vector)));

export function modelReader(
  { kind, vocabulary, weights, means }: Model,
  stopWords: ReadonlySet<string>,
): (document: Document) => Reading {
  const featurize = featurizer(kind, vocabulary, stopWords);
  return (document) => {
    const row = featurize(document);
    const scores = scoresByClass(weights, row);
    if (document.vector.length > 0) {
      return { scores, familiarity: familiarityOf(means, document) };
    }
    // TF-IDF ignores unknown words, so one known word among many would look as familiar as a whole match.
    const knownShare = row.indexes.length / (new Set(contentWords(document.wording, stopWords)).size || 1);
    return { scores, familiarity: knownShare * Math.max(...scoresByClass(means, row)) };
  };
}
