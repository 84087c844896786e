// Many texts as lists of numbers, end to end in one array.

export interface Bags {
  ids: Int32Array;
  /** Where each text starts in `ids`, and where the last one ends. */
  starts: Int32Array;
}

export const bagAt = ({ ids, starts }: Bags, text: number): Int32Array => ids.subarray(starts[text], starts[text + 1]);

/** `idsOf` is asked once about each distinct piece. */
export function toBags(
  texts: readonly string[],
  piecesOf: (text: string) => readonly string[],
  idsOf: (piece: string) => number[],
): Bags {
  const known = new Map<string, number[]>();
  const starts = new Int32Array(texts.length + 1);
  let ids = new Int32Array(1 << 12);
  let end = 0;
  for (let text = 0; text < texts.length; text++) {
    for (const piece of piecesOf(texts[text])) {
      let own = known.get(piece);
      if (!own) {
        own = idsOf(piece);
        known.set(piece, own);
      }
      if (end + own.length > ids.length) {
        const full = ids;
        ids = new Int32Array(2 * (end + own.length));
        ids.set(full);
      }
      for (const id of own) ids[end++] = id;
    }
    starts[text + 1] = end;
  }
  return { ids: ids.slice(0, end), starts };
}
