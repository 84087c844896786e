// Which clauses of a message only talk around its request: a linear SVM on each one's meaning, wording and place.
import { linearScore, type MixedRow } from '../../../ml/linear-model.ts';
import { fitLinearSvm } from '../../../ml/linear-svm.ts';
import type { Stem } from '../../../text/stems.ts';
import { fitTfidf, type TfidfModel, tfidfTransformer } from '../../../text/tfidf.ts';
import type { Piece } from '../pieces.ts';
import { centred, type Embed, termsOf } from './intents.ts';
import { atLeast, LEAST, type Lessons } from './lessons.ts';
import { fineShapeOf } from './shapes.ts';

const COST = 0.7;

export interface AsideLesson {
  vocabulary: TfidfModel;
  weights: Float32Array;
}

export interface MarkedMessage {
  clauses: Piece[][];
  /** Undefined where it is not known. */
  areAsides: (boolean | undefined)[];
}

function termsOfClauses(clauses: readonly Piece[][], lessons: Lessons, stem: Stem): string[][] {
  const shapeAt = (clause: number, place: number): string => {
    const piece = clauses[clause]?.at(place);
    return piece ? fineShapeOf(piece) : 'nothing';
  };
  return clauses.map((clause, at) => [
    ...termsOf(clause, stem, atLeast(lessons, LEAST.common)),
    `ends with ${shapeAt(at, -1)}`,
    `after ${shapeAt(at - 1, -1)}`,
    `before ${shapeAt(at + 1, 0)}`,
    `between ${shapeAt(at - 1, 0)} and ${shapeAt(at + 1, 0)}`,
    `of length ${Math.min(clause.length, 8)}`,
  ]);
}

export async function studyAsides(
  messages: readonly MarkedMessage[],
  lessons: Lessons,
  embed: Embed,
  stem: Stem,
): Promise<AsideLesson> {
  const samples = messages.flatMap(({ clauses, areAsides }) =>
    termsOfClauses(clauses, lessons, stem)
      .map((terms, at) => ({ terms, clause: clauses[at], isAside: areAsides[at] }))
      .filter(({ isAside }) => isAside !== undefined),
  );
  const vocabulary = fitTfidf(
    samples.map(({ terms }) => terms),
    { minDocuments: 3, sublinear: true },
  );
  const [vectors, toSparse] = [await embed(samples.map(({ clause }) => clause)), tfidfTransformer(vocabulary)];
  const rows = samples.map(
    ({ terms }, at): MixedRow => ({ dense: centred(vectors[at], lessons.spreads), ...toSparse(terms) }),
  );
  const width = rows[0].dense.length + vocabulary.terms.length;
  const costs = rows.map(() => COST);
  return { vocabulary, weights: fitLinearSvm({ rows, width }, (row) => samples[row].isAside === true, costs) };
}

/** Scores each clause of a message: above 0 for an aside. */
export function asideScorer(
  lessons: Lessons & { asides: AsideLesson },
  embed: Embed,
  stem: Stem,
): (clauses: readonly Piece[][]) => Promise<number[]> {
  const toSparse = tfidfTransformer(lessons.asides.vocabulary);
  return async (clauses) => {
    const vectors = await embed(clauses);
    return termsOfClauses(clauses, lessons, stem).map((terms, at) =>
      linearScore(lessons.asides.weights, { dense: centred(vectors[at], lessons.spreads), ...toSparse(terms) }),
    );
  };
}
