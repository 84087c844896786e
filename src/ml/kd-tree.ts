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
  #gap({ low, high }: KdNode, point: number): number {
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

  /** Offers `meet` the points of each box that `skips` does not rule out, the boxes nearest to `point` first. */
  walk(
    point: number,
    skips: (node: KdNode, gap: number) => boolean,
    meet: (other: number) => void,
    node = this.nodes[0],
    gap = 0,
  ): void {
    if (skips(node, gap)) return;
    if (!node.children) {
      for (let at = node.start; at < node.end; at++) meet(this.order[at]);
      return;
    }
    const [left, right] = node.children;
    const leftGap = this.#gap(left, point);
    const rightGap = this.#gap(right, point);
    if (leftGap <= rightGap) this.walk(point, skips, meet, left, leftGap);
    this.walk(point, skips, meet, right, rightGap);
    if (leftGap > rightGap) this.walk(point, skips, meet, left, leftGap);
  }

  /** Prepares to find the marked point nearest to any of the tree's own, or -1. Boxes with none are never opened. */
  nearestMarked(marks: ArrayLike<number>): (point: number) => number {
    const hasMarked = this.fold(marks, Math.max);
    return (point) => {
      let [nearest, least] = [-1, Infinity];
      const meet = (other: number): void => {
        const distance = marks[other] ? squaredDistance(this.points, point, this.points, other) : Infinity;
        if (distance < least) [nearest, least] = [other, distance];
      };
      this.walk(point, (node, gap) => gap >= least || !hasMarked[node.id], meet);
      return nearest;
    };
  }

  /** The squared distance from one of the tree's points to its `k`-th nearest, itself included. */
  kthDistance(point: number, k: number): number {
    const distances = new Float64Array(k).fill(Infinity);
    const meet = (other: number): void => {
      const distance = squaredDistance(this.points, point, this.points, other);
      if (distance >= distances[k - 1]) return;
      let slot = k - 1;
      for (; slot > 0 && distances[slot - 1] > distance; slot--) distances[slot] = distances[slot - 1];
      distances[slot] = distance;
    };
    this.walk(point, (_, gap) => gap >= distances[k - 1], meet);
    return distances[k - 1];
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
