import { afterEach, expect, test, vi } from 'vitest';
import { describeProgress, throttleProgress } from '../../src/io/progress.ts';

afterEach(() => vi.useRealTimers());

test('a long stage says how long it has left, at its own pace', () => {
  vi.useFakeTimers();
  const lines = [];
  const report = throttleProgress((progress) => lines.push(describeProgress(progress)));
  for (const [seconds, stage, fraction] of [
    [0, 'Reading', 0],
    [1, 'Reading', 0.01],
    [9, 'Reading', 0.05],
    [170, 'Reading', 0.9],
    [20, 'Reading', 1],
    [60, 'Reading', 0.25],
    [4, 'Reading', 0.75],
    [1, 'Sorting', 0.5],
  ]) {
    vi.advanceTimersByTime(1000 * seconds);
    report({ stage, fraction });
  }
  expect(lines).toEqual([
    'Reading: 0%',
    'Reading: 1%',
    'Reading: 5%, about 3 min left',
    'Reading: 90%, about 20 s left',
    'Reading: 100%',
    'Reading: 25%',
    'Reading: 75%, about 2 s left',
    'Sorting: 50%',
  ]);
});
