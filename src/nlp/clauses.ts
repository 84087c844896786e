// Texts and their clauses, as vectors.
import type { Encoder } from '../encoder/encoder.ts';
import { embedSparingly, isLarge, type Sparing } from '../encoder/sparing.ts';
import { addScaled, createMatrix, inMemoryIfSmall, normalize, rowOf, type Vectors, writeRow } from '../ml/matrix.ts';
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

/**
 * `split` holds each text's clauses. With `doubtsOf`, a large file is read sparingly, and both lists must then be in an
 * order that does not depend on the file's.
 */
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
    const mostClauses = split.reduce((most, { length }) => Math.max(most, length), 0);
    const [clauses, context] = [createMatrix(mostClauses, alone.columns), new Float32Array(alone.columns)];
    // Clauses are mostly asked for in order, so the last text's are kept at hand.
    let atHand = -1;
    function fetchClauses(text: number): void {
      context.fill(0);
      for (const [place, clause] of clausesOf[text].entries()) {
        writeRow(alone, clause, rowOf(clauses, place));
        addScaled(context, rowOf(clauses, place), texts[clause].length);
      }
      normalize(context);
      atHand = text;
    }
    return inMemoryIfSmall({
      rows: alone.rows,
      columns: alone.columns,
      writeRow(passage, into) {
        const text = passage < wholes.length ? undefined : owners[passage - wholes.length];
        if (text === undefined || split[text].length === 1) return writeRow(alone, passage, into);
        if (text !== atHand) fetchClauses(text);
        into.set(rowOf(clauses, passage - clausesOf[text][0]));
        addScaled(into, context, CONTEXT);
        normalize(into);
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
