// One kind of classifier, fitted: all three are linear in their features.
import { denseRow, scoresByClass } from '../../ml/linear-model.ts';
import { fitOneVersusRest } from '../../ml/linear-svm.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { fitRocchio, type RocchioOptions } from '../../ml/rocchio.ts';
import type { TfidfModel } from '../../text/tfidf.ts';
import { contentWords, type Document, featurizer, fitVocabulary, type Kind } from './features.ts';

const SVM_COST = 1;
const PLAIN_MEAN = { beta: 1, gamma: 0 };

export interface Example extends Document {
  label: number;
}

export interface Recipe extends RocchioOptions {
  classes: number;
  stopWords: ReadonlySet<string>;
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

export function fitModel(kind: Kind, examples: readonly Example[], recipe: Recipe): Model {
  const { classes, stopWords } = recipe;
  const vocabulary = fitVocabulary(kind, examples, classes, stopWords);
  const rows = examples.map(featurizer(kind, vocabulary, stopWords));
  const data = { rows, width: rows[0].dense.length + vocabulary.terms.length };
  const labels = examples.map(({ label }) => label);
  const vectors = { rows: examples.map(({ vector }) => denseRow(vector)), width: examples[0].vector.length };
  return {
    kind,
    vocabulary,
    weights:
      kind === 'svm' ? fitOneVersusRest(data, labels, classes, SVM_COST) : fitRocchio(data, labels, classes, recipe),
    means: fitRocchio(vectors.width > 0 ? vectors : data, labels, classes, PLAIN_MEAN),
  };
}

export function modelReader(
  { kind, vocabulary, weights, means }: Model,
  stopWords: ReadonlySet<string>,
): (document: Document) => Reading {
  const featurize = featurizer(kind, vocabulary, stopWords);
  return (document) => {
    const row = featurize(document);
    const scores = scoresByClass(weights, row);
    if (document.vector.length > 0) {
      return { scores, familiarity: Math.max(...scoresByClass(means, denseRow(document.vector))) };
    }
    // TF-IDF ignores unknown words, so one known word among many would look as familiar as a whole match.
    const knownShare = row.indexes.length / (new Set(contentWords(document.wording, stopWords)).size || 1);
    return { scores, familiarity: knownShare * Math.max(...scoresByClass(means, row)) };
  };
}
