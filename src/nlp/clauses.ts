// The clauses of texts, as vectors.
import type { Encoder } from '../encoder/encoder.ts';
import type { ReportProgress } from '../io/progress.ts';
import { addScaled, type Matrix, normalize, rowOf } from '../ml/matrix.ts';
import { loadClauseSplitter } from '../text/clauses.ts';

const LONGEST_TO_SPLIT = 1000;
/** A clause takes this much from the rest of its text, which says what "it" was. More would blur its own subject. */
const CONTEXT = 0.3;

export interface Clauses {
  texts: string[];
  vectors: Matrix;
  /** The places of each text's clauses. */
  ofText: number[][];
}

/** `split` holds each text's clauses. A clause's vector depends on its own text alone. */
export async function embedClauses(
  split: readonly string[][],
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<Clauses> {
  const texts = split.flat();
  const vectors = await encoder.embed(texts, progress);
  let next = 0;
  const ofText = split.map((clauses) => clauses.map(() => next++));
  for (const own of ofText.filter(({ length }) => length > 1)) {
    const context = new Float32Array(vectors.columns);
    for (const clause of own) addScaled(context, rowOf(vectors, clause), texts[clause].length);
    normalize(context);
    for (const clause of own) {
      addScaled(rowOf(vectors, clause), context, CONTEXT);
      normalize(rowOf(vectors, clause));
    }
  }
  return { texts, vectors, ofText };
}

/** The clauses of the texts that are also read whole. One clause adds nothing, and a document's are mostly asides. */
export async function splitShortTexts(texts: readonly string[], languages: readonly string[]): Promise<string[][]> {
  const split = await loadClauseSplitter(languages);
  return texts
    .map((text) => (text.length <= LONGEST_TO_SPLIT ? split(text) : []))
    .map((own) => (own.length > 1 ? own : []));
}
