import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { LESSONS_PATH, readChoices, readShipped } from '../../src/agent/request/learning/shipped.ts';
import { readWeights } from '../../src/nlp/weights.ts';
import { ROOT } from '../support/files.ts';
import { withChangedWeights } from '../support/package-copy.ts';

const models = readdirSync(join(ROOT, 'weights')).filter((file) => file.includes('.json'));

test.each(models)('%s has its shape, and names its data', async (file) => {
  const read = file === basename(LESSONS_PATH) ? readShipped : file.endsWith('.gz') ? readChoices : readWeights;
  const { data } = await read(file.split('.')[0]);
  expect(data.length).toBeGreaterThan(0);
});

test.each([
  ['a short list', (model) => model.sentences.line.weights.pop(), 'model.sentences.line.weights'],
  ['a missing name', (model) => delete model.pairs.cover, 'model.pairs'],
  ['a null in a tree', (model) => model.sentences.trees.trees[3].fill(null, 1, 2), 'model.sentences.trees.trees.3'],
])('weights with %s are refused', (_, change, place) => {
  const { status, stderr } = withChangedWeights('duplicates', change, [
    'find-duplicates',
    '--texts',
    'It is late',
    '--texts',
    'It came late',
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`duplicates.json is damaged (at ${place})`)]);
});
