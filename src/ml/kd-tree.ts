// Bentley, "Multidimensional binary search trees used for associative searching", 1975.
import { type Matrix, squaredDistance } from './matrix.ts';

const LEAF_SIZE = 16;

/** A box around the points order[start] up to order[end]. */
export interface KdNode {
  id: number;
  start: number;
  end: number;
  low: Float32Array;
  high: Float32Array;
  children?: [KdNode, KdNode];
}

/** Euclidean search among points of few dimensions. */
export class KdTree {
  readonly points: Matrix;
  readonly order: Int32Array;
  /** Parents come before their children; the first is the root. */
  readonly nodes: KdNode[] = [];

  constructor(points: Matrix) {
    this.points = points;
    this.order = new Int32Array(points.rows).map((_, index) => index);
    this.#build(0, points.rows);
  }

  /** The squared distance from a point to the nearest edge of a node's box. */
  gap({ low, high }: KdNode, point: number): number {
    const { data, columns } = this.points;
    let sum = 0;
    for (let axis = 0; axis < columns; axis++) {
      const value = data[point * columns + axis];
      const outside = value < low[axis] ? low[axis] - value : value > high[axis] ? value - high[axis] : 0;
      sum += outside * outside;
    }
    return sum;
  }

  /** A value for each node, folded up from its points'. */
  fold(values: ArrayLike<number>, combine: (a: number, b: number) => number): Float64Array {
    const folded = new Float64Array(this.nodes.length);
    for (const { id, start, end, children } of this.nodes.toReversed()) {
      if (children) folded[id] = combine(folded[children[0].id], folded[children[1].id]);
      else {
        folded[id] = values[this.order[start]];
        for (let at = start + 1; at < end; at++) folded[id] = combine(folded[id], values[this.order[at]]);
      }
    }
    return folded;
  }

  /** Prepares to find the marked point nearest to any of the tree's own, or -1. Boxes with none are never opened. */
  nearestMarked(marks: ArrayLike<number>): (point: number) => number {
    const hasMarked = this.fold(marks, Math.max);
    return (point) => {
      let [nearest, least] = [-1, Infinity];
      const visit = (node: KdNode, gap: number): void => {
        if (gap >= least || !hasMarked[node.id]) return;
        if (node.children) {
          this.visitNearerFirst(node.children, point, visit);
          return;
        }
        for (let at = node.start; at < node.end; at++) {
          if (!marks[this.order[at]]) continue;
          const distance = squaredDistance(this.points, point, this.points, this.order[at]);
          if (distance >= least) continue;
          least = distance;
          nearest = this.order[at];
        }
      };
      visit(this.nodes[0], 0);
      return nearest;
    };
  }

  /** The squared distance from one of the tree's points to its `k`-th nearest, itself included. */
  kthDistance(point: number, k: number): number {
    const distances = new Float64Array(k).fill(Infinity);
    const visit = (node: KdNode, gap: number): void => {
      if (gap >= distances[k - 1]) return;
      if (node.children) {
        this.visitNearerFirst(node.children, point, visit);
        return;
      }
      for (let at = node.start; at < node.end; at++) {
        const distance = squaredDistance(this.points, point, this.points, this.order[at]);
        if (distance >= distances[k - 1]) continue;
        let slot = k - 1;
        for (; slot > 0 && distances[slot - 1] > distance; slot--) distances[slot] = distances[slot - 1];
        distances[slot] = distance;
      }
    };
    visit(this.nodes[0], 0);
    return distances[k - 1];
  }

  visitNearerFirst(children: [KdNode, KdNode], point: number, visit: (node: KdNode, gap: number) => void): void {
    const leftGap = this.gap(children[0], point);
    const rightGap = this.gap(children[1], point);
    if (leftGap <= rightGap) visit(children[0], leftGap);
    visit(children[1], rightGap);
    if (leftGap > rightGap) visit(children[0], leftGap);
  }

  #build(start: number, end: number): KdNode {
    const { data, columns } = this.points;
    const low = new Float32Array(columns).fill(Infinity);
    const high = new Float32Array(columns).fill(-Infinity);
    for (let at = start; at < end; at++) {
      for (let axis = 0; axis < columns; axis++) {
        low[axis] = Math.min(low[axis], data[this.order[at] * columns + axis]);
        high[axis] = Math.max(high[axis], data[this.order[at] * columns + axis]);
      }
    }
    const node: KdNode = { id: this.nodes.length, start, end, low, high, children: undefined };
    this.nodes.push(node);
    if (end - start > LEAF_SIZE) {
      const spans = high.map((top, axis) => top - low[axis]);
      const widest = spans.indexOf(Math.max(...spans));
      this.order.subarray(start, end).sort((a, b) => data[a * columns + widest] - data[b * columns + widest] || a - b);
      const middle = (start + end) >> 1;
      node.children = [this.#build(start, middle), this.#build(middle, end)];
    }
    return node;
  }
}
