import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dotProducts } from '../../src/ml/dot-products.ts';
import { createMatrix, dot, rowOf } from '../../src/ml/matrix.ts';
import { nearestAmong, nearestWithin } from '../../src/ml/neighbours.ts';
import { pairProducts } from '../../src/ml/pair-products.ts';
import { Random, range } from '../../src/ml/random.ts';

function randomMatrix(rows, columns, draw) {
  const matrix = createMatrix(rows, columns);
  return { ...matrix, data: matrix.data.map(draw) };
}

test.each([
  [2, 1024],
  [20, 100],
  [100, 100],
  [100, 200],
  [500, 512],
  [512, 512],
  [512, 3],
  [3, 8200],
])('%i × %i dot products have the same bits on any number of threads', async (rows, columns) => {
  const random = new Random(0);
  const [a, b] = [rows, columns].map((count) => randomMatrix(count, 384, () => random.next() - 0.5));
  const bytesWith = async (threads) => Buffer.from((await dotProducts(a, b, threads)).data.buffer);
  const alone = await bytesWith(1);
  for (const threads of [2, 5, 16]) expect((await bytesWith(threads)).equals(alone)).toBe(true);
});

test('the products of scattered pairs are right at any width', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 70 }), fc.nat(), (width, seed) => {
      const random = new Random(seed);
      const matrix = randomMatrix(4, width, () => random.next() - 0.5);
      const vectors = range(4).map((row) => rowOf(matrix, row));
      const product = pairProducts(vectors);
      for (const a of range(4))
        for (const b of range(4)) expect(product(a, b)).toBeCloseTo(dot(vectors[a], vectors[b]), 5);
    }),
  );
});

test('of equally near rows the earlier comes first, within a tile and across tiles', async () => {
  const sizes = fc.oneof(fc.integer({ min: 2, max: 40 }), fc.integer({ min: 505, max: 530 }));
  await fc.assert(
    fc.asyncProperty(sizes, fc.integer({ min: 1, max: 9 }), fc.nat(), async (rows, k, seed) => {
      const random = new Random(seed);
      // Small whole numbers make exact products, and many ties.
      const matrix = randomMatrix(rows, 3, () => random.below(21) - 10);
      const [within, among] = [await nearestWithin(matrix, k), await nearestAmong(matrix, matrix, k)];
      const found = ({ indexes, k }, row) => [...indexes.subarray(row * k, (row + 1) * k)];
      for (const row of [0, random.below(rows), rows - 1]) {
        const products = range(rows).map((other) => dot(rowOf(matrix, row), rowOf(matrix, other)));
        const ranked = range(rows).sort((a, b) => products[b] - products[a]);
        expect(found(among, row)).toEqual(ranked.slice(0, k));
        expect(found(within, row)).toEqual(ranked.filter((other) => other !== row).slice(0, k));
      }
    }),
    { numRuns: 40 },
  );
});
