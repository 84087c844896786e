// Many texts as lists of numbers, end to end in one array.
import { FNV_START, fnvStep } from './fnv.ts';

export interface Bags {
  ids: Int32Array;
  /** Where each text starts in `ids`, and where the last one ends. */
  starts: Int32Array;
}

export const bagAt = ({ ids, starts }: Bags, text: number): Int32Array => ids.subarray(starts[text], starts[text + 1]);

const SPACE = 32;
/** Hashes this small are plain integers to the engine, which a map finds fastest. */
const HASH_MASK = 0x3fffffff;

interface Chunk {
  text: string;
  ids: number[];
  /** Another with the same hash. */
  next?: Chunk;
}

/**
 * Each text's ids, after the `opening` ones. A blank text has none. No piece may hold a space, since texts are read a
 * chunk at a time, from one space to the next. `idsOf` is asked once about each distinct piece.
 */
export function toBags(
  texts: readonly string[],
  piecesOf: (chunk: string) => readonly string[],
  idsOf: (piece: string) => number[],
  opening: readonly number[] = [],
): Bags {
  const [pieces, chunks] = [new Map<string, number[]>(), new Map<number, Chunk>()];
  const idsOfPiece = (piece: string): number[] => pieces.get(piece) ?? pieces.set(piece, idsOf(piece)).get(piece) ?? [];
  // Chunks are known by their hash, since making a string of each would be most of the cost.
  function idsBetween(text: string, start: number, end: number, hash: number): number[] {
    const first = chunks.get(hash);
    for (let chunk = first; chunk; chunk = chunk.next)
      if (chunk.text.length === end - start && text.startsWith(chunk.text, start)) return chunk.ids;
    const chunk: Chunk = { text: text.slice(start, end), ids: [], next: first };
    for (const piece of piecesOf(chunk.text)) for (const id of idsOfPiece(piece)) chunk.ids.push(id);
    chunks.set(hash, chunk);
    return chunk.ids;
  }

  const starts = new Int32Array(texts.length + 1);
  let ids = new Int32Array(1 << 12);
  let count = 0;
  function append(own: readonly number[]): void {
    if (count + own.length > ids.length) {
      const full = ids;
      ids = new Int32Array(2 * (count + own.length));
      ids.set(full);
    }
    for (let at = 0; at < own.length; at++) ids[count++] = own[at];
  }
  for (let row = 0; row < texts.length; row++) {
    const text = texts[row];
    if (text !== '') append(opening);
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      let hash = FNV_START;
      for (; end < text.length && text.charCodeAt(end) !== SPACE; end++) hash = fnvStep(hash, text.charCodeAt(end));
      append(idsBetween(text, start, end, hash & HASH_MASK));
    }
    starts[row + 1] = count;
  }
  return { ids: ids.slice(0, count), starts };
}
