import { dotProducts } from './dot-products.ts';
import { type Kernels, openKernels } from './kernels.ts';
import { type Matrix, rowOf, sliceRows, type Vectors } from './matrix.ts';

/** Products are taken a tile at a time, so memory does not grow with the square of the rows. */
const TILE = 512;

/** For each query, its `k` nearest rows, nearest first; of equally near rows, the earlier. */
export interface Neighbours {
  k: number;
  indexes: Int32Array;
  similarities: Float32Array;
}

export function emptyNeighbours(queries: number, k: number): Neighbours {
  return { k, indexes: new Int32Array(queries * k), similarities: new Float32Array(queries * k).fill(-Infinity) };
}

/** Takes a row among a query's neighbours if it is nearer than the farthest. Gives the farthest's similarity. */
export function offer(
  { k, indexes, similarities }: Neighbours,
  query: number,
  row: number,
  similarity: number,
): number {
  const last = (query + 1) * k - 1;
  if (similarity > similarities[last]) {
    let slot = last;
    for (; slot > query * k && similarities[slot - 1] < similarity; slot--) {
      similarities[slot] = similarities[slot - 1];
      indexes[slot] = indexes[slot - 1];
    }
    similarities[slot] = similarity;
    indexes[slot] = row;
  }
  return similarities[last];
}

let scanner: { kernels: Kernels; arrays: Record<'products' | 'bars', Float32Array> } | undefined;

/** Offers a tile's columns to its rows, and if `isMutual`, its rows to its columns. A kernel skips the hopeless ones. */
function offerTile(best: Neighbours, tile: Matrix, top: number, left: number, isMutual: boolean): void {
  scanner ??= openKernels({ products: new Float32Array(TILE), bars: new Float32Array(TILE) });
  const { nextAbove } = scanner.kernels;
  const { products, bars } = scanner.arrays;
  const [productsAt, barsAt] = [products.byteOffset, bars.byteOffset];
  const { rows, columns } = tile;
  const farthest = (query: number): number => best.similarities[(query + 1) * best.k - 1];
  for (let column = 0; column < columns; column++) bars[column] = isMutual ? farthest(left + column) : Infinity;
  for (let row = 0; row < rows; row++) {
    products.set(rowOf(tile, row));
    let bar = farthest(top + row);
    let column = nextAbove(productsAt, barsAt, bar, 0, columns);
    while (column < columns) {
      bar = offer(best, top + row, left + column, products[column]);
      if (isMutual) bars[column] = offer(best, left + column, top + row, products[column]);
      column = nextAbove(productsAt, barsAt, bar, column + 1, columns);
    }
  }
}

/** Exact neighbours by dot product, which for unit vectors is the cosine. */
export async function nearestAmong(queries: Vectors, candidates: Matrix, k: number): Promise<Neighbours> {
  const best = emptyNeighbours(queries.rows, Math.min(k, candidates.rows));
  for (let top = 0; top < queries.rows; top += TILE) {
    const asking = sliceRows(queries, top, top + TILE);
    for (let left = 0; left < candidates.rows; left += TILE) {
      const tile = await dotProducts(asking, sliceRows(candidates, left, left + TILE));
      offerTile(best, tile, top, left, false);
    }
  }
  return best;
}

/** Each row's nearest other rows. Every product is taken once and serves both its rows. */
export async function nearestWithin(vectors: Matrix, k: number): Promise<Neighbours> {
  const best = emptyNeighbours(vectors.rows, Math.max(0, Math.min(k, vectors.rows - 1)));
  if (best.k === 0) return best;
  for (let top = 0; top < vectors.rows; top += TILE) {
    for (let left = top; left < vectors.rows; left += TILE) {
      const tile = await dotProducts(sliceRows(vectors, top, top + TILE), sliceRows(vectors, left, left + TILE));
      if (left === top) for (let row = 0; row < tile.rows; row++) tile.data[row * tile.columns + row] = -Infinity;
      offerTile(best, tile, top, left, left !== top);
    }
  }
  return best;
}
