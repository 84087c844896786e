import { Random } from '../ml/random.ts';

/** Sorting a large file would take longer than what is done with its sample, so it is first thinned to about this. */
const MOST_SORTED = 20_000;

/** FNV-1a, without its weak low bits. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 8;
}

/** Up to `size` distinct texts, which are the same whatever order the texts come in. */
export function sampleOfTexts(texts: readonly string[], size: number): string[] {
  const distinct = [...new Set(texts)];
  const oneIn = Math.ceil(distinct.length / MOST_SORTED);
  const sorted = (oneIn > 1 ? distinct.filter((text) => hashOf(text) % oneIn === 0) : distinct).sort();
  return new Random(0).sample(sorted.length, size).map((index) => sorted[index]);
}
