import { expect, test } from 'vitest';
import { csvFile, folderWith, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';

test('describes a file', async () => {
  const result = await callTool('inspect_file', { path: TICKETS });
  expect(result).toMatchObject({ rows: 360, text_columns: ['subject', 'body'], language: 'English' });
  expect(result.columns.map(({ name, kind }) => `${name}: ${kind}`)).toEqual([
    'id: id',
    'created: date',
    'channel: category',
    'rating: number',
    'subject: text',
    'body: text',
  ]);
});

test("lists a folder's data files", async () => {
  const folder = folderWith({
    'a.csv': 'x',
    'deep/b.xlsx': 'xy',
    'c.png': '',
    '.secret.csv': '',
    'a.csv.glossa.json': '',
  });
  expect((await callTool('inspect_file', { path: folder })).files).toEqual([
    { path: 'a.csv', bytes: 1 },
    { path: 'deep/b.xlsx', bytes: 2 },
  ]);
});

test('with two columns of like text, it says so and other tools ask', async () => {
  const path = csvFile([{ likes: 'The beans are always fresh', dislikes: 'The parcel is always late' }]);
  expect((await callTool('inspect_file', { path })).text_columns).toEqual([]);
  await expect(callTool('find_topics', { path })).rejects.toThrow('"likes", "dislikes"');
});
