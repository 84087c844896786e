// Lets an English encoder read the few texts of a file that are in other languages. A multilingual encoder reads
// those, and ridge regression, fitted on English texts that both have read, carries its vectors across.
import { dotProducts } from '../ml/dot-products.ts';
import { kernelRidge } from '../ml/kernel-ridge.ts';
import { createMatrix, type Matrix, normalizeRows, rowOf } from '../ml/matrix.ts';
import { range } from '../ml/random.ts';
import type { Encoder } from './encoder.ts';

const PENALTY = 0.3;

export interface Bridge {
  english: Encoder;
  multilingual: Encoder;
  /** English texts on the file's subjects. */
  anchors: readonly string[];
  isForeign(text: string): boolean;
}

export async function bridgedEncoder({ english, multilingual, anchors, isForeign }: Bridge): Promise<Encoder> {
  const [from, to] = [await multilingual.embed(anchors), await english.embed(anchors)];
  const solve = kernelRidge(await dotProducts(from, from), PENALTY);
  const coefficients = createMatrix(to.columns, anchors.length);
  for (const dimension of range(to.columns))
    rowOf(coefficients, dimension).set(solve(anchors.map((_, anchor) => rowOf(to, anchor)[dimension])));
  const carryAcross = async (texts: readonly string[]): Promise<Matrix> =>
    normalizeRows(await dotProducts(await dotProducts(await multilingual.embed(texts), from), coefficients));

  const { estimate } = english;
  return {
    name: english.name,
    // The table knows only English, and a blank text is left for the encoder.
    estimate: estimate && ((texts) => estimate(texts.map((text) => (isForeign(text) ? '' : text)))),
    async embed(texts, progress) {
      const vectors = await english.embed(texts, progress);
      const foreign = range(texts.length).filter((row) => isForeign(texts[row]));
      if (foreign.length === 0) return vectors;
      const carried = await carryAcross(foreign.map((row) => texts[row]));
      for (const [place, row] of foreign.entries()) rowOf(vectors, row).set(rowOf(carried, place));
      return vectors;
    },
  };
}
