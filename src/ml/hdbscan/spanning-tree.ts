import { DisjointSets } from '../disjoint-sets.ts';
import { type KdNode, KdTree } from '../kd-tree.ts';
import { type Matrix, squaredDistance } from '../matrix.ts';

export interface Edge {
  from: number;
  to: number;
  distance: number;
}

const MIXED = -1;

/**
 * The minimum spanning tree under mutual reachability distance, shortest edge first. Borůvka's algorithm:
 * each round joins every component to its nearest other, and a k-d tree skips the boxes that cannot hold that.
 */
export function reachabilitySpanningTree(points: Matrix, minSamples: number): Edge[] {
  const tree = new KdTree(points);
  const k = Math.min(minSamples, points.rows);
  const cores = new Float64Array(points.rows).map((_, point) => tree.kthDistance(point, k));
  const lowestCore = tree.fold(cores, Math.min);
  const sets = new DisjointSets(points.rows);
  const edges: Edge[] = [];

  while (edges.length < points.rows - 1) {
    const components = new Int32Array(points.rows).map((_, point) => sets.find(point));
    const nodeComponents = tree.fold(components, (a, b) => (a === b ? a : MIXED));
    const shortest = new Map<number, Edge>();
    for (const point of tree.order) {
      const component = components[point];
      const best = shortest.get(component) ?? { from: point, to: point, distance: Infinity };
      shortest.set(component, best);
      const skips = (node: KdNode, gap: number): boolean =>
        nodeComponents[node.id] === component || Math.max(gap, cores[point], lowestCore[node.id]) >= best.distance;
      tree.walk(point, skips, (other) => {
        if (components[other] === component) return;
        const distance = Math.max(squaredDistance(points, point, points, other), cores[point], cores[other]);
        if (distance < best.distance) Object.assign(best, { from: point, to: other, distance });
      });
    }
    for (const { from, to, distance } of shortest.values()) {
      if (sets.join(from, to)) edges.push({ from, to, distance: Math.sqrt(distance) });
    }
  }
  return edges.sort((a, b) => a.distance - b.distance);
}
