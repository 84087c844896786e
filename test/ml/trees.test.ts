import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitAdaBoost, predictAdaBoost } from '../../src/ml/trees/adaboost.ts';
import { fitBoostedTrees, predictBoostedTrees } from '../../src/ml/trees/boosting.ts';
import { fixture } from '../support/files.ts';

const { rows, targets, ...expected } = fixture('trees.json');
const close = (values) => values.map((value) => expect.closeTo(value, 3));
const boosted = (options, labels = targets, data = rows) => {
  const model = fitBoostedTrees(data, labels, { loss: 'squared', ...options });
  return data.map((row) => predictBoostedTrees(model, row));
};
const XGBOOST = { rounds: 20, maxDepth: 3, learningRate: 0.3, lambda: 2, minChildWeight: 3 };

describe('agrees with the reference', () => {
  test("scikit-learn's regression tree", () => {
    expect(boosted({ rounds: 1, maxDepth: 4, learningRate: 1 })).toEqual(close(expected.tree));
  });

  test("scikit-learn's AdaBoost.R2", () => {
    // The seventh tree has two equal splits, between which scikit-learn chooses at random.
    const model = fitAdaBoost(rows, targets, { rounds: 6, maxDepth: 2 });
    expect(rows.map((row) => predictAdaBoost(model, row))).toEqual(close(expected.adaBoost));
  });

  test("scikit-learn's gradient boosting, on dense rows and on sparse", () => {
    const sparse = rows.map((row) => ({
      indexes: [...row.keys()].filter((at) => row[at]),
      values: row.filter(Boolean),
    }));
    for (const data of [rows, sparse]) {
      expect(boosted({ rounds: 30, maxDepth: 3, learningRate: 0.1 }, targets, data)).toEqual(
        close(expected.gradientBoosting),
      );
    }
  });

  test('XGBoost, under squared and logistic loss', () => {
    expect(boosted(XGBOOST)).toEqual(close(expected.xgboostSquared));
    const labels = targets.map((target) => Number(target > 0));
    expect(boosted({ ...XGBOOST, loss: 'logistic' }, labels)).toEqual(close(expected.xgboostLogistic));
  });
});

test('a monotone feature never lowers the prediction, even with coarse bins', () => {
  const model = fitBoostedTrees(rows, targets, { ...XGBOOST, loss: 'squared', monotone: [1], maxBins: 16 });
  const predict = (row, value) => predictBoostedTrees(model, [value, ...row.slice(1)]);
  const value = fc.double({ min: -5, max: 5, noNaN: true });
  fc.assert(
    fc.property(
      fc.constantFrom(...rows),
      value,
      value,
      (row, a, b) => predict(row, Math.min(a, b)) <= predict(row, Math.max(a, b)),
    ),
  );
  expect(predict(rows[0], 1)).toBeGreaterThan(predict(rows[0], -1));
});

test('a constant target is predicted as it is', () => {
  expect(
    predictAdaBoost(
      fitAdaBoost(
        rows,
        rows.map(() => 2),
        { rounds: 5, maxDepth: 2 },
      ),
      rows[0],
    ),
  ).toBe(2);
});
