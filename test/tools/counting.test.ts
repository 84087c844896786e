// How dates and numbers are read, when they could be read in two ways or not at all.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvFile, fileWith, folderWith } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const read = (path, args) => callTool('read_rows', { path, ...args });
const months = async (path, args = {}) =>
  Object.fromEntries(
    (await read(path, { group_by: 'when', period: 'month', ...args })).groups.map(({ value, count }) => [value, count]),
  );
const dates = (cells) => `id,when\n${cells.map((cell, id) => `${id},${cell}\n`).join('')}`;
const amounts = (delimiter, cells) =>
  fileWith('a.csv', `id${delimiter}amount\n${cells.map((cell, id) => `${id}${delimiter}"${cell}"\n`).join('')}`);

test('a stated order is obeyed, and a date that it cannot read is counted', async () => {
  const path = fileWith('a.csv', dates(['03/04/2024', '03/05/2024', '13/08/2024']));
  expect(await read(path, { group_by: 'when', period: 'month', date_order: 'mdy' })).toMatchObject({
    groups: [{ value: '2024-03', count: 2 }],
    notes: [expect.stringMatching(/^1 cell .*13\/08\/2024/)],
  });
  expect(await months(fileWith('a.csv', dates(['03.04.2024'])), { date_order: 'mdy' })).toEqual({ '2024-03': 1 });
  const { output } = await read(path, { date_order: 'mdy', out: join(folderWith(), 'b.csv') });
  expect(await months(output)).toEqual({ '2024-03': 2 });
});

test('one slip does not turn a hundred dates round', async () => {
  await expect(months(fileWith('a.csv', dates([...Array(99).fill('03/04/2024'), '13/04/2024'])))).rejects.toThrow(
    'date_order',
  );
  expect(await months(fileWith('a.csv', dates([...Array(99).fill('03/24/2024'), '03/04/2024', '13/04/2024'])))).toEqual(
    { '2024-03': 100 },
  );
});

test('each file of a glob has its own order', async () => {
  const files = { 'uk.csv': dates(['25/03/2024', '04/03/2024']), 'us.csv': dates(['03/04/2024']) };
  const path = join(folderWith(files), '*.csv');
  await expect(months(path)).rejects.toThrow(/"when" of us\.csv.*date_order/);
  expect(await months(path, { date_order: 'mdy' })).toEqual({ '2024-03': 3 });
  const shown = join(folderWith({ ...files, 'us.csv': dates(['03/04/2024', '03/25/2024']) }), '*.csv');
  const { output } = await read(shown, { where: 'when=2024-03-04', out: join(folderWith(), 'b.csv') });
  expect(await months(output)).toEqual({ '2024-03': 2 });
});

test("a file's counts are the same alone and beside any other", async () => {
  const day = fc.tuple(fc.integer({ min: 1, max: 28 }), fc.integer({ min: 1, max: 12 }));
  await fc.assert(
    fc.asyncProperty(fc.array(day, { maxLength: 8 }), fc.array(day, { maxLength: 8 }), async (british, american) => {
      const folder = folderWith({
        'uk.csv': dates([[25, 1], ...british].map(([date, month]) => `${date}/${month}/2023`)),
        'us.csv': dates([[25, 1], ...american].map(([date, month]) => `${month}/${date}/2024`)),
      });
      expect(await months(join(folder, '*.csv'))).toEqual({
        ...(await months(join(folder, 'uk.csv'))),
        ...(await months(join(folder, 'us.csv'))),
      });
    }),
    { numRuns: 20 },
  );
});

test.each([
  [',', ['1,200', '2,400', '900'], 1500],
  [';', ['1.200', '2.400', '900'], 1500],
  [';', ['1,250', '1,75'], 1.5],
  [',', ['1.250', '1.750'], 1.5],
])('separated by %s, the mean of %j is %d', async (delimiter, cells, mean) => {
  expect((await read(amounts(delimiter, cells), { mean: 'amount' })).mean).toBe(mean);
});

