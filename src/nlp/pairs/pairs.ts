import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { dot, rowOf } from '../../ml/matrix.ts';
import { findDifferences } from './differences.ts';
import type { ReadPair } from './features.ts';
import type { Reading } from './reading.ts';

export interface TextPair {
  a: string;
  b: string;
}

/** Readings and vectors are held for this many pairs at a time. */
const BLOCK = 10_000;

export const squeeze = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Texts with one key differ only in case, spacing and the marks that end a clause. */
export function sameTextKey(text: string): string {
  const plain = text.normalize('NFC').toLowerCase().replace(/[’‘]/g, "'");
  return squeeze(plain.replace(/(?<![.,;:!?])[.,;:!?]+(?=\s|$)|[。，！？"“”]/g, ' ')) || squeeze(plain);
}

export const readPair = (a: Reading, b: Reading): ReadPair => ({ a, b, differences: findDifferences(a, b) });

/** The lesser text first, so that not even rounding depends on the order in which a pair was given. */
export const inOrder = (pair: ReadPair): ReadPair => (pair.a.text <= pair.b.text ? pair : readPair(pair.b, pair.a));

export interface EmbeddedPair {
  cosine: number;
  vectors: [Float32Array, Float32Array];
}

export const embeddedPair = (a: Float32Array, b: Float32Array): EmbeddedPair => ({
  cosine: dot(a, b),
  vectors: [a, b],
});

export async function embedPairs(
  pairs: readonly TextPair[],
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<EmbeddedPair[]> {
  const vectors = await encoder.embed(
    pairs.flatMap(({ a, b }) => [a, b]),
    progress,
  );
  return pairs.map((_, index) => embeddedPair(rowOf(vectors, 2 * index), rowOf(vectors, 2 * index + 1)));
}

export async function inBlocks<Item, Result>(
  items: readonly Item[],
  progress: ReportProgress,
  work: (block: Item[], progress: ReportProgress) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += BLOCK) {
    const block = items.slice(start, start + BLOCK);
    const report: ReportProgress = ({ fraction }) =>
      progress({ stage: 'Comparing texts', fraction: (start + fraction * block.length) / items.length });
    results.push(...(await work(block, report)));
    if (items.length > BLOCK) report({ stage: '', fraction: 1 });
  }
  return results;
}
