import { UserError } from '../io/errors.ts';
import { ignoreProgress, type ReportProgress } from '../io/progress.ts';
import { createMatrix, type Matrix, rowOf } from '../ml/matrix.ts';
import { withoutRuns } from '../text/runs.ts';
import type { VectorCache } from './vector-cache.ts';

/** Vectors are saved after each block, so an interrupted run loses little. */
const BLOCK = { texts: 4096, characters: 300_000 };

export type EncodeBlock = (texts: string[], onProgress: (fraction: number) => void) => Promise<Matrix>;

/** A vector for each text. Only the distinct texts that the cache lacks are encoded. */
export async function embedThroughCache(
  given: readonly string[],
  cache: VectorCache | undefined,
  encode: EncodeBlock,
  progress: ReportProgress = ignoreProgress,
): Promise<Matrix> {
  const texts = given.map(withoutRuns);
  const firstRowOf = new Map<string, number>();
  const firstRows = texts.map((text, row) => {
    if (!firstRowOf.has(text)) firstRowOf.set(text, row);
    return firstRowOf.get(text) ?? row;
  });
  const [distinct, rowOfDistinct] = [[...firstRowOf.keys()], [...firstRowOf.values()]];
  const isKnown = new Uint8Array(distinct.length);
  let vectors = createMatrix(0, 0);
  const keep = (index: number, vector: Float32Array): void => {
    if (vectors.rows === 0) vectors = createMatrix(texts.length, vector.length);
    if (vector.length !== vectors.columns)
      throw new UserError('unsuitable', "The encoder's vectors have changed in size. Give the new model a new name.");
    rowOf(vectors, rowOfDistinct[index]).set(vector);
    isKnown[index] = 1;
  };
  await cache?.read(distinct, keep);

  // Texts of like length sit together, which fills the equal-length batches.
  const missing = [...distinct.keys()].filter((index) => !isKnown[index]);
  missing.sort((a, b) => distinct[a].length - distinct[b].length);
  const totalCharacters = missing.reduce((sum, index) => sum + distinct[index].length + 1, 0);
  let doneCharacters = 0;
  for (let start = 0; start < missing.length; ) {
    let end = start;
    let characters = 0;
    while (end < missing.length && end - start < BLOCK.texts && characters < BLOCK.characters) {
      characters += distinct[missing[end++]].length + 1;
    }
    const block = missing.slice(start, end);
    const blockTexts = block.map((index) => distinct[index]);
    const fresh = await encode(blockTexts, (fraction) =>
      progress({ stage: 'Encoding texts', fraction: (doneCharacters + fraction * characters) / totalCharacters }),
    );
    for (const [row, index] of block.entries()) keep(index, rowOf(fresh, row));
    // A full or read-only disk costs the next run time, not this run its result.
    await cache?.write(blockTexts, fresh).catch(() => {});
    doneCharacters += characters;
    start = end;
  }

  for (const [row, first] of firstRows.entries()) if (first !== row) rowOf(vectors, row).set(rowOf(vectors, first));
  return vectors;
}
