import { type Matrix, rowOf, sliceRows, type Vectors } from './matrix.ts';
import { GraphBuilder } from './onnx/graph.ts';
import { openSession, type Session, threadCount } from './onnx/session.ts';

/**
 * The runtime shares a product among its threads along the longer side, and sums a thin share in another order, which
 * rounds differently. With at least this much for each thread, the bits are those that one thread gives.
 */
const LEAST_SHARE = { rows: 8, columns: 512 };

const BLOCK = 4096;

const sessions = new Map<number, Promise<Session>>();

function sessionWith(threads: number): Promise<Session> {
  let session = sessions.get(threads);
  if (!session) {
    const graph = new GraphBuilder();
    const inputs = [graph.input('a', ['m', 'k']), graph.input('b', ['n', 'k'])];
    graph.output('products', graph.op('Gemm', inputs, { transB: { int: 1 } }), ['m', 'n']);
    session = openSession(graph.serialize(), threads);
    sessions.set(threads, session);
  }
  return session;
}

/** The dot product of each row of `a` with each row of `b`, on the native runtime. */
export async function dotProducts(a: Matrix, b: Matrix, threads = threadCount()): Promise<Matrix> {
  const shares = a.rows >= b.rows ? a.rows / LEAST_SHARE.rows : b.rows / LEAST_SHARE.columns;
  const data = await (await sessionWith(shares >= threads ? threads : 1)).run({
    a: { data: a.data, shape: [a.rows, a.columns] },
    b: { data: b.data, shape: [b.rows, b.columns] },
  });
  return { data, rows: a.rows, columns: b.rows };
}

/** Calls `visit` with each vector's products with the rows of `others`. `prepare` sees the vectors a block at a time. */
export async function visitProducts(
  vectors: Vectors,
  others: Matrix,
  visit: (products: Float32Array, row: number) => void,
  prepare = (block: Matrix): Matrix => block,
): Promise<void> {
  for (let start = 0; start < vectors.rows && others.rows > 0; start += BLOCK) {
    const products = await dotProducts(prepare(sliceRows(vectors, start, start + BLOCK)), others);
    for (let row = 0; row < products.rows; row++) visit(rowOf(products, row), start + row);
  }
}

export async function productsWith(vectors: Vectors, data: Float32Array): Promise<Float32Array> {
  const products = new Float32Array(vectors.rows);
  await visitProducts(vectors, { data, rows: 1, columns: data.length }, (own, row) => {
    products[row] = own[0];
  });
  return products;
}
