import { expect, test } from 'vitest';
import { closeNeighbours } from '../../src/ml/cell-neighbours.ts';
import { createMatrix, normalizeRows } from '../../src/ml/matrix.ts';
import { Random, range } from '../../src/ml/random.ts';

test('finds close twins without comparing every pair', async () => {
  const random = new Random(0);
  const vectors = createMatrix(3000, 64);
  const half = vectors.data.length / 2;
  for (let at = 0; at < half; at++) {
    vectors.data[at] = random.next() - 0.5;
    vectors.data[half + at] = vectors.data[at] + 0.5 * (random.next() - 0.5);
  }
  const { k, indexes } = await closeNeighbours(normalizeRows(vectors), 3, 0);
  const found = range(3000).filter((row) => indexes[row * k] === (row + 1500) % 3000);
  expect(found.length).toBeGreaterThan(0.99 * 3000);
  expect(range(3000).some((row) => indexes.subarray(row * k, (row + 1) * k).includes(row))).toBe(false);
});
