// The commands that CI runs must fail when a model is broken.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files.ts';
import { withChangedWeights } from '../support/package-copy.ts';

test.each([
  [
    'a pronoun ranker that has no opinion',
    'pronouns',
    (model) => model.best.pos.fill(0),
    ['pronouns', '--limit', '30'],
  ],
  [
    'a duplicate model that merges too little',
    'duplicates',
    (model) => Object.assign(model.sentences.calibration, { bias: model.sentences.calibration.bias - 1 }),
    ['duplicates', '--limit', '300'],
  ],
])('%s fails its suite', (_, name, change, args) => {
  const { status, stdout } = withChangedWeights(name, change, ['eval', ...args, '--json']);
  const failed = JSON.parse(stdout).results.filter((outcome) => outcome.status === 'failed');
  expect(status).toBe(1);
  // The floor alone would have let at least one of these by.
  expect(failed.some(({ floor, interval }) => interval[1] >= floor)).toBe(true);
});

test('every sample that CI runs has a record', () => {
  const sampled = [...readFileSync(join(ROOT, '.ci/run'), 'utf8').matchAll(/^evaluate (.+) (--limit \d+)$/gm)];
  const runs = sampled.flatMap(([, suites, limit]) => suites.split(' ').map((suite) => `${suite} ${limit}`));
  expect(runs.sort()).toEqual(Object.keys(JSON.parse(readFileSync(join(ROOT, 'eval/recorded.json'), 'utf8'))).sort());
});
