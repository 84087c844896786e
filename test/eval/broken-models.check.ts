// The commands that CI runs must fail when a model is broken.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordsPath } from '../../src/eval/records.ts';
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
    (model) => Object.assign(model.pairs, { bias: model.pairs.bias - 0.4 }),
    ['duplicates', '--limit', '300'],
  ],
])('%s fails its suite', (_, name, change, args) => {
  const { status, stdout } = withChangedWeights(name, change, ['eval', ...args, '--json']);
  const failed = JSON.parse(stdout).results.filter((outcome) => outcome.status === 'failed');
  expect(status).toBe(1);
  // The floor alone would have let at least one of these by.
  expect(failed.some(({ floor, interval }) => interval[1] >= floor)).toBe(true);
});

test('every sample that CI runs has a record, for this kind of machine and the others', () => {
  const sampled = [...readFileSync(join(ROOT, '.ci/run'), 'utf8').matchAll(/^evaluate (.+) (--limit \d+)$/gm)];
  const runs = sampled.flatMap(([, suites, limit]) => suites.split(' ').map((suite) => `${suite} ${limit}`));
  const folder = join(ROOT, 'eval/recorded');
  const paths = readdirSync(folder).map((file) => join(folder, file));
  expect(paths).toContain(recordsPath());
  for (const path of paths) expect(Object.keys(JSON.parse(readFileSync(path, 'utf8'))).sort()).toEqual(runs.sort());
});
