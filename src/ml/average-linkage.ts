// Sokal and Michener's UPGMA (1958) on cosine similarity. It keeps a table of all pairs: for a few hundred items.
import { DisjointSets } from './disjoint-sets.ts';
import { toLabels } from './labels.ts';
import { dot, type Matrix, rowOf } from './matrix.ts';
import { range } from './random.ts';

export interface Merge {
  kept: number;
  absorbed: number;
  /** The mean cosine between the two groups' items. */
  similarity: number;
}

/** Joins unit vectors, most similar groups first, until one group is left. */
export function averageLinkage(vectors: Matrix): Merge[] {
  let groups = range(vectors.rows);
  const similarities = groups.map((a) => Float64Array.from(groups, (b) => dot(rowOf(vectors, a), rowOf(vectors, b))));
  const sizes = groups.map(() => 1);
  const merges: Merge[] = [];
  while (groups.length > 1) {
    let best: Merge = { kept: 0, absorbed: 0, similarity: -Infinity };
    for (const a of groups) {
      for (const b of groups) {
        if (a < b && similarities[a][b] > best.similarity)
          best = { kept: a, absorbed: b, similarity: similarities[a][b] };
      }
    }
    const { kept, absorbed } = best;
    const share = sizes[kept] / (sizes[kept] + sizes[absorbed]);
    groups = groups.filter((group) => group !== absorbed);
    for (const other of groups) {
      similarities[kept][other] = share * similarities[kept][other] + (1 - share) * similarities[absorbed][other];
      similarities[other][kept] = similarities[kept][other];
    }
    sizes[kept] += sizes[absorbed];
    merges.push(best);
  }
  return merges;
}

/** The groups as they stood when `count` were left. */
export function cutLinkage(merges: Merge[], count: number): Int32Array {
  const items = merges.length + 1;
  const sets = new DisjointSets(items);
  for (const { kept, absorbed } of merges.slice(0, Math.max(0, items - count))) sets.join(absorbed, kept);
  return toLabels(range(items).map((item) => sets.find(item)));
}
