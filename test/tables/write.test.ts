import { linkSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from '../../src/tables/read/source.ts';
import { csvFile, fileWith, folderWith, readCsv, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const awkward = fc.constantFrom(
  '=',
  "'",
  '"',
  ',',
  ';',
  '\n',
  '\r\n',
  '\r',
  '\t',
  ' ',
  '-',
  '@',
  '+',
  '007',
  '1234567890123456789',
  'é',
  '😀',
  'a',
  '_x000A_',
  '<',
  '&',
  '\x1b',
  '01/02/2024',
);
const cell = fc.array(awkward, { maxLength: 5 }).map((parts) => parts.join(''));

test.each(['csv', 'tsv', 'jsonl', 'xlsx'])('cells come back from %s as they went in', async (extension) => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 6 }), async (rows) => {
      const folder = folderWith({ 'in.json': JSON.stringify(rows.map(([a, b]) => ({ '=a': a, b }))) });
      const { output } = await callTool('read_rows', {
        path: join(folder, 'in.json'),
        out: join(folder, `out.${extension}`),
      });
      const { table } = await readSource({ base: folder }, output);
      expect(table.columns.map(({ name }) => name)).toEqual(['=a', 'b', 'source_row']);
      expect(table.rows).toEqual(rows.map((row, index) => [...row, `${index + 1}`]));
    }),
    { numRuns: 40 },
  );
});

test('a spreadsheet would run no cell of a CSV, and numbers stay numbers', async () => {
  const { output } = await callTool('read_rows', { texts: ['=1+1', '@SUM(A1)', '-5', '+44 20', ' =x', '-1.5e3'] });
  expect(readCsv(output).map(({ text }) => text)).toEqual(["'=1+1", "'@SUM(A1)", '-5', "'+44 20", "' =x", '-1.5e3']);
});

test('JSON Lines keeps its types', async () => {
  const path = fileWith('a.jsonl', '{"id":1234567890123456789,"ok":true,"tags":["a"],"text":"=1","n":null}\n');
  const { output } = await callTool('read_rows', { path, out: join(folderWith(), 'b.jsonl') });
  expect(readFileSync(output, 'utf8')).toBe(
    '{"id":1234567890123456789,"ok":true,"tags":["a"],"text":"=1","n":null,"source_row":1}\n',
  );
});

test('source_row and the text column hold through three tools and a filter', async () => {
  const tickets = readCsv(TICKETS);
  const topics = await callTool('find_topics', {
    path: TICKETS,
    column: ['SUBJ', 'body'],
    out: join(folderWith(), 't.xlsx'),
  });
  const chats = await callTool('read_rows', {
    path: topics.output,
    where: ['channel=chat', 'topic>=0'],
    sort: ['-created'],
  });
  const found = await callTool('search_texts', { path: chats.output, query: 'broken grinder' });
  expect(found.text_columns).toEqual(['subject', 'body']);
  const rows = readCsv(found.output);
  expect(Object.keys(rows[0]).slice(6)).toEqual([
    'source_row',
    'topic',
    'topic_label',
    'topic_score',
    'theme',
    'theme_label',
    'all_topics',
    'all_topic_labels',
    'all_themes',
    'score',
  ]);
  for (const row of rows) expect(row).toMatchObject({ ...tickets[row.source_row - 1], channel: 'chat' });
  expect(found.matches.map(({ source_row }) => `${source_row}`)).toEqual(rows.map(({ source_row }) => source_row));
});

test("a rerun replaces glossa's columns and never the user's", async () => {
  const path = csvFile([{ Topic: 'mine', source_row: 'x', text: 'The parcel is late again' }]);
  const again = await callTool('find_topics', { path: (await callTool('find_topics', { path })).output });
  expect(readCsv(again.output)).toEqual([
    {
      Topic: 'mine',
      source_row: 'x',
      text: 'The parcel is late again',
      glossa_source_row: '1',
      glossa_topic: '0',
      topic_label: expect.any(String),
      topic_score: '1',
      all_topics: '0',
      all_topic_labels: expect.any(String),
    },
  ]);
});

test('an existing file is replaced only with overwrite, and an input never', async () => {
  const folder = folderWith({ 'in.csv': 'text\nhello there\n', 'old.csv': 'precious' });
  const [path, out, alias] = ['in.csv', 'old.csv', 'alias.csv'].map((name) => join(folder, name));
  linkSync(path, alias);
  await expect(callTool('read_rows', { path, out })).rejects.toThrow('--overwrite');
  await expect(callTool('read_rows', { path, out, overwrite: true })).rejects.toThrow('no argument "overwrite"');
  expect(readFileSync(out, 'utf8')).toBe('precious');
  await expect(callTool('read_rows', { path, out: alias }, { overwrite: true })).rejects.toThrow('never replaced');
  await callTool('read_rows', { path, out }, { overwrite: true });
  expect(readdirSync(folder).sort()).toEqual(['alias.csv', 'in.csv', 'old.csv', 'old.csv.glossa.json']);
});

test('a result is private, keeps its path when repeated, and is not replaced once edited', async () => {
  const run = async () => (await callTool('read_rows', { texts: ['only here'] })).output;
  const first = await run();
  expect(statSync(first).mode & 0o077).toBe(0);
  expect(await run()).toBe(first);
  writeFileSync(first, 'text,source_row\nedited,1\n');
  expect(await run()).not.toBe(first);
  expect(readFileSync(first, 'utf8')).toContain('edited');
});

test('a sidecar of version 1 opens, and a newer one is refused', async () => {
  const sidecar = {
    version: 1,
    columns: [{ name: 'b' }, { name: 'source_row', role: 'source_row', literal: true }],
    text_columns: ['b'],
    formulas_escaped: true,
  };
  const folder = folderWith({ 'a.csv': "b,source_row\n'=x,41\n", 'a.csv.glossa.json': JSON.stringify(sidecar) });
  expect((await callTool('read_rows', { path: join(folder, 'a.csv') })).page).toEqual([{ source_row: 41, b: '=x' }]);
  writeFileSync(join(folder, 'a.csv.glossa.json'), '{"version":2}');
  await expect(callTool('read_rows', { path: join(folder, 'a.csv') })).rejects.toThrow('newer glossa');
});
