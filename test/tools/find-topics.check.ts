import { expect, test } from 'vitest';
import { banking77 } from '../../eval/data/collections.ts';
import { dataFile } from '../../src/io/data-sets.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { readCsv } from '../support/files.ts';
import { callTool, glossa } from '../support/run.ts';

test('the main question, on ten thousand requests outside the working folder', async () => {
  const { code, stdout } = await glossa([
    'ask',
    `What do customers write about in ${await dataFile('banking77/train.csv')}?`,
  ]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(
      /^.*Read as: find the topics[\s\S]*Found \d+ topics under \d+ themes in 10,003 rows[\s\S]*\(row \d+\)[\s\S]*Annotated table/,
    ),
  ]);
});

test('intents held out of the first run come back as new topics, and an unchanged mix as no change', async () => {
  const rows = await banking77('train');
  const intents = [...new Set(rows.map(({ label }) => label))].sort();
  const heldOut = intents.filter((_, index) => index % 13 === 0);
  const half = (parity, labels) => rows.filter(({ label }, index) => index % 2 === parity && labels.includes(label));
  const known = intents.filter((intent) => !heldOut.includes(intent));
  const run = (part, like) => callTool('find_topics', { texts: part.map(({ text }) => text), like });

  const first = await run(half(0, known));
  const later = half(1, intents);
  const isNew = readCsv((await run(later, first.output)).output).map(({ topic }) => Number(topic) >= first.topic_count);
  const recall = mean(isNew.filter((_, row) => heldOut.includes(later[row].label)).map(Number));
  const precision = mean(later.filter((_, row) => isNew[row]).map(({ label }) => Number(heldOut.includes(label))));
  const unchanged = await run(half(1, known), first.output);
  expect(recall).toBeGreaterThan(0.5);
  expect(precision).toBeGreaterThan(0.7);
  expect(unchanged.changes).toEqual([]);
});
