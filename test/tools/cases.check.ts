// The small inputs with known right values that lie beside the public data sets.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const caseFile = (name) => join(process.env.GLOSSA_DATA, '..', 'cases', name);
const onCase = (tool, name, args) => callTool(tool, { path: caseFile(name), ...args });
const predictionsOf = ({ output }) => readCsv(output).map(({ truth, predicted_label }) => [truth, predicted_label]);

test.each([
  ['several-subjects.csv', [20, 15, 15]],
  ['mixed-language.csv', [14, 14, 14]],
])('%s has three topics, which are its subjects', async (name, mentions) => {
  const result = await onCase('find_topics', name, { column: 'text' });
  expect(result.topics.map((topic) => topic.mentions)).toEqual(mentions);
  const rows = readCsv(result.output);
  const subjectOf = new Map(rows.filter(({ truth }) => !truth.includes(';')).map(({ topic, truth }) => [topic, truth]));
  for (const { all_topics, truth } of rows)
    expect(
      all_topics
        .split(';')
        .map((topic) => subjectOf.get(topic))
        .sort(),
    ).toEqual(truth.split(';').sort());
});

test('rows that fit no label get "other", or none', async () => {
  const labels = ['delivery', 'billing', 'login'];
  const { classifier } = await onCase('train_classifier', 'three-classes.csv', { label_column: 'label' });
  for (const [args, none] of [
    [{ labels: [...labels, 'other'] }, 'other'],
    [{ labels }, ''],
    [{ classifier }, ''],
  ]) {
    for (const [truth, given] of predictionsOf(
      await onCase('classify_texts', 'none-of-these.csv', { column: 'text', ...args }),
    ))
      expect(given).toBe(truth === 'other' ? none : truth);
  }
});

test.each([
  ['gh-labels.json', 'labels'],
  ['multi-label.csv', 'tags'],
])('%s has three labels', async (name, label_column) => {
  const { classes } = await onCase('train_classifier', name, { label_column });
  expect(classes.map(({ label }) => label).sort()).toEqual(['billing', 'delivery', 'login']);
});

test.each(['emoji.csv', 'templated.csv'])('the rows of %s are not duplicates', async (name) => {
  expect((await onCase('find_duplicates', name)).group_count).toBe(0);
});
