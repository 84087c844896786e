import { expect, test } from 'vitest';
import { discoveryCutoff } from '../../src/ml/statistics/false-discoveries.ts';
import { fisherTest, wilsonInterval } from '../../src/ml/statistics/proportions.ts';
import { rankTester } from '../../src/ml/statistics/ranks.ts';
import { fixture } from '../support/files.ts';

const { tables, rankings, families } = fixture('statistics.json');
const expectNear = (ours, theirs) => expect(Math.abs(ours - theirs)).toBeLessThanOrEqual(1e-6 * theirs + 1e-280);

test("Fisher's test and Wilson's interval match SciPy", () => {
  for (const { a, b, both, greater, interval } of tables) {
    expectNear(fisherTest(a, b), both);
    expectNear(fisherTest(a, b, 'greater'), greater);
    expect(wilsonInterval(a)).toEqual(interval.map((bound) => expect.closeTo(bound, 4)));
  }
});

test('the Mann-Whitney test matches SciPy, with ties and far into the tail', () => {
  for (const { members, others, p } of rankings)
    expectNear(rankTester([...members, ...others])([...members.keys()]).p, p);
});

test("Benjamini and Hochberg's discoveries match SciPy", () => {
  for (const { p, found } of families) expect(p.map((value) => value <= discoveryCutoff(p))).toEqual(found);
});
