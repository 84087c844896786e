import { openKernels } from './kernels.ts';

/** The kernel takes this many floats at a step. */
const STEP = 16;

/** Prepares to take the dot products of many scattered pairs of these vectors, given by their places. */
export function pairProducts(vectors: readonly Float32Array[]): (a: number, b: number) => number {
  const width = STEP * Math.ceil((vectors[0]?.length ?? 0) / STEP);
  const { kernels, arrays } = openKernels({ packed: new Float32Array(vectors.length * width) });
  for (const [row, vector] of vectors.entries()) arrays.packed.set(vector, row * width);
  const [start, bytes] = [arrays.packed.byteOffset, width * Float32Array.BYTES_PER_ELEMENT];
  const { dot } = kernels;
  return (a, b) => dot(start + a * bytes, start + b * bytes, bytes);
}
