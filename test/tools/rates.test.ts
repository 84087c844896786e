import { appendFileSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/ml/random.ts';
import { csvFile, folderWith } from '../support/files.ts';
import { callTool } from '../support/run.ts';

/** The north has more rows about error E4012, and the south a higher rate of them. The south's all come late. */
const rows = [
  ...range(400).map((row) => ({ region: 'north', isAbout: row % 10 === 0, month: 1 + (row % 7) })),
  ...range(60).map((row) => ({ region: 'south', isAbout: row < 30, month: row < 30 ? 7 : 1 + (row % 6) })),
].map(({ region, isAbout, month }, row) => ({
  region,
  plan: row % 4 === 0 ? 'paid' : 'free',
  date: `2026-0${month}-${10 + (row % 17)}`,
  text: isAbout ? 'The till shows E4012 when I pay' : 'The shop was tidy and the queue was short',
}));
const search = async (path, args) =>
  (await callTool('search_texts', { path, query: 'E4012', all: true, ...args })).output;
const ratesOf = ({ groups }) => groups.map(({ value, count, out_of }) => [value, count, out_of]);

test("a count of a search's rows gives each group's size", async () => {
  const path = await search(csvFile(rows));
  expect(ratesOf(await callTool('read_rows', { path, group_by: ['region'] }))).toEqual([
    ['north', 40, 400],
    ['south', 30, 60],
  ]);
  expect(ratesOf(await callTool('read_rows', { path, group_by: ['region'], where: ['plan=paid'] }))).toEqual([
    ['north', 20, 100],
    ['south', 8, 15],
  ]);
});

test('a count of filtered rows gives it too, and a count of all the rows needs none', async () => {
  const path = csvFile(rows);
  expect(ratesOf(await callTool('read_rows', { path, group_by: ['region'], where: ['plan=paid'] }))).toEqual([
    ['north', 100, 400],
    ['south', 15, 60],
  ]);
  expect(ratesOf(await callTool('read_rows', { path, group_by: ['region'] }))[0]).toEqual(['north', 400, undefined]);
});

test('mentions are compared as shares of the rows that were searched', async () => {
  const path = await search(csvFile(rows));
  const byRegion = await callTool('compare_groups', { path, of: 'mentions', by: 'region' });
  expect(byRegion.findings).toMatchObject([{ group: 'south', kind: 'more', share: 0.5, other_share: 0.1 }]);
  expect(byRegion.overview.rows).toEqual([
    ['north', '400', '40 (10%)'],
    ['south', '60', '30 (50%)'],
  ]);
  expect((await callTool('compare_groups', { path, of: 'mentions' })).findings[0].kind).toMatch(/rising|spike/);
  const inNorth = await search(csvFile(rows), { where: ['region=north'] });
  expect(await callTool('compare_groups', { path: inNorth, of: 'mentions' })).toMatchObject({
    compared: 400,
    findings: [],
  });
});

test('no rate is given from a ranking, or from a file that has changed since the search', async () => {
  const file = csvFile(rows);
  const [all, best] = [await search(file), await search(file, { all: false })];
  appendFileSync(file, '\nsouth,free,2026-07-01,Fine');
  for (const path of [all, best]) {
    expect(ratesOf(await callTool('read_rows', { path, group_by: ['region'] }))[0][2]).toBeUndefined();
    await expect(callTool('compare_groups', { path, of: 'mentions' })).rejects.toThrow('search_texts with all');
  }
});

test('a comparison with no finding still gives the figures', async () => {
  const result = await callTool('compare_groups', { path: csvFile(rows), of: 'plan', by: 'region' });
  expect(result.findings).toEqual([]);
  expect(result.overview).toEqual({
    columns: ['Group', 'Rows', 'free', 'paid'],
    rows: [
      ['north', '400', '300 (75%)', '100 (25%)'],
      ['south', '60', '45 (75%)', '15 (25%)'],
    ],
  });
});

test("a search's rows that were filtered and saved again are set against rows filtered alike", async () => {
  const found = await search(csvFile(rows), { where: ['date<2026-08-01'] });
  const out = join(folderWith(), 'paid.csv');
  await callTool('read_rows', { path: found, where: ['plan=paid'], out });
  expect(ratesOf(await callTool('read_rows', { path: out, group_by: ['region'] }))).toEqual([
    ['north', 20, 100],
    ['south', 8, 15],
  ]);
  expect((await callTool('compare_groups', { path: out, of: 'mentions', by: 'region' })).compared).toBe(115);
  expect(isAbsolute(JSON.parse(readFileSync(`${out}.glossa.json`, 'utf8')).picked.searched)).toBe(false);
});
