import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { csvFile, fileWith, folderWith, readCsv, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const path = csvFile(
  [
    ['007', '30/Sep/21 17:20', 'Free', '4', 'Price; Speed', 'It is slow'],
    ['7', '01/Oct/21 9:05 AM', 'free ', '10', 'Speed', 'Too SLOW for me'],
    ['1234567890123456789', '31/Dec/21 11:59 PM', 'Paid', '', 'Price; Help (chat; mail)', 'Costs a lot'],
    ['1234567890123456788', '02/Jan/22 00:00', 'Free', '1', '', 'Fine'],
    ['9', '', '', 'n/a', 'Speed', ''],
  ].map(([id, Created, Plan, score, Gripes, Comment]) => ({
    id,
    Created,
    Plan,
    'Score (1=bad)': score,
    Gripes,
    Comment,
  })),
);
const numbers = async (args) =>
  (await callTool('read_rows', { path, ...args })).page.map(({ source_row }) => source_row);
const counts = async (args) =>
  (await callTool('read_rows', { path, ...args })).groups.map(({ value, count }) => [value, count]);
const dated = (dates) => csvFile(dates.map((when, id) => ({ id, when })));

test.each([
  ['plan=FREE', [1, 2, 4]],
  ['Plan!=free', [3, 5]],
  ['Plan=', [5]],
  ['Plan=paid|free', [1, 2, 3, 4]],
  ['Plan="paid" | "free"', [1, 2, 3, 4]],
  ['Plan!=paid|free', [5]],
  ['Plan=paid|', [3, 5]],
  ['comment~costs|fine', [3, 4]],
  ['score=1|10', [2, 4]],
  ['Created=2021-09|2022', [1, 4]],
  ['Comment!=', [1, 2, 3, 4]],
  ['comment~slow', [1, 2]],
  ['score>=4', [1, 2]],
  ['Score (1=bad)<4', [4]],
  ['id=007', [1]],
  ['id=1234567890123456789', [3]],
  ['id>1234567890123456788', [3]],
  ['Created>=2021-10', [2, 3, 4]],
  ['Created<=2021-12', [1, 2, 3]],
  ['Created>2021', [4]],
  ['Created=2021-09-30', [1]],
  ['Created=2021-Q4', [2, 3]],
])('where %s', async (filter, expected) => {
  expect(await numbers({ where: [filter] })).toEqual(expected);
});

test('a bad filter names its fault', async () => {
  await expect(numbers({ where: ['slow'] })).rejects.toThrow('no operator');
  await expect(numbers({ where: ['score>high'] })).rejects.toThrow('holds numbers');
  await expect(numbers({ where: ['c=1'] })).rejects.toThrow('could be the column');
});

test('sorts by kind, with blanks last', async () => {
  expect(await numbers({ sort: ['score desc'] })).toEqual([2, 1, 4, 3, 5]);
  expect(await numbers({ sort: ['-Created'] })).toEqual([4, 3, 2, 1, 5]);
  expect(await numbers({ sort: ['id'] })).toEqual([1, 2, 5, 4, 3]);
});

test('pages reach every row once, however many are asked for', async () => {
  const seen = [];
  for (let offset = 0; offset !== undefined; ) {
    const { page, next_offset } = await callTool('read_rows', { path: TICKETS, limit: 1000, offset });
    seen.push(...page.map(({ source_row }) => source_row));
    offset = next_offset;
  }
  expect(seen).toEqual(readCsv(TICKETS).map((_, index) => index + 1));
});

test('counts and means are of the rows that answered', async () => {
  expect(await callTool('read_rows', { path, group_by: ['plan'], mean: 'score' })).toMatchObject({
    groups: [
      { value: 'Free', count: 3, share: 0.75, mean: 5 },
      { value: 'Paid', count: 1, share: 0.25 },
    ],
    answered: 4,
    blank: 1,
  });
});

test('a cross-table is saved whole, with totals and blanks apart', async () => {
  const out = join(folderWith(), 'summary.md');
  const { totals } = await callTool('read_rows', {
    path,
    group_by: ['plan', 'created'],
    period: 'year',
    limit: 1,
    out,
  });
  expect(totals).toEqual([
    { value: '2021', count: 3, share: 0.75 },
    { value: '2022', count: 1, share: 0.25 },
  ]);
  expect(readFileSync(out, 'utf8').split('\n').toSpliced(1, 1)).toEqual([
    '| Plan | 2021 | 2021 percent | 2022 | 2022 percent | total | percent |',
    '| Free | 2 | 66.7 | 1 | 33.3 | 3 | 75 |',
    '| Paid | 1 | 100 | 0 | 0 | 1 | 25 |',
    '| Total | 3 | 75 | 1 | 25 | 4 | 100 |',
    '| (blank) |  |  |  |  | 1 |  |',
    '',
  ]);
});

test('split separates tick boxes and JSON lists', async () => {
  expect(await counts({ group_by: ['gripes'], split: ';' })).toEqual([
    ['Speed', 3],
    ['Price', 2],
    ['Help (chat; mail)', 1],
  ]);
  const issues = fileWith(
    'a.json',
    '[{"labels":[{"name":"bug"},{"name":"ui"}]},{"labels":[{"name":"bug"}]},{"labels":[]}]',
  );
  expect(await counts({ path: issues, group_by: ['labels'], split: true })).toEqual([
    ['bug', 2],
    ['ui', 1],
  ]);
});

test.each([
  ['day', ['2021-09-30', '2021-10-01', '2021-12-31', '2022-01-02']],
  ['week', ['2021-W39', '2021-W52']],
  ['month', ['2021-09', '2021-10', '2021-12', '2022-01']],
  ['quarter', ['2021-Q3', '2021-Q4', '2022-Q1']],
])('period %s', async (period, expected) => {
  expect((await counts({ period })).map(([value]) => value)).toEqual(expected);
});

test.each([
  ['2024-03-04T23:30:00-05:00', '2024-03-25 10:00:00.123Z'],
  ['3/4/2024 1:00 PM', '3/25/24'],
  ['04/03/2024', '25/03/2024 08:00'],
  ['04.03.2024', '05.03.2024'],
  ['45355', '45376.5'],
  ['March 4th, 2024', '25 Mar 2024'],
  ['2024/03/04 9:15:02 AM GMT+1', 'Mon Mar 25 10:00:00 +0000 2024'],
])('%s and %s are in March', async (...dates) => {
  expect(await counts({ path: dated(dates), group_by: ['when'], period: 'month' })).toEqual([['2024-03', 2]]);
});

test('asks when day and month cannot be told apart, and a filtered-out row can tell', async () => {
  const doubtful = { path: dated(['01/02/2024', '01/03/2024']), period: 'month' };
  await expect(counts(doubtful)).rejects.toThrow(/01\/02\/2024.*date_order/);
  expect(await counts({ ...doubtful, date_order: 'mdy' })).toEqual([['2024-01', 2]]);
  expect(await counts({ path: dated(['01/02/2024', '13/02/2024']), where: ['id=0'], period: 'month' })).toEqual([
    ['2024-02', 1],
  ]);
});

test("a decimal comma in one column explains another's points", async () => {
  const european = fileWith('a.csv', 'price;units\n1,5;1.200\n2,25;800\n');
  expect((await callTool('read_rows', { path: european, mean: 'units' })).mean).toBe(1000);
  expect((await callTool('read_rows', { path: european, mean: 'price' })).mean).toBe(1.875);
});

test("a cross-table's shares are of either side", async () => {
  const path = csvFile([
    ...Array(3).fill({ plan: 'free', mood: 'sad' }),
    { plan: 'free', mood: 'glad' },
    { plan: 'paid', mood: 'sad' },
  ]);
  const shares = async (share_of) =>
    (await callTool('read_rows', { path, group_by: ['plan', 'mood'], share_of })).groups[0].cells.map(
      ({ share }) => share,
    );
  expect([await shares(), await shares('mood')]).toEqual([
    [0.75, 0.25],
    [0.75, 1],
  ]);
  await expect(callTool('read_rows', { path, group_by: 'plan', share_of: 'mood' })).rejects.toThrow(
    /one of the columns in group_by/,
  );
});

test.each([[{ period: 'month' }], [{}]])('a wide cross-table of dates shows the latest, with %o', async (args) => {
  const path = csvFile(
    Array.from({ length: 36 }, (_, month) => ({
      plan: 'free',
      day: new Date(Date.UTC(2024, month, 15)).toISOString().slice(0, 10),
    })),
  );
  const { totals } = await callTool('read_rows', { path, group_by: ['plan', 'day'], ...args });
  expect([totals[0].value, totals.at(-1).value].map((value) => value.slice(0, 7))).toEqual(['2026-01', '2026-12']);
});

test('a page leads with the text and the columns that were asked about', async () => {
  const path = csvFile([{ id: 1, plan: 'free', region: 'north', comment: 'The parcel never came, and nobody called' }]);
  const { page } = await callTool('read_rows', { path, where: 'region=north' });
  expect(Object.keys(page[0])).toEqual(['source_row', 'comment', 'region', 'id', 'plan']);
});

test('a|b is one value in a column that holds that very text', async () => {
  const piped = csvFile(['a', 'a|b', 'b'].map((code, id) => ({ id, code })));
  expect(await numbers({ path: piped, where: ['code=a|b'] })).toEqual([2]);
  expect(await numbers({ path: piped, where: ['code=b|a'] })).toEqual([1, 3]);
});

test('a selection is given as a share of the table, and of what its earlier filters leave', async () => {
  expect((await callTool('read_rows', { path, where: ['plan=free', 'score>=4', 'score<=9'] })).among).toEqual([
    { where: [], rows: 5, share: 0.2 },
    { where: ['plan=free'], rows: 3, share: 0.3333 },
  ]);
});

test('!~ keeps just the rows that ~ does not', async () => {
  const path = csvFile([{ text: 'A Refund, please' }, { text: 'Late again' }, { text: 'All good' }]);
  const { page } = await callTool('read_rows', { path, where: ['text!~refund|late'] });
  expect(page.map(({ text }) => text)).toEqual(['All good']);
});

test('a list that pandas saved is counted by its members', async () => {
  const path = csvFile(["['Mars', 'Moon']", `['Mars', "Earth's"]`, '[]'].map((tags, id) => ({ id, tags })));
  const { groups } = await callTool('read_rows', { path, group_by: ['tags'] });
  expect(Object.fromEntries(groups.map(({ value, count }) => [value, count]))).toEqual({
    Mars: 2,
    Moon: 1,
    "Earth's": 1,
  });
});
