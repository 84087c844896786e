import { type Matrix, sliceRows } from './matrix.ts';
import { GraphBuilder } from './onnx/graph.ts';
import { openSession, type Session } from './onnx/session.ts';

/** Products are taken a tile at a time, so memory does not grow with the square of the rows. */
const TILE = 1024;

/** For each query, its `k` nearest rows, nearest first; of equally near rows, the earlier. */
export interface Neighbours {
  k: number;
  indexes: Int32Array;
  similarities: Float32Array;
}

let productSession: Promise<Session> | undefined;

function openProductSession(): Promise<Session> {
  const graph = new GraphBuilder();
  const inputs = [graph.input('a', ['m', 'k']), graph.input('b', ['n', 'k'])];
  graph.output('products', graph.op('Gemm', inputs, { transB: { int: 1 } }), ['m', 'n']);
  return openSession(graph.serialize());
}

/** The dot product of each row of `a` with each row of `b`, on the native runtime. */
export async function dotProducts(a: Matrix, b: Matrix): Promise<Matrix> {
  productSession ??= openProductSession();
  const data = await (await productSession).run({
    a: { data: a.data, shape: [a.rows, a.columns] },
    b: { data: b.data, shape: [b.rows, b.columns] },
  });
  return { data, rows: a.rows, columns: b.rows };
}

function emptyNeighbours(queries: number, k: number): Neighbours {
  return { k, indexes: new Int32Array(queries * k), similarities: new Float32Array(queries * k).fill(-Infinity) };
}

function insert({ k, indexes, similarities }: Neighbours, query: number, index: number, similarity: number): number {
  let slot = (query + 1) * k - 1;
  for (; slot > query * k && similarities[slot - 1] < similarity; slot--) {
    similarities[slot] = similarities[slot - 1];
    indexes[slot] = indexes[slot - 1];
  }
  similarities[slot] = similarity;
  indexes[slot] = index;
  return similarities[(query + 1) * k - 1];
}

/** Offers a tile's columns to its rows. `worst` holds each query's k-th best so far. */
function offerColumns(best: Neighbours, worst: Float32Array, tile: Matrix, top: number, left: number): void {
  const { data, rows, columns } = tile;
  for (let row = 0; row < rows; row++) {
    let bar = worst[top + row];
    for (let column = 0, at = row * columns; column < columns; column++, at++) {
      if (data[at] > bar) bar = insert(best, top + row, left + column, data[at]);
    }
    worst[top + row] = bar;
  }
}

function offerRows(best: Neighbours, worst: Float32Array, tile: Matrix, top: number, left: number): void {
  const { data, rows, columns } = tile;
  for (let row = 0; row < rows; row++) {
    for (let query = left, at = row * columns; query < left + columns; query++, at++) {
      if (data[at] > worst[query]) worst[query] = insert(best, query, top + row, data[at]);
    }
  }
}

/** Exact neighbours by dot product, which for unit vectors is the cosine. */
export async function nearestAmong(queries: Matrix, candidates: Matrix, k: number): Promise<Neighbours> {
  const best = emptyNeighbours(queries.rows, Math.min(k, candidates.rows));
  const worst = new Float32Array(queries.rows).fill(-Infinity);
  for (let top = 0; top < queries.rows; top += TILE) {
    for (let left = 0; left < candidates.rows; left += TILE) {
      const tile = await dotProducts(sliceRows(queries, top, top + TILE), sliceRows(candidates, left, left + TILE));
      offerColumns(best, worst, tile, top, left);
    }
  }
  return best;
}

/** Each row's nearest other rows. Every product is taken once and serves both its rows. */
export async function nearestWithin(vectors: Matrix, k: number): Promise<Neighbours> {
  const best = emptyNeighbours(vectors.rows, Math.max(0, Math.min(k, vectors.rows - 1)));
  if (best.k === 0) return best;
  const worst = new Float32Array(vectors.rows).fill(-Infinity);
  for (let top = 0; top < vectors.rows; top += TILE) {
    for (let left = top; left < vectors.rows; left += TILE) {
      const tile = await dotProducts(sliceRows(vectors, top, top + TILE), sliceRows(vectors, left, left + TILE));
      if (left === top) for (let row = 0; row < tile.rows; row++) tile.data[row * tile.columns + row] = -Infinity;
      else offerRows(best, worst, tile, top, left);
      offerColumns(best, worst, tile, top, left);
    }
  }
  return best;
}
