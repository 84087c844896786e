import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { csvFile, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const EXAMPLES = {
  billing: [
    'I was charged twice',
    'Please refund my payment',
    'The invoice total is wrong',
    'Why this extra fee on my bill?',
    'My card was charged the wrong amount',
    'I need a refund for the overcharge',
  ],
  delivery: [
    'My parcel never arrived',
    'The courier lost the package',
    'Delivery is a week late',
    'Tracking says my parcel is stuck',
    'The package went to the wrong address',
    'When will my order be delivered?',
  ],
  login: [
    'I forgot my password',
    'I cannot sign in',
    'My account is locked',
    'The password reset link expired',
    'Login says invalid username',
    'The sign in code is rejected',
  ],
};
const LABELLED = Object.entries(EXAMPLES).flatMap(([team, messages]) => messages.map((message) => ({ message, team })));
const UNLABELLED = ['You billed me too much', 'The shipment has not turned up', 'It will not accept my password'];
const ROWS = [...LABELLED, ...UNLABELLED.map((message) => ({ message, team: '' }))];

const train = (args, rows = ROWS, settings = {}) =>
  callTool('train_classifier', { path: csvFile(rows), column: 'message', label_column: 'team', ...args }, settings);
const savedPath = (name) => join(process.env.GLOSSA_HOME, 'classifiers', `${name}.json`);
const labelsOf = ({ output }) => readCsv(output).map((row) => row.predicted_label);

describe('a trained classifier', () => {
  let trained: Awaited<ReturnType<typeof train>>;
  beforeAll(async () => {
    trained = await train({ name: 'teams' });
  });

  test('reports on the labelled rows only', () => {
    expect(trained).toMatchObject({ labelled_rows: 18, skipped: { unlabelled: 3 }, beats_baseline: true });
    expect(Object.keys(trained.models_tried).sort()).toEqual(['rocchio-encoder', 'rocchio-tfidf', 'svm']);
    expect(trained.classes.find(({ label }) => label === 'login').terms).toContain('password');
  });

  test('fills in the rest, from the column that it was trained on', async () => {
    const rows = ROWS.map((row) => ({
      ...row,
      body: 'A longer text about nothing at all, which would be the evident column.',
    }));
    const result = await callTool('classify_texts', { path: csvFile(rows), classifier: 'Teams' });
    expect(result.text_columns).toEqual(['message']);
    expect(labelsOf(result).slice(-3)).toEqual(['billing', 'delivery', 'login']);
    expect(result.markdown).toMatch(/right on [\d.]+% of 18 held-out rows/);
  });

  test('is unsure of a text unlike every class', async () => {
    const confidence = async (text) =>
      (await callTool('classify_texts', { texts: [text], classifier: 'teams' })).confidence;
    expect(await confidence('Volcanoes on Io erupt sulphur')).toBeLessThan(0.2);
    expect(await confidence('My parcel is late')).toBeGreaterThan(0.8);
  });

  test('is private, the same for any row order, and replaced only with overwrite', async () => {
    const original = readFileSync(savedPath('teams'), 'utf8');
    if (process.platform !== 'win32') expect(statSync(savedPath('teams')).mode & 0o777).toBe(0o600);
    await train({ name: 'teams' }, ROWS.toReversed());
    await expect(train({ name: 'TEAMS' }, ROWS.slice(1))).rejects.toThrow(/already saved.*--overwrite/);
    expect(readFileSync(savedPath('teams'), 'utf8')).toBe(original);
    await train({ name: 'teams' }, ROWS.slice(1), { overwrite: true });
    expect(readFileSync(savedPath('teams'), 'utf8')).not.toBe(original);
  });

  test('is refused when damaged, newer, or of another encoder', async () => {
    const saved = JSON.parse(readFileSync(savedPath('teams'), 'utf8'));
    const use = (changes) => {
      writeFileSync(savedPath('changed'), JSON.stringify({ ...saved, ...changes }));
      return callTool('classify_texts', { texts: ['hello'], classifier: 'changed' });
    };
    await expect(use({ version: 2 })).rejects.toThrow(/newer glossa/);
    await expect(use({ labels: ['a', 'b'] })).rejects.toThrow(/damaged/);
    const probe = { ...saved.encoder.probe, data: Buffer.alloc(4 * 384).toString('base64') };
    await expect(use({ encoder: { ...saved.encoder, probe } })).rejects.toThrow(/has changed/);
    await expect(callTool('classify_texts', { texts: ['hello'], classifier: 'nonesuch' })).rejects.toThrow(/"teams"/);
  });
});

test('unnamed classifiers do not replace each other', async () => {
  const [first, second] = [await train({ method: 'classic' }), await train({ method: 'classic', gamma: 0 })];
  expect(first).toMatchObject({ classifier: 'rows-team', model: 'rocchio-tfidf' });
  expect(second.classifier).toMatch(/^rows-team-\w{8}$/);
  const result = await callTool('classify_texts', { texts: ['refund my invoice', 'zebra'], classifier: 'rows-team' });
  expect(result.predictions).toMatchObject([{ predicted_label: 'billing' }, { confidence: 0 }]);
});

test('says so when the labels cannot be learnt, however often each text is repeated', async () => {
  const noise = LABELLED.map((row, index) => ({ ...row, team: index % 2 ? 'odd' : 'even' }));
  const result = await train({}, [...noise, ...noise, ...noise]);
  expect(result.beats_baseline).toBe(false);
  expect(result.markdown).toMatch(/does not beat|not clearly better/);
});

test('labels that differ only in case are one class', async () => {
  const result = await train({ method: 'classic' }, [...ROWS, { message: 'Refund please', team: ' Billing' }]);
  expect(result.classes[0]).toMatchObject({ label: 'billing', rows: 7 });
});

test.each([
  [{ name: '../escape' }, ROWS, /cannot name a classifier/],
  [{}, ROWS.slice(0, 6), /only the label "billing"/],
  [{}, ROWS.map((row, team) => ({ ...row, team })), /No two rows share a label/],
  [{ label_column: 'message' }, ROWS, /both the label and the text/],
])('training refuses %o', async (args, rows, message) => {
  await expect(train(args, rows)).rejects.toThrow(message);
});

test('classifies from label names alone', async () => {
  const texts = [...UNLABELLED, '', 'Volcanoes on Io erupt sulphur'];
  const result = await callTool('classify_texts', { texts, labels: ['login', 'billing', 'delivery'] });
  expect(labelsOf(result).slice(0, 4)).toEqual(['billing', 'delivery', 'login', '']);
  expect(result.predictions.at(-1).confidence).toBeLessThan(0.3);
  await expect(callTool('classify_texts', { texts, labels: ['one'] })).rejects.toThrow(/two or more/);
});
