import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BagSums } from '../../src/ml/bag-sums.ts';
import { createMatrix, dot, rowOf } from '../../src/ml/matrix.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { Random, range } from '../../src/ml/random.ts';

const [FEATURES, WIDTH] = [40, 32];

function randomSums(seed) {
  const [sums, random] = [new BagSums(FEATURES, WIDTH), new Random(seed)];
  sums.table.data.set(sums.table.data.map(() => random.next() - 0.5));
  return sums;
}

test("a bag's direction, length and products are those of its rows' sum, a repeat counting for its root", () => {
  const [sums, vector] = [randomSums(1), rowOf(randomSums(2).table, 0)];
  fc.assert(
    fc.property(fc.array(fc.nat(FEATURES - 1), { maxLength: 100 }), (bag) => {
      const weightOf = (feature) => Math.sqrt(bag.filter((each) => each === feature).length);
      const sum = range(WIDTH).map((i) =>
        range(FEATURES).reduce((total, feature) => total + weightOf(feature) * rowOf(sums.table, feature)[i], 0),
      );
      const length = Math.hypot(...sum);
      expect(sums.lengthOf(bag)).toBeCloseTo(length, 3);
      expect(sums.cosinesOf(2, () => bag, 2 * bag.length)(vector)[1]).toBeCloseTo(dot(sum, vector) / (length || 1), 3);
      expect(dot(sums.directionOf(bag), sum)).toBeCloseTo(length, 3);
    }),
  );
});

test('fitting finds another table from its sums, and so places bags that it never saw', () => {
  const [truth, sums, random] = [randomSums(1), randomSums(2), new Random(3)];
  const bags = range(600).map(() => range(6).map(() => random.below(FEATURES)));
  const [seen, unseen, targets] = [bags.slice(0, 500), bags.slice(500), createMatrix(500, WIDTH)];
  for (const [row, bag] of seen.entries()) rowOf(targets, row).set(truth.directionOf(bag));
  const likeness = () => mean(unseen.map((bag) => dot(sums.directionOf(bag), truth.directionOf(bag))));
  expect(likeness()).toBeLessThan(0.2);
  sums.fit(seen, targets, { noise: 0.2, freedom: new Array(FEATURES).fill(0.5), passes: 8 });
  expect(likeness()).toBeGreaterThan(0.95);
});
