// Texts and their clauses, as vectors.
import type { Encoder } from '../encoder/encoder.ts';
import { isLarge, readSample, type Sparing } from '../encoder/sparing.ts';
import type { ReportProgress } from '../io/progress.ts';
import {
  addScaled,
  type ComputedRows,
  createMatrix,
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
/** Vectors that serve many questions are held in memory up to this many numbers. */
const MOST_HELD = 80e6;

export interface Embedded {
  /** The whole texts, and then the clauses. */
  texts: string[];
  vectors: Vectors;
  /** The places of each text's clauses. */
  clausesOf: number[][];
}

interface Layout extends Omit<Embedded, 'vectors'> {
  /** The clauses that a passage's vector is made from. A whole text has none. */
  siblingsOf(passage: number): readonly number[];
}

function layOut(wholes: readonly string[], split: readonly string[][]): Layout {
  let next = wholes.length;
  const clausesOf = split.map((clauses) => clauses.map(() => next++));
  const siblings = clausesOf.flatMap((own) => own.map(() => own));
  return {
    texts: [...wholes, ...split.flat()],
    clausesOf,
    siblingsOf: (passage) => (passage < wholes.length ? [] : siblings[passage - wholes.length]),
  };
}

function inContext(alone: Vectors, { texts, clausesOf, siblingsOf }: Layout): ComputedRows {
  const mostClauses = clausesOf.reduce((most, { length }) => Math.max(most, length), 0);
  const [clauses, context] = [createMatrix(mostClauses, alone.columns), new Float32Array(alone.columns)];
  // Clauses are mostly asked for in order, so the last text's are kept at hand.
  let atHand: readonly number[] = [];
  function fetchClauses(siblings: readonly number[]): void {
    context.fill(0);
    for (const [place, clause] of siblings.entries()) {
      writeRow(alone, clause, rowOf(clauses, place));
      addScaled(context, rowOf(clauses, place), texts[clause].length);
    }
    normalize(context);
    atHand = siblings;
  }
  return {
    rows: alone.rows,
    columns: alone.columns,
    writeRow(passage, into) {
      const siblings = siblingsOf(passage);
      if (siblings.length <= 1) return writeRow(alone, passage, into);
      if (siblings !== atHand) fetchClauses(siblings);
      into.set(rowOf(clauses, passage - siblings[0]));
      addScaled(into, context, CONTEXT);
      normalize(into);
    },
  };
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
  const layout = layOut(wholes, split);
  const { texts, clausesOf } = layout;
  const held = (alone: Vectors): Vectors => inMemoryIfSmall(inContext(alone, layout));
  const isSpared = doubtsOf && isLarge(wholes.length > 0 ? wholes : split.map((clauses) => clauses.join(' ')));
  const sampled = isSpared ? await readSample(texts, encoder, sparing) : undefined;
  if (!doubtsOf || !sampled) return { texts, clausesOf, vectors: held(await encoder.embed(texts, sparing.progress)) };
  const doubts = await doubtsOf(held(sampled.vectors), sampled.sample);
  return { texts, clausesOf, vectors: held(await sampled.settle(doubts)) };
}

export interface Reusable extends Embedded {
  /** Only where `vectors` are mostly estimates. */
  sparing?: {
    /** How many characters one question may have read. */
    allowance: number;
    /** Adds the clauses that these passages' vectors borrow from. */
    withSiblings(passages: readonly number[]): number[];
    /** These passages' true vectors, but for what they borrow from clauses that are not among them. */
    read(passages: readonly number[], progress?: ReportProgress): Promise<Matrix>;
  };
}

/** As `embedPassages`, for many questions. Each has doubts of its own, and none changes what the next one gets. */
export async function embedForReuse(
  wholes: readonly string[],
  split: readonly string[][],
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<Reusable> {
  const layout = layOut(wholes, split);
  const { texts, clausesOf } = layout;
  const sampled = isLarge(wholes) ? await readSample(texts, encoder, { progress }) : undefined;
  if (!sampled) return embedPassages(wholes, split, encoder, { progress });
  return {
    texts,
    clausesOf,
    vectors: inMemoryIfSmall(inContext(await sampled.read(sampled.blank), layout), MOST_HELD),
    sparing: {
      allowance: sampled.allowance,
      withSiblings: (passages) => [...new Set([...passages, ...passages.flatMap(layout.siblingsOf)])],
      read: async (passages, report) => takeRows(inContext(await sampled.read(passages, report), layout), passages),
    },
  };
}

/** The clauses of the texts that are also read whole. One clause adds nothing, and a document's are mostly asides. */
export async function splitShortTexts(texts: readonly string[], languages: readonly string[]): Promise<string[][]> {
  const split = await loadClauseSplitter(languages);
  return texts
    .map((text) => (text.length <= LONGEST_TO_SPLIT ? split(text) : []))
    .map((own) => (own.length > 1 ? own : []));
}
