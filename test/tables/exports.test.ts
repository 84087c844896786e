// Files as survey tools, trackers, shops and APIs export them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { exportFixture, fileWith, folderWith } from '../support/files.ts';
import { glossa } from '../support/run.ts';
import { ANSWERS, cells, counts, lines, names, read, textColumns } from '../support/tables.ts';
import { ticketsAbout } from '../support/texts.ts';

describe('surveys', () => {
  test("SurveyMonkey's two header rows name the columns, and tick boxes are one list", async () => {
    const path = fileWith(
      'a.csv',
      lines(
        'Respondent ID,Renew?,Rate us,,What do you use?,,,Anything else?',
        ',Response,Staff,Price,Pool,Gym,Other (please specify),Open-Ended Response',
        '91,Yes,Good,Poor,Pool,Gym,,The showers are cold',
        '92,No,Good,Good,,Gym,Sauna,More lockers please',
        '93,Yes,Poor,Good,,,,',
      ),
    );
    expect(await names(path)).toEqual([
      'Respondent ID',
      'Renew?',
      'Rate us - Staff',
      'Rate us - Price',
      'What do you use? - Pool',
      'What do you use? - Gym',
      'What do you use? - Other (please specify)',
      'Anything else?',
    ]);
    expect(await counts(path, { group_by: 'renew' })).toEqual([
      ['Yes', 2],
      ['No', 1],
    ]);
    expect(await counts(path, { group_by: 'What do you use?' })).toEqual([
      ['Gym', 2],
      ['Other (please specify)', 1],
      ['Pool', 1],
    ]);
  });

  test.each([
    [
      'newer',
      [
        'StartDate,Q1,Q2',
        'Start Date,How satisfied are you?,What should we improve?',
        '"{""ImportId"":""startDate""}",x,y',
      ],
    ],
    ['older', ['StartDate,Q1,Q2', 'Start Date,How satisfied are you?,What should we improve?']],
    ['oldest', ['V8,Q1,Q2', 'StartDate,How satisfied are you?,What should we improve?']],
  ])("a Qualtrics question's wording names its column and is no answer: the %s form", async (_, header) => {
    const path = fileWith(
      'a.csv',
      lines(...header, ...ANSWERS.map((text, row) => `2024-03-01 10:00:00,${row % 5},${text}`)),
    );
    const { rows, text_columns, output } = await read(path, { column: 'improve', out: join(folderWith(), 'b.csv') });
    expect([rows, text_columns]).toEqual([12, ['Q2']]);
    expect((await read(output, { where: 'satisfied>=3' })).rows).toBe(4);
  });

  test('columns named Q1 and Q2 alone lose no first answer', async () => {
    const path = fileWith(
      'a.csv',
      lines('Q1,Q2', 'five,Why is it always late?', ...ANSWERS.map((text) => `3,${text}`)),
    );
    expect((await read(path)).rows).toBe(13);
  });

  test("a Google Form's prompts are its header, though they read as sentences", async () => {
    const prompts = ['went well', 'went badly', 'you would change', 'you would keep'].map(
      (end) => `Please tell us what ${end}.`,
    );
    const rows = ANSWERS.map((text) => `2024/03/04 9:15:02 AM GMT+1,${prompts.map(() => text)}`);
    expect(await names(fileWith('a.csv', lines(`Zeitstempel,${prompts}`, ...rows)))).toEqual([
      'Zeitstempel',
      ...prompts,
    ]);
  });

  test('names that repeat under a row of groups are told apart by it', async () => {
    const path = fileWith(
      'a.csv',
      lines(',Before,,After,', 'id,score,note,score,note', '1,2,a,4,b', '2,3,c,5,d', '3,1,e,4,f'),
    );
    expect(await names(path)).toEqual(['id', 'Before - score', 'Before - note', 'After - score', 'After - note']);
  });
});

test("Jira's repeated columns are one list, in its outputs too", async () => {
  const export_ = fileWith('a.csv', lines('Key,Labels,Labels', 'A-1,api,urgent', 'A-2,urgent,', 'A-3,ui,', 'A-4,,'));
  for (const path of [export_, (await read(export_, { out: join(folderWith(), 'b.xlsx') })).output]) {
    const keys = async (where) => (await read(path, { where })).page.map(({ Key }) => Key).join();
    expect(await keys('labels=urgent')).toBe('A-1,A-2');
    expect(await keys('Labels!=urgent')).toBe('A-3,A-4');
    expect(await keys('Labels=')).toBe('A-4');
    expect(await keys('Labels_2=urgent')).toBe('A-1');
    expect(await counts(path, { group_by: 'Labels' })).toEqual([
      ['urgent', 2],
      ['api', 1],
      ['ui', 1],
    ]);
  }
});

