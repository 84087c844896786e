import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupedFolds, plainFolds, stratifiedFolds } from '../../src/ml/folds.ts';
import { range } from '../../src/ml/random.ts';

const forAnyLabels = (check: (labels: number[], k: number) => void): void =>
  fc.assert(fc.property(fc.array(fc.nat(6), { maxLength: 60 }), fc.integer({ min: 2, max: 7 }), check), { seed: 1 });
const ascending = (items: number[]): number[] => items.sort((a, b) => a - b);

test('every item is tested once, and never trained on in that fold', () => {
  forAnyLabels((labels, k) => {
    for (const folds of [plainFolds(labels.length, k), stratifiedFolds(labels, k), groupedFolds(labels, k)]) {
      expect(ascending(folds.flatMap((fold) => fold.test))).toEqual(range(labels.length));
      for (const fold of folds) expect(ascending([...fold.train, ...fold.test])).toEqual(range(labels.length));
    }
  });
});

test('stratified folds share out each class evenly', () => {
  forAnyLabels((labels, k) => {
    for (const label of new Set(labels)) {
      const counts = stratifiedFolds(labels, k).map((fold) => fold.test.filter((i) => labels[i] === label).length);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    }
  });
});

test('grouped folds never split a group', () => {
  forAnyLabels((groups, k) => {
    for (const fold of groupedFolds(groups, k)) {
      const tested = new Set(fold.test.map((item) => groups[item]));
      expect(fold.train.filter((item) => tested.has(groups[item]))).toEqual([]);
    }
  });
});

test('the seed decides the split', () => {
  expect(plainFolds(30, 3, 1)).toEqual(plainFolds(30, 3, 1));
  expect(plainFolds(30, 3, 1)).not.toEqual(plainFolds(30, 3, 2));
});
