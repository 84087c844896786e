import { expect, test } from 'vitest';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { areaUnderCurve, macroF1, mean, pearson, spearman } from '../../src/ml/metrics/scores.ts';
import { significantChanges } from '../../src/nlp/topics/changes.ts';

test('metrics on cases worked by arithmetic', () => {
  expect(pearson([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5);
  expect(spearman([1, 2, 3, 4], [1, 10, 100, 1000])).toBeCloseTo(1);
  expect(areaUnderCurve([false, false, true, true], [0.1, 0.5, 0.5, 0.9])).toBeCloseTo(3.5 / 4);
  expect(macroF1([...'aabb'], [...'abbb'])).toBeCloseTo((2 / 3 + 4 / 5) / 2);
});

test("the interval of a coin's mean is 1.96 standard errors wide on each side", () => {
  const { interval } = bootstrap(
    Array.from({ length: 2500 }, (_, index) => index % 2),
    mean,
  );
  expect(interval[0]).toBeCloseTo(0.4804, 2);
  expect(interval[1]).toBeCloseTo(0.5196, 2);
});

test('a change of share is reported only beyond chance', () => {
  const counts = (...sizes) => new Map(sizes.entries());
  expect(significantChanges(counts(100, 100, 20), counts(210, 190, 47))).toEqual([]);
  expect(significantChanges(counts(500, 500, 20), counts(480, 480, 60))).toEqual([{ topic: 2, direction: 'grew' }]);
});
