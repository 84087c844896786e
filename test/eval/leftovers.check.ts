import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { glossa } from '../support/run.ts';

test("the classify suite leaves nothing among the user's classifiers", async () => {
  const { stdout } = await glossa(['eval', 'classify', '--limit', '100', '--json']);
  expect(JSON.parse(stdout).results).toContainEqual(expect.objectContaining({ data: 'banking77', metric: 'accuracy' }));
  expect(readdirSync(join(process.env.GLOSSA_HOME, 'classifiers'))).toEqual([]);
});
