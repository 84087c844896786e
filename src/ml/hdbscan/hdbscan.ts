// Campello, Moulavi and Sander, "Density-based clustering based on hierarchical density estimates", 2013.
import { DisjointSets } from '../disjoint-sets.ts';
import { NO_LABEL } from '../labels.ts';
import type { Matrix } from '../matrix.ts';
import { reachabilitySpanningTree } from './spanning-tree.ts';

/** Single linkage. Nodes below `points` are the points; merge m makes node `points + m`. */
export interface Hierarchy {
  points: number;
  merges: { left: number; right: number; density: number }[];
  sizes: Int32Array;
}

interface Cluster {
  parent: number;
  size: number;
  birthDensity: number;
  stability: number;
}

/** `minSamples` counts the point itself, as in scikit-learn. One hierarchy serves any number of cuts. */
export function buildHierarchy(points: Matrix, minSamples: number): Hierarchy {
  const sets = new DisjointSets(2 * points.rows);
  const sizes = new Int32Array(2 * points.rows).fill(1);
  const merges = reachabilitySpanningTree(points, minSamples).map(({ from, to, distance }, index) => {
    const [left, right, node] = [sets.find(from), sets.find(to), points.rows + index];
    sets.join(left, node);
    sets.join(right, node);
    sizes[node] = sizes[left] + sizes[right];
    return { left, right, density: 1 / Math.max(distance, 1e-12) };
  });
  return { points: points.rows, merges, sizes };
}

/** Walks down the hierarchy, treating a split with a side under `minSize` as points leaving the cluster. */
function condense({ points, merges, sizes }: Hierarchy, minSize: number): { clusters: Cluster[]; owners: Int32Array } {
  const clusters: Cluster[] = [{ parent: -1, size: points, birthDensity: 0, stability: 0 }];
  const owners = new Int32Array(points + merges.length);
  const hasLeft = new Uint8Array(owners.length);
  for (let node = owners.length - 1; node >= points; node--) {
    const { left, right, density } = merges[node - points];
    const cluster = clusters[owners[node]];
    const isTrueSplit = sizes[left] >= minSize && sizes[right] >= minSize;
    for (const child of [left, right]) {
      owners[child] = owners[node];
      hasLeft[child] = hasLeft[node] || sizes[child] < minSize ? 1 : 0;
      if (hasLeft[node]) continue;
      if (isTrueSplit || hasLeft[child]) cluster.stability += sizes[child] * (density - cluster.birthDensity);
      if (isTrueSplit) {
        owners[child] = clusters.length;
        clusters.push({ parent: owners[node], size: sizes[child], birthDensity: density, stability: 0 });
      }
    }
  }
  return { clusters, owners };
}

/** The most stable clusters ("excess of mass"), numbered from 0. Noise gets NO_LABEL. */
export function selectClusters(hierarchy: Hierarchy, minSize: number, maxSize = Infinity): Int32Array {
  const { clusters, owners } = condense(hierarchy, Math.max(2, minSize));
  const stabilityBelow = new Float64Array(clusters.length);
  const isKept = new Uint8Array(clusters.length);
  for (let index = clusters.length - 1; index > 0; index--) {
    const { parent, size, stability } = clusters[index];
    // An oversized cluster gives way to its children, if it has any.
    const mustSplit = size > maxSize && stabilityBelow[index] > 0;
    isKept[index] = stability >= stabilityBelow[index] && !mustSplit ? 1 : 0;
    stabilityBelow[parent] += isKept[index] ? stability : stabilityBelow[index];
  }
  const labels = new Int32Array(clusters.length).fill(NO_LABEL);
  let nextLabel = 0;
  for (let index = 1; index < clusters.length; index++) {
    const inherited = labels[clusters[index].parent];
    labels[index] = inherited === NO_LABEL && isKept[index] ? nextLabel++ : inherited;
  }
  return owners.subarray(0, hierarchy.points).map((owner) => labels[owner]);
}
