import fc from 'fast-check';
import { expect, test } from 'vitest';
import { averageLinkage, cutLinkage } from '../../src/ml/average-linkage.ts';
import { buildHierarchy, selectClusters } from '../../src/ml/hdbscan/hdbscan.ts';
import { reachabilitySpanningTree } from '../../src/ml/hdbscan/spanning-tree.ts';
import { kMeans } from '../../src/ml/k-means.ts';
import { KdTree } from '../../src/ml/kd-tree.ts';
import { createMatrix, dot, normalizeRows, rowOf, squaredDistance } from '../../src/ml/matrix.ts';
import { adjustedMutualInformation } from '../../src/ml/metrics/mutual-information.ts';
import { silhouetteScorer } from '../../src/ml/metrics/silhouette.ts';
import { nearestAmong, nearestWithin } from '../../src/ml/neighbours.ts';
import { Random, range } from '../../src/ml/random.ts';
import { umap } from '../../src/ml/umap/umap.ts';
import { fixture } from '../support/files.ts';

const reference = fixture('clusterings.json');
const matrixOf = (rows) => ({ data: Float32Array.from(rows.flat()), rows: rows.length, columns: rows[0].length });
const points = matrixOf(reference.points);
const directions = normalizeRows(matrixOf(reference.points));
const gridPoints = fc.array(fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 2, maxLength: 2 }), {
  minLength: 2,
  maxLength: 60,
  size: 'max',
});

test.each(reference.hdbscan)(
  "HDBSCAN gives scikit-learn's labels at size $minSize, samples $minSamples",
  ({ minSize, minSamples, labels }) => {
    const ours = [...selectClusters(buildHierarchy(points, minSamples), minSize)];
    // A point that two equally long edges could join to either side may differ.
    const theirsFor = (label) => labels[ours.indexOf(label, ours.indexOf(label) + Number(label >= 0))];
    expect(
      ours.filter((label, point) => (label < 0 ? -1 : theirsFor(label)) !== labels[point]).length,
    ).toBeLessThanOrEqual(2);
    expect(new Set(ours).size).toBe(new Set(labels).size);
  },
);

test("the spanning tree weighs what Prim's does, ties and repeats included", () => {
  fc.assert(
    fc.property(gridPoints, fc.integer({ min: 1, max: 5 }), (rows, samples) => {
      const matrix = matrixOf(rows);
      const distance = (a, b) => Math.sqrt(squaredDistance(matrix, a, matrix, b));
      const cores = rows.map(
        (_, a) => rows.map((_, b) => distance(a, b)).sort((x, y) => x - y)[Math.min(samples, rows.length) - 1],
      );
      const reach = new Map(rows.map((_, point) => [point, point === 0 ? 0 : Infinity]));
      let total = 0;
      while (reach.size > 0) {
        const [next, length] = [...reach].reduce((a, b) => (b[1] < a[1] ? b : a));
        total += length;
        reach.delete(next);
        for (const [other, known] of reach)
          reach.set(other, Math.min(known, Math.max(distance(next, other), cores[next], cores[other])));
      }
      expect(reachabilitySpanningTree(matrix, samples).reduce((sum, edge) => sum + edge.distance, 0)).toBeCloseTo(
        total,
        6,
      );
    }),
  );
});

/** Venna and Kaski, 2001: how few of a point's neighbours in the layout were strangers before. */
function trustworthiness(original, layout, k) {
  const n = original.rows;
  const byDistance = (matrix, point) =>
    range(n)
      .filter((other) => other !== point)
      .sort((a, b) => squaredDistance(matrix, point, matrix, a) - squaredDistance(matrix, point, matrix, b));
  const penalties = range(n).flatMap((point) => {
    const before = byDistance(original, point);
    return byDistance(layout, point)
      .slice(0, k)
      .map((other) => Math.max(0, before.indexOf(other) + 1 - k));
  });
  return 1 - (2 * penalties.reduce((a, b) => a + b)) / (n * k * (2 * n - 3 * k - 1));
}

test("UMAP is as trustworthy as umap-learn's, and repeatable", async () => {
  const neighbours = await nearestWithin(directions, 14);
  const layout = umap(neighbours, { dimensions: 2, epochs: 500 });
  expect(trustworthiness(directions, layout, 10)).toBeGreaterThan(reference.umapTrustworthiness - 0.01);
  expect(umap(neighbours, { dimensions: 2, epochs: 500 })).toEqual(layout);
});

test('UMAP places a few points, or many copies of them, within bounds', async () => {
  await fc.assert(
    fc.asyncProperty(gridPoints, fc.constantFrom(2, 5), async (rows, dimensions) => {
      const neighbours = await nearestWithin(normalizeRows(matrixOf(rows)), 14);
      const layout = umap(neighbours, { dimensions, epochs: 50 });
      expect(layout.rows).toBe(rows.length);
      expect(Math.max(...layout.data.map(Math.abs))).toBeLessThan(1000);
    }),
    { numRuns: 30 },
  );
});

test('neighbours across several tiles are the true ones', async () => {
  const random = new Random(1);
  const vectors = createMatrix(2300, 8);
  vectors.data = vectors.data.map(() => random.next() - 0.5);
  normalizeRows(vectors);
  const [within, among] = [await nearestWithin(vectors, 4), await nearestAmong(vectors, vectors, 5)];
  for (const row of [0, 511, 512, 2299]) {
    const nearest = range(2300).sort(
      (a, b) => dot(rowOf(vectors, row), rowOf(vectors, b)) - dot(rowOf(vectors, row), rowOf(vectors, a)),
    );
    expect([...within.indexes.subarray(4 * row, 4 * row + 4)]).toEqual(nearest.slice(1, 5));
    expect([...among.indexes.subarray(5 * row, 5 * row + 5)]).toEqual(nearest.slice(0, 5));
  }
});

test('the nearest marked point is as near as any', () => {
  fc.assert(
    fc.property(gridPoints, fc.integer({ min: 1, max: 40 }), (rows, every) => {
      const matrix = matrixOf(rows);
      const marked = range(rows.length).filter((point) => point % every === 0);
      const nearest = new KdTree(matrix).nearestMarked(rows.map((_, point) => Number(marked.includes(point))));
      for (const point of rows.keys()) {
        const distanceTo = (other) => squaredDistance(matrix, point, matrix, other);
        expect(marked).toContain(nearest(point));
        expect(distanceTo(nearest(point))).toBe(Math.min(...marked.map(distanceTo)));
      }
    }),
  );
});

test('k-means always gives k clusters', () => {
  fc.assert(
    fc.property(gridPoints, fc.nat(), (rows, seed) => {
      const k = 1 + (seed % rows.length);
      expect(new Set(kMeans(matrixOf(rows), k, new Random(seed))).size).toBe(k);
    }),
  );
});

test("linkage, silhouette and adjusted mutual information are scikit-learn's", () => {
  expect(adjustedMutualInformation([...cutLinkage(averageLinkage(directions), 7)], reference.averageLinkage)).toBe(1);
  expect(silhouetteScorer(points)(Int32Array.from(reference.averageLinkage))).toBeCloseTo(
    reference.silhouetteOfLinkage,
    5,
  );
  expect(adjustedMutualInformation(reference.averageLinkage, reference.hdbscan[0].labels)).toBeCloseTo(
    reference.amiOfLinkageAndFirstRun,
    8,
  );
});
