import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/eval/judge.ts';
import { runSuite } from '../../src/eval/run.ts';

const score = (value, extra = {}) => ({
  method: 'best',
  metric: 'accuracy',
  value,
  interval: [value - 0.17, value + 0.17],
  size: 30,
  ...extra,
});
const status = (...args) => judge(...args).status;

test('on a sample, a coin fails against the record, though its interval reaches the floor', () => {
  expect(status(score(0.5, { floor: 0.64 }), true, 0.633)).toBe('failed');
  expect(status(score(0.633, { floor: 0.64 }), true, 0.633)).toBe('passed');
});

test('with no record, a sample under its floor never passes', () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 0.639, noNaN: true }), (value) => {
      expect(status(score(value, { floor: 0.64 }), true)).toBe(value + 0.17 < 0.64 ? 'failed' : 'measured');
    }),
  );
});

test('a rate of errors drifts upwards, and one row either way is not drift', () => {
  expect([0.2, 0.133, 0].map((value) => status(score(value, { lowerIsBetter: true }), true, 0.1))).toEqual([
    'failed',
    'passed',
    'passed',
  ]);
});

test('where all must pass, a sample with one failure fails', () => {
  expect(status(score(29 / 30, { floor: 1 }), true)).toBe('failed');
});

test('a known shortfall is missed, not passed, and fails if it grows', () => {
  expect([0.95, 0.94, 0.92].map((value) => status(score(value, { floor: 0.95, heldTo: 0.93 }), false))).toEqual([
    'passed',
    'missed',
    'failed',
  ]);
});

test('a recorded score that can no longer be taken fails', async () => {
  const suite = { name: 's', cases: [{ name: 'data', run: async () => [] }] };
  const outcomes = await runSuite(suite, { limit: 5, records: { 'data | best | precision': 1 }, progress: () => {} });
  expect(outcomes).toMatchObject([{ metric: 'precision', status: 'failed' }]);
});

test('a sample with a floor of its own is held to that, whatever the shortfall on all the rows', () => {
  const bounds = { floor: 0.95, heldTo: 0.93, sampledFloor: 0.6 };
  expect([0.7, 0.3].map((value) => status(score(value, bounds), true))).toEqual(['passed', 'failed']);
});
