import { expect, test } from 'vitest';
import { fitLogistic, fitPlatt, probability, sigmoid } from '../../src/ml/logistic.ts';
import { createMatrix, rowOf } from '../../src/ml/matrix.ts';
import { Random, range } from '../../src/ml/random.ts';

const random = new Random(0);
const features = createMatrix(4000, 2);
features.data.set(features.data.map((_, at) => (at % 2 === 0 ? 4 * random.next() - 2 : 100 * random.next())));
const rows = range(features.rows).map((row) => rowOf(features, row));
const truth = rows.map(([a, b]) => random.next() < sigmoid(1.5 * a - 0.04 * b + 1));

test('recovers the model that made the data', () => {
  const { weights, bias } = fitLogistic(features, truth, { standardize: true });
  expect(weights[0]).toBeCloseTo(1.5, 0);
  expect(weights[1]).toBeCloseTo(-0.04, 2);
  expect(bias).toBeCloseTo(1, 0);
});

test('stops where the weighted, penalised loss is flat', () => {
  const sampleWeights = rows.map((_, row) => 1 + (row % 3));
  const model = fitLogistic(features, truth, { penalty: 500, sampleWeights, tolerance: 1e-9 });
  const errors = rows.map((values, row) => sampleWeights[row] * (probability(model, values) - Number(truth[row])));
  expect(errors.reduce((sum, error) => sum + error)).toBeCloseTo(0, 2);
  for (const column of [0, 1]) {
    const slope = errors.reduce((sum, error, row) => sum + error * rows[row][column], 0);
    expect(slope + 500 * model.weights[column]).toBeCloseTo(0, 1);
  }
});

test('Platt scaling stays short of certainty on a few separable scores', () => {
  const model = fitPlatt([-1, -1, 1, 1], [false, false, true, true]);
  expect(probability(model, [1])).toBeCloseTo(0.75, 3);
  expect(probability(model, [-1])).toBeCloseTo(0.25, 3);
});
