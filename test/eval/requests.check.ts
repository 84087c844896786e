import { expect, test } from 'vitest';
import { glossa } from '../support/run.ts';

// The whole suite takes several minutes. This sample has no record, so it is held to the suite's own bounds.
test('a sample of untidy work is read as well as the bounds ask', { timeout: 600_000 }, async () => {
  const { code, stdout } = await glossa(['eval', 'requests', '--limit', '10', '--json']);
  const { results } = JSON.parse(stdout);
  expect([code, results.filter(({ status }) => status === 'failed')]).toEqual([0, []]);
  expect(results.find(({ metric }) => metric === 'turns right with no question').value).toBeGreaterThanOrEqual(0.9);
});
