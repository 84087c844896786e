import { expect, test } from 'vitest';
import { roundShare } from '../../src/ml/round.ts';
import { percent } from '../../src/tools/shared/format.ts';

test('a rounded share gives the percentage that the exact one does', () => {
  expect(percent(roundShare(665 / 1300))).toBe('51.2%');
  for (const whole of [360, 1300, 2999, 10_003])
    for (let part = 0; part <= whole; part++) expect(percent(roundShare(part / whole))).toBe(percent(part / whole));
});

test('a share has four places unless it needs more', () => {
  expect([1 / 3, 1 / 16, 665 / 1300].map(roundShare)).toEqual([0.3333, 0.0625, 0.511538]);
});