test('a decimal mark comes from no other column or file, and is asked for when it could be either', async () => {
  const ticked = csvFile([
    { amount: '1,200', boxes: '1,2' },
    { amount: '1,800', boxes: '2,3' },
  ]);
  expect((await read(ticked, { mean: 'amount' })).mean).toBe(1500);
  const folder = folderWith({ 'de.csv': 'id;amount\n1;1.000\n2;0,5\n', 'us.csv': 'id,amount\n1,1.000\n2,0.5\n' });
  expect((await read(join(folder, '*.csv'), { mean: 'amount' })).mean).toBe(250.5);
  const open = amounts(';', ['1.234', '1.236']);
  await expect(read(open, { mean: 'amount' })).rejects.toThrow(/1\.234 or 1234.*decimal_mark/);
  expect((await read(open, { mean: 'amount', decimal_mark: ',' })).mean).toBe(1235);
  expect((await read(amounts(';', ['1,250', '1,75']), { where: 'id=0', mean: 'amount' })).mean).toBe(1.25);
});

test("a scale's points are numbers, labelled or not, and what is not one is counted", async () => {
  const ratings = [
    '5 - Very satisfied',
    '4',
    'Agree (4)',
    '3 stars',
    '1 = Poor',
    '2',
    '4.0 out of 5 stars',
    '3',
    '3',
    'Not sure',
    '',
  ];
  const path = csvFile(ratings.map((rating, id) => ({ id, rating })));
  expect(await read(path, { where: 'rating>=4' })).toMatchObject({
    rows: 4,
    notes: [expect.stringMatching(/^1 cell .*Not sure/)],
  });
  expect((await read(path, { where: 'rating=5' })).rows).toBe(1);
  expect((await read(path, { mean: 'rating' })).mean).toBeCloseTo(29 / 9);
  const ages = csvFile(['18-24', '25 - 34 years', '5 or more'].map((age, id) => ({ id, age })));
  await expect(read(ages, { mean: 'age' })).rejects.toThrow('holds no numbers');
});

test('a filter on dates counts the cells that are none', async () => {
  const path = fileWith('a.csv', dates(['2024-03-01', 'soon', '2024-02-30', '2024-04-01']));
  expect(await read(path, { where: 'when>=2024-03' })).toMatchObject({
    rows: 2,
    notes: [expect.stringMatching(/^2 cells/)],
  });
});

test('a column that mixes both orders says so, and so do rows selected from it', async () => {
  const path = fileWith(
    'a.csv',
    dates([...Array(200).fill('25/03/2024'), ...Array(4).fill('10/31/2024'), '11/01/2024']),
  );
  await expect(months(path)).rejects.toThrow('mixes both orders');
  await expect(months((await read(path, { where: 'id!=200', sort: 'id' })).output)).rejects.toThrow(
    'mixes both orders',
  );
  expect((await read(path, { period: 'month', date_order: 'dmy' })).notes[0]).toContain('may be in the wrong month');
});

test('versions are not decimals, and an answer among several is pointed out', async () => {
  const path = csvFile(
    ['1.1', '1.10', '1.9'].map((version, row) => ({
      version,
      via: ['Email', 'Email,Post, with parcels', 'Phone'][row],
    })),
  );
  expect([
    (await read(path, { where: 'version=1.10' })).rows,
    (await read(path, { where: 'version>1.9' })).rows,
  ]).toEqual([1, 1]);
  expect(await read(path, { where: 'via=email' })).toMatchObject({
    rows: 1,
    notes: [expect.stringMatching(/^In 1 row.*~/)],
  });
  expect((await read(path, { group_by: 'via', split: 'auto' })).groups.map(({ value }) => value)).toEqual([
    'Email',
    'Phone',
    'Post, with parcels',
  ]);
});
