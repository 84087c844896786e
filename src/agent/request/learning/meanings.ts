// The vectors of single words and names, which come up again in every request about a file.
import type { Encoder } from '../../../encoder/encoder.ts';
import { rowOf } from '../../../ml/matrix.ts';

const MOST_KEPT = 20_000;

/** Encodes the texts, and gives a way to look them up. */
export type Meanings = (texts: readonly string[]) => Promise<(text: string) => Float32Array>;

export function meaningsFrom(encoder: Encoder): Meanings {
  let kept = new Map<string, Float32Array>();
  return async (texts) => {
    if (kept.size > MOST_KEPT) kept = new Map();
    const known = kept;
    const missing = texts.filter((text) => !known.has(text));
    const vectors = await encoder.embed(missing);
    for (const [row, text] of missing.entries()) known.set(text, rowOf(vectors, row));
    return (text) => known.get(text) ?? new Float32Array(vectors.columns);
  };
}