describe('the default text is what people wrote', () => {
  const LONG = ticketsAbout('billing', 12).map((text, row) => `${text} ${ANSWERS[row]}`);
  const TITLES = ANSWERS.map((text) => text.split(' ').slice(2, 7).join(' '));
  const CANNED = (row) =>
    `Hello customer ${row}, thank you for taking the time to write. We are sorry to hear this, and our team will be in touch with you very soon.`;
  const rowsOf = (make) => ANSWERS.map((_, row) => make(row));

  test.each([
    [
      'a title and its body',
      (row) => ({ title: TITLES[row], author: `Ann Lee${row}`, body: LONG[row] }),
      ['title', 'body'],
    ],
    [
      'a title whose body is empty',
      (row) => ({ Summary: TITLES[row], Description: '', Comment: LONG[row] }),
      ['Summary'],
    ],
    ['not a canned reply', (row) => ({ said: TITLES[row], answered: CANNED(row) }), ['said']],
    ["not the developer's reply", (row) => ({ content: TITLES[row], replyContent: LONG[row] }), ['content']],
    ['not a rare aside', (row) => ({ why: TITLES[row], notes: row < 2 ? LONG[row] : '' }), ['why']],
    [
      'a rare comment before a name',
      (row) => ({ name: `Ann Lee ${'ABCDEFGHIJKL'[row]}`, other: row < 2 ? LONG[row] : '' }),
      ['other'],
    ],
    [
      "not a product's title",
      (row) => ({ title: `Steel kettle with a lid ${row % 2}`, comment: LONG[row] }),
      ['comment'],
    ],
  ])('%s', async (_, make, expected) => {
    expect(await textColumns(rowsOf(make))).toEqual(expected);
  });
});

test.each(['csv', 'json', 'jsonl', 'xlsx', 'parquet', 'txt', 'csv.gz', 'docx'])(
  'an empty .%s is called empty',
  async (extension) => {
    await expect(read(fileWith(`a.${extension}`, ''))).rejects.toThrow('is empty');
  },
);

describe.each(['xlsx', 'xls', 'ods'])('an .%s workbook', (extension) => {
  const path = exportFixture(`formats.${extension}`);

  test('gives its visible sheet as Excel shows it', async () => {
    expect(await cells(path)).toEqual([
      ['north', '00501', '85%', '$1,200', '30:00:00', '09:30', '04/03/2024', 'The lift was broken'],
      ['north', '00502', '80%', '$2,400', '06:00:00', '13:00', '05/03/2024', 'Nobody answered the phone'],
      ['south', '10001', '50%', '$900', '12:00:00', '08:00', '03/04/2024', 'The café was closed'],
    ]);
  });

  test('compares what the cells hold, after a tool has written them too', async () => {
    for (const table of [path, (await read(path, { out: join(folderWith(), 'b.csv') })).output]) {
      const rowsWhere = async (where) => (await read(table, { where })).page.map(({ source_row }) => source_row);
      expect(await rowsWhere('csat>=80%')).toEqual([1]);
      expect(await rowsWhere('csat>0.79')).toEqual([1, 2]);
      expect(await rowsWhere('waited>10:00')).toEqual([1, 3]);
      expect(await rowsWhere('day=2024-03')).toEqual([1, 2]);
      expect((await read(table, { mean: 'spend' })).mean).toBe(1500);
    }
  });
});

test('a chart sheet, a stray corner and the time zone change nothing, and formulas with no value are named', async () => {
  const { stdout } = await glossa(['read-rows', exportFixture('oddities.xlsx'), '--json'], {
    env: { TZ: 'America/New_York' },
  });
  expect(JSON.parse(stdout)).toMatchObject({
    page: [1, 2].map((count) => ({ at: '2024-01-31 00:30:00', count: `${count}`, twice: '' })),
    notes: [expect.stringContaining('row 1048576'), expect.stringContaining('2 of its formulas')],
  });
});

test('a workbook keeps the 19 digits of an id', async () => {
  const parts = unzipSync(readFileSync(exportFixture('oddities.xlsx')));
  const sheet = new TextDecoder().decode(parts['xl/worksheets/sheet1.xml']);
  parts['xl/worksheets/sheet1.xml'] = strToU8(sheet.replace('<v>1</v>', '<v>1234567890123456789</v>'));
  expect((await read(fileWith('a.xlsx', zipSync(parts)))).page[0].count).toBe('1234567890123456789');
});

test("Parquet's decimals, floats, times and zones", async () => {
  expect(await cells(exportFixture('types.parquet'))).toEqual([
    ['98765432109876543211', '-0.07', '4.6', '09:30:00', '2024-01-31 23:30:00', '[0.1,2.3]'],
  ]);
});

test("a report's subtotals, totals and footnotes are not rows, and answers that only look like them are", async () => {
  const data = ['North,1,a b', 'North,2,c d', 'North Total,3,', 'South,4,e f', 'South,5,g h', 'South Total,9,'];
  const report = fileWith(
    'a.csv',
    lines('region,score,note', ...data, 'Grand Total,12,', 'Average,3,', 'Source: the CRM,,'),
  );
  expect(await read(report, { mean: 'score' })).toMatchObject({
    rows: 4,
    mean: 3,
    notes: [expect.stringContaining('4 rows of totals')],
  });
  expect(
    (await read(fileWith('a.csv', lines('verdict,score', 'Good,4', 'Poor,2', 'Average,3', 'Oil Total,2', 'Good,5'))))
      .rows,
  ).toBe(5);
});
