// Texts and their clauses, as vectors.
import type { Encoder } from '../encoder/encoder.ts';
import { embedSparingly, isLarge, type Sparing } from '../encoder/sparing.ts';
import {
  addScaled,
  inMemoryIfSmall,
  type Matrix,
  normalize,
  rowOf,
  takeRows,
  type Vectors,
  writeRow,
} from '../ml/matrix.ts';
import { loadClauseSplitter } from '../text/clauses.ts';

const LONGEST_TO_SPLIT = 1000;
/** A clause takes this much from the rest of its text, which says what "it" was. More would blur its own subject. */
const CONTEXT = 0.3;

export interface Embedded {
  /** The whole texts, and then the clauses. */
  texts: string[];
  vectors: Vectors;
  /** The places of each text's clauses. */
  clausesOf: number[][];
}

function addContext(vectors: Matrix, clauses: readonly string[]): Matrix {
  const context = new Float32Array(vectors.columns);
  for (const [clause, { length }] of clauses.entries()) addScaled(context, rowOf(vectors, clause), length);
  normalize(context);
  for (const clause of clauses.keys()) {
    addScaled(rowOf(vectors, clause), context, CONTEXT);
    normalize(rowOf(vectors, clause));
  }
  return vectors;
}

/** `split` holds each text's clauses. With `doubtsOf`, a large file is read sparingly, and both lists must be in an order that does not depend on the file's. */
export async function embedPassages(
  wholes: readonly string[],
  split: readonly string[][],
  encoder: Encoder,
  { doubtsOf, ...sparing }: Partial<Sparing>,
): Promise<Embedded> {
  const texts = [...wholes, ...split.flat()];
  let next = wholes.length;
  const clausesOf = split.map((clauses) => clauses.map(() => next++));
  const owners = split.flatMap((clauses, text) => clauses.map(() => text));

  function inContext(alone: Vectors): Vectors {
    // Clauses are mostly asked for in order, so a text's are worked out together.
    let last: { text: number; vectors: Matrix } | undefined;
    return inMemoryIfSmall({
      rows: alone.rows,
      columns: alone.columns,
      writeRow(passage, into) {
        const text = passage < wholes.length ? undefined : owners[passage - wholes.length];
        if (text === undefined || split[text].length === 1) return writeRow(alone, passage, into);
        const [first] = clausesOf[text];
        if (last?.text !== text) last = { text, vectors: addContext(takeRows(alone, clausesOf[text]), split[text]) };
        into.set(rowOf(last.vectors, passage - first));
      },
    });
  }
  const vectors = await (doubtsOf && isLarge(wholes.length > 0 ? wholes : split.map((clauses) => clauses.join(' ')))
    ? embedSparingly(texts, encoder, { ...sparing, doubtsOf: (alone, sample) => doubtsOf(inContext(alone), sample) })
    : encoder.embed(texts, sparing.progress));
  return { texts, vectors: inContext(vectors), clausesOf };
}

/** The clauses of the texts that are also read whole. One clause adds nothing, and a document's are mostly asides. */
export async function splitShortTexts(texts: readonly string[], languages: readonly string[]): Promise<string[][]> {
  const split = await loadClauseSplitter(languages);
  return texts
    .map((text) => (text.length <= LONGEST_TO_SPLIT ? split(text) : []))
    .map((own) => (own.length > 1 ? own : []));
}
