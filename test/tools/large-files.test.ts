// Files large enough that the encoder reads only part of them.
import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import { Random } from '../../src/ml/random.ts';
import { SearchIndex } from '../../src/nlp/search/search.ts';
import { allSynsets } from '../../src/text/wordnet/wordnet.ts';
import { csvFile, fileWith, folderWith, readCsv } from '../support/files.ts';
import { callTool, glossa } from '../support/run.ts';
import { FEEDBACK } from '../support/texts.ts';

const sentences = [...new Set([...allSynsets()].flatMap(({ examples }) => examples))].filter(
  ({ length }) => length > 40 && length < 90,
);
const REWORDED = ['How do I reset the password of my account?', 'How can I reset my account password?'];
const GERMAN = 'Mein Hund wurde gestern beim Tierarzt geimpft und ist jetzt müde';
const texts = [
  ...new Random(0).sample(sentences.length, 7000).map((at) => sentences[at]),
  ...Object.values(FEEDBACK).flat(),
  ...REWORDED,
];
const fileOf = (own) => csvFile(own.map((text) => ({ text })));
const [path, shuffled] = [fileOf(texts), fileOf(new Random(1).shuffle([...texts]))];

/** Runs a command, by default with nothing cached. Gives its table, and how many texts the encoder read. */
async function inCommand(args, env = {}, home = folderWith()) {
  const { stdout, stderr } = await glossa([...args, '--json'], { env: { GLOSSA_HOME: home, ...env } });
  expect(stdout, stderr).toContain('"output"');
  const counts = readdirSync(join(home, 'cache', 'vectors')).map((name) => Number(name.split('-')[1]));
  return { rows: readCsv(JSON.parse(stdout).output), read: counts.reduce((a, b) => a + b) };
}

/** The table from a call in this process, whose cache fills up. */
const tableOf = async (tool, args) => readCsv((await callTool(tool, args)).output);
const byText = (rows, column) => Object.fromEntries(rows.map((row) => [row.text, row[column]]));

describe('against reading every row', () => {
  const home = folderWith();
  const readingAll = async (args) => (await inCommand(args, { GLOSSA_READ_ALL: '1' }, home)).rows;

  test('a search reads a shortlist, and finds the same best rows', async () => {
    const query = 'my order has not been delivered';
    const { rows, read } = await inCommand(['search-texts', path, '--query', query]);
    expect(read).toBeLessThan(500);
    const best = (table) => table.slice(0, 5).map(({ text }) => text);
    expect(best(rows)).toEqual(best(await readingAll(['search-texts', path, '--query', query])));
    expect(byText(await tableOf('search_texts', { path: shuffled, query }), 'score')).toEqual(byText(rows, 'score'));
  });

  test('a count of a subject has nearly the same rows', async () => {
    const args = { query: 'money and debts', all: true };
    const [spared, all] = [
      await tableOf('search_texts', { path, ...args }),
      await readingAll(['search-texts', path, '--query', args.query, '--all']),
    ];
    const both = spared.filter(({ text }) => text in byText(all, 'score'));
    expect(all.length).toBeGreaterThan(30);
    expect((2 * both.length) / (spared.length + all.length)).toBeGreaterThan(0.95);
  });

  test('duplicates reads the rows that have a candidate, and merges the same ones', async () => {
    const { rows, read } = await inCommand(['find-duplicates', path]);
    const merged = (table) => table.filter((row) => row.duplicate_of).map(({ text }) => text);
    expect(read).toBeLessThan(texts.length / 2);
    expect(merged(rows)).toContain(REWORDED[1]);
    expect(merged(rows)).toEqual(merged(await readingAll(['find-duplicates', path])));
  });
});

test.each([
  ['find_topics', {}, [], 'all_topic_labels'],
  ['classify_texts', { labels: ['money', 'war'] }, ['--labels', 'money', '--labels', 'war'], 'all_labels'],
])('%s gives the same whatever the order, the threads and the cache', async (tool, args, flags, column) => {
  const { rows } = await inCommand([tool.replace('_', '-'), path, ...flags], { GLOSSA_THREADS: '1' });
  expect(new Set(rows.map((row) => row[column])).size).toBeGreaterThan(2);
  expect(byText(await tableOf(tool, { path: shuffled, ...args }), column)).toEqual(byText(rows, column));
});

test('a text that a thousand rows repeat takes one place on a shortlist', async () => {
  const rows = [...texts, ...new Array(1000).fill('The dog bit the man')];
  const index = await SearchIndex.build(
    { raw: rows, cleaned: rows, language: 'en' },
    await loadEncoder(DEFAULT_ENCODER),
  );
  const { fused } = await index.score('a man bit a dog', 10);
  expect(new Set(rows.filter((_, row) => fused[row] > -Infinity)).size).toBeGreaterThanOrEqual(60);
});

test('a row in another language, of which the table knows nothing, is still found', async () => {
  const rows = await tableOf('search_texts', {
    path: fileOf([...texts, GERMAN]),
    query: 'vaccinating a dog at the vet',
  });
  expect(rows.map(({ text }) => text)).toContain(GERMAN);
});

test('a file that changes between calls is read again, even if its size and date do not', async () => {
  const contentWith = (last) => `${[...texts, last].join('\n')}\n`;
  const file = fileWith('lines.txt', contentWith('The zebra escaped from the circus'));
  const best = async () =>
    (await callTool('search_texts', { path: file, query: 'escaped from the circus' })).matches[0].text;
  expect([await best(), await best()]).toEqual(new Array(2).fill('The zebra escaped from the circus'));
  const { atime, mtime } = statSync(file);
  writeFileSync(file, contentWith('The tiger escaped from the circus'));
  utimesSync(file, atime, mtime);
  expect(await best()).toBe('The tiger escaped from the circus');
});

test("one call's notes and filters do not reach the next", async () => {
  const file = csvFile(texts.map((text, row) => ({ text, remark: texts.at(-row), side: row % 2 ? 'odd' : 'even' })));
  const inspected = await callTool('inspect_file', { path: file });
  await callTool('search_texts', { path: file, column: ['text'], query: 'qqqq zzzz', where: ['side=odd'] });
  await callTool('read_rows', { path: file, sort: ['text'] });
  expect(await callTool('inspect_file', { path: file })).toEqual(inspected);
});

test('a count of a subject is the same after another as it is alone', async () => {
  await tableOf('search_texts', { path, query: 'animals', all: true });
  const after = await tableOf('search_texts', { path, query: 'illness', all: true });
  const { rows: alone } = await inCommand(['search-texts', shuffled, '--query', 'illness', '--all']);
  expect(alone.length).toBeGreaterThan(10);
  expect(byText(after, 'score')).toEqual(byText(alone, 'score'));
});
