import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calibrate, fitCalibration } from '../../src/ml/calibration.ts';
import { denseRow, indexOfLargest, softmax } from '../../src/ml/linear-model.ts';
import { fitLinearSvm } from '../../src/ml/linear-svm.ts';
import { createMatrix, sliceRows } from '../../src/ml/matrix.ts';
import { calibrationError } from '../../src/ml/metrics/calibration-error.ts';
import { accuracy } from '../../src/ml/metrics/scores.ts';
import { mlpLogOdds, trainMlp } from '../../src/ml/mlp.ts';
import { packMatrix, unpackMatrix } from '../../src/ml/packed-matrix.ts';
import { Random, range } from '../../src/ml/random.ts';
import { fitModel, modelReader } from '../../src/nlp/classify/model.ts';
import { FUNCTION_WORDS } from '../../src/text/stop-words.ts';
import { fixture } from '../support/files.ts';

const reference = fixture('classifiers.json');

test("the SVM finds scikit-learn's weights", () => {
  const { rows, truth, costs, weights } = reference.svm;
  const fitted = fitLinearSvm({ rows: rows.map(denseRow), width: 3 }, (row) => truth[row], costs, 1e-4);
  expect([...fitted]).toEqual(weights.map((weight) => expect.closeTo(weight, 2)));
});

test("Rocchio on TF-IDF gives the cosines that scikit-learn's rows do", () => {
  const { texts, labels, query, cosines } = reference.rocchio;
  const vector = new Float32Array(0);
  const examples = texts.map((wording, row) => ({ wording, vector, label: labels[row] }));
  const recipe = { classes: 3, stopWords: FUNCTION_WORDS, names: [], beta: 16, gamma: 4 };
  const read = modelReader(fitModel({ kind: 'rocchio-tfidf' }, examples, recipe), FUNCTION_WORDS);
  expect(read({ wording: query, vector }).scores).toEqual(cosines.map((cosine) => expect.closeTo(cosine, 5)));
});

test('calibration recovers the odds that made the answers', () => {
  const random = new Random(0);
  const scores = range(3000).map(() => range(4).map(() => random.next()));
  const truth = scores.map((row) => random.weighted(softmax(row, 6)));
  const calibration = fitCalibration(scores, truth);
  expect(calibration.sharpness).toBeCloseTo(6, 0);
  const isRight = scores.map((row, item) => indexOfLargest(row) === truth[item]);
  const confidences = scores.map((row) => calibrate(calibration, row));
  expect(calibrationError(isRight, confidences)).toBeLessThan(0.03);
});

test('a few answers that were all right do not give certainty', () => {
  const scores = range(6).map((item) => (item % 2 ? [0, 1] : [1, 0]));
  expect(calibrate(fitCalibration(scores, [0, 1, 0, 1, 0, 1]), [1, 0])).toBeLessThan(0.95);
});

test('the network learns what no line can separate, and scores a row alike in any batch', async () => {
  const random = new Random(0);
  const points = createMatrix(400, 2);
  points.data.set(points.data.map(() => 2 * random.next() - 1));
  const truth = range(400).map((row) => points.data[2 * row] * points.data[2 * row + 1] > 0);
  const options = {
    hiddenUnits: 32,
    inputDropout: 0,
    hiddenDropout: 0.1,
    learningRate: 0.02,
    batchSize: 50,
    epochs: 30,
  };
  const epochs = [];
  for await (const network of trainMlp(points, truth, options)) epochs.push(network);
  const odds = await mlpLogOdds(epochs[29], points);
  const flags = odds.map((value) => value > 0);
  expect(accuracy(truth, flags)).toBeGreaterThan(0.93);
  expect(await mlpLogOdds(epochs[29], sliceRows(points, 7, 8))).toEqual([odds[7]]);
});

test('a packed matrix comes back within a step', () => {
  fc.assert(
    fc.property(fc.float32Array({ minLength: 1, min: -100, max: 100, noNaN: true }), (data) => {
      const restored = unpackMatrix(packMatrix({ data, rows: 1, columns: data.length }));
      expect([...restored.data]).toEqual([...data].map((value) => expect.closeTo(value, 2)));
    }),
  );
});
