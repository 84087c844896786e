// Joins groups of vectors by the cosine of their sums. It keeps a table of all pairs: for a few hundred groups.
import { toLabels } from './labels.ts';
import { addScaled, dot, type Matrix, normalize, normalizeRows, rowOf } from './matrix.ts';
import { range } from './random.ts';

export interface Pairing {
  cosine: number;
  /** The total weight of each side. */
  weights: [number, number];
  /** How many groups there are before this join. */
  groups: number;
}

/** Each group's new label, after joining the closest pair that `joins` accepts until it accepts none. */
export function joinGroups(sums: Matrix, weights: readonly number[], joins: (pair: Pairing) => boolean): Int32Array {
  const [totals, sizes] = [{ ...sums, data: sums.data.slice() }, [...weights]];
  const centres = normalizeRows({ ...sums, data: sums.data.slice() });
  let [alive, labels] = [range(sums.rows), range(sums.rows)];
  const cosineOf = (a: number, b: number): number => dot(rowOf(centres, a), rowOf(centres, b));
  const cosines = alive.map((a) => Float64Array.from(alive, (b) => (a < b ? cosineOf(a, b) : 0)));
  for (;;) {
    let best: [number, number] | undefined;
    for (const a of alive) {
      for (const b of alive) {
        if (a >= b || (best && cosines[a][b] <= cosines[best[0]][best[1]])) continue;
        if (joins({ cosine: cosines[a][b], weights: [sizes[a], sizes[b]], groups: alive.length })) best = [a, b];
      }
    }
    if (!best) return toLabels(labels);
    const [kept, absorbed] = best;
    addScaled(rowOf(totals, kept), rowOf(totals, absorbed), 1);
    rowOf(centres, kept).set(normalize(rowOf(totals, kept).slice()));
    sizes[kept] += sizes[absorbed];
    alive = alive.filter((group) => group !== absorbed);
    labels = labels.map((label) => (label === absorbed ? kept : label));
    for (const other of alive) cosines[Math.min(kept, other)][Math.max(kept, other)] = cosineOf(kept, other);
  }
}
