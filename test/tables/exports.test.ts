// Files as survey tools, trackers, shops and APIs export them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { csvFile, exportFixture, fileWith, folderWith } from '../support/files.ts';
import { callTool, glossa } from '../support/run.ts';
import { FRENCH, ticketsAbout } from '../support/texts.ts';

const read = (path, args = {}) => callTool('read_rows', { path, ...args });
const cells = async (path, args?) => (await read(path, args)).page.map(({ source_row, ...row }) => Object.values(row));
const names = async (path) => Object.keys((await read(path)).page[0]).slice(1);
const counts = async (path, args) => (await read(path, args)).groups.map(({ value, count }) => [value, count]);
const textColumns = async (rows) => (await callTool('inspect_file', { path: csvFile(rows) })).text_columns;
const lines = (...rows) => `${rows.join('\n')}\n`;
const ANSWERS = ticketsAbout('delivery', 12).map((text) => text.replace(/[^\w.'?]+/g, ' '));

describe('encodings', () => {
  const table = (texts) => lines('id,comment', ...texts.map((text, id) => `${id},"${text}"`));

  test.each([
    ['Windows-1252', FRENCH],
    ['Windows-1252', ['Très bien']],
    ['Windows-1250', ['Przesyłka się spóźnia, są złe wieści', 'Proszę o zwrot pieniędzy, zamówienie było uszkodzone']],
    ['Windows-1251', [...ANSWERS, 'Посылка так и не пришла, верните деньги']],
    ['Shift_JIS', ['注文した商品がまだ届きません', '請求書の金額が違います']],
    ['GB18030', ['快递太慢了，包裹还没有到', '我想申请退款，东西是坏的']],
    ['EUC-KR', ['배송이 너무 늦습니다', '환불을 받고 싶습니다']],
    ['UTF-16LE', ANSWERS],
  ])('%s is read and named', async (encoding, texts) => {
    const { page, notes } = await read(fileWith('a.csv', iconv.encode(table(texts), encoding)), { limit: 20 });
    expect(page.map(({ comment }) => comment)).toEqual(texts);
    expect(notes.join().toLowerCase()).toContain(encoding.toLowerCase());
  });

  test('one bad byte spoils only itself, wherever it is, and its line is named', async () => {
    for (const line of [2, 3, 4]) {
      const rows = ['id,comment', '1,Café – don’t', '2,Посылка', '3,fine', '4,ok then'].map((row) =>
        Buffer.from(`${row}\n`),
      );
      rows.splice(line - 1, 0, Buffer.from('9,caf\xe9 au lait\n', 'latin1'));
      const { page, notes } = await read(fileWith('a.csv', Buffer.concat(rows)));
      expect(page.map(({ comment }) => comment)).toEqual(expect.arrayContaining(['Café – don’t', 'Посылка']));
      expect(notes).toEqual([expect.stringContaining(`in line ${line}.`)]);
    }
  });

  test('a stated encoding is obeyed, by the next tool too', async () => {
    const path = fileWith('a.csv', iconv.encode(table(['Größe']), 'cp850'));
    const { output } = await read(path, { encoding: 'cp850' });
    expect(await cells(output)).toEqual([['0', 'Größe']]);
    await expect(read(path, { encoding: 'klingon' })).rejects.toThrow('no encoding "klingon"');
  });

  test('two encodings in one file are refused', async () => {
    const mixed = Buffer.concat([Buffer.from(table(FRENCH)), iconv.encode(table(FRENCH), 'cp1252')]);
    await expect(read(fileWith('a.csv', mixed))).rejects.toThrow(/mixes UTF-8 \(line 2\)/);
  });
});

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

describe('JSON', () => {
  const [first, second, third] = [1, 2, 3].map((id) => ({ id, body: `text ${id}` }));
  const pages = [{ tickets: [first, second], next_page: 'x' }, { tickets: [third], next_page: null }, { tickets: [] }];
  const pretty = (value) => JSON.stringify(value, null, 2);

  test.each([
    ['pages back to back', pages.map((page) => JSON.stringify(page)).join('')],
    ['pretty pages', pages.map(pretty).join('\n')],
    ['pages as JSON Lines', pages.map((page) => JSON.stringify(page)).join('\n'), 'a.jsonl'],
    ['a list of pages', pretty(pages)],
    ['bare lists back to back', pretty([first, second]) + pretty([third])],
    ['a list of bare lists', pretty([[first, second], [third]])],
    [
      'GraphQL pages',
      pages.map(({ tickets }) => pretty({ data: { issues: { nodes: tickets, pageInfo: {} } } })).join(''),
    ],
    ['pretty records', [first, second, third].map(pretty).join('\n')],
    ["a Twitter archive's script", `window.YTD.tweets.part0 = ${pretty([first, second, third])}`, 'tweets.js'],
  ])('%s', async (_, content, name = 'a.json') => {
    expect(await cells(fileWith(name, content))).toEqual([1, 2, 3].map((id) => [`${id}`, `text ${id}`]));
  });

  test('a record is one row, whatever lists it holds', async () => {
    const record = { id: 7, title: 'Cannot log in', body: 'It fails every time', comment_count: 2 };
    for (const list of [
      ['bug', 'auth'],
      [
        { id: 1, name: 'bug' },
        { id: 2, name: 'auth' },
      ],
    ]) {
      const content = JSON.stringify({ ...record, labels: list });
      expect((await read(fileWith('a.json', content), { where: 'labels=auth' })).page).toMatchObject([{ id: '7' }]);
      expect((await read(fileWith('a.jsonl', `${content}\n${content}`))).rows).toBe(2);
    }
  });

  test('a page that is an error is refused', async () => {
    const path = fileWith('a.json', `${pretty(pages[0])}\n{"error":"slow down"}`);
    await expect(read(path)).rejects.toThrow(/Page 2 .* no "tickets"/);
  });

  test('any value comes back as it was written', async () => {
    const digits = fc.stringMatching(/^-?[1-9]\d{0,22}(\.\d{1,20})?$/);
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit: fc.constantFrom('\\', '"', '[', '}', '1.0', 'NaN', 'é', ',') }),
        digits,
        async (text, number) => {
          const list = `[${number},${JSON.stringify(text)}]`;
          const path = fileWith('a.jsonl', `{"text":${JSON.stringify(text)},"n":${number},"list":${list}}\n`.repeat(2));
          expect(await cells(path)).toEqual([
            [text, number, list],
            [text, number, list],
          ]);
        },
      ),
      { numRuns: 50 },
    );
  });

  test('each fault gets its true cause', async () => {
    await expect(read(fileWith('a.json', '['.repeat(200_000)))).rejects.toThrow('limit of 100 levels');
    await expect(read(fileWith('a.json', '[\n{"a":1},\n{"a" 2}\n]'))).rejects.toThrow(/^Line 3 .*colon expected/);
    await expect(read(fileWith('a.json', '[\n{"a":1},\n{"a":'))).rejects.toThrow('ends too early');
    await expect(read(fileWith('a.jsonl', `{"a":1}\n{"a":[\n{"a":1}\n{"a":1}\n`))).rejects.toThrow(/^Line 2 /);
    await expect(read(fileWith('a.js', 'let a = 1;'))).rejects.toThrow('a program, not data');
  });

  test("Slack's notices are left out, and its times are dates", async () => {
    const messages = [
      { type: 'message', subtype: 'channel_join', text: '<@U0AB1> has joined the channel', ts: '1710000000.000100' },
      { type: 'message', text: '<@U0AB1> My parcel is late', ts: '1710000100.000100' },
    ];
    const path = join(folderWith({ 'general/2024-03-09.json': pretty(messages) }), '*/*.json');
    const { matches } = await callTool('search_texts', { path, query: 'parcel' });
    expect(matches).toMatchObject([{ source_row: 2, text: 'My parcel is late' }]);
    expect(await counts(path, { period: 'month' })).toEqual([['2024-03', 1]]);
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

test("Jira's formatted text and Google Play's comments are read as text", async () => {
  const paragraph = (...texts) => ({ type: 'paragraph', content: texts.map((text) => ({ type: 'text', text })) });
  const description = { type: 'doc', content: [paragraph('The box was ', 'crushed'), paragraph('Twice')] };
  expect(await cells(fileWith('a.json', JSON.stringify([{ fields: { description } }])))).toEqual([
    ['The box was crushed\nTwice'],
  ]);
  const reviews = ANSWERS.map((text) => ({
    comments: [{ userComment: { text: text.slice(0, 40) } }, { developerComment: { text } }],
  }));
  expect((await read(fileWith('a.json', JSON.stringify({ reviews })))).text_columns).toEqual([
    'comments.userComment.text',
  ]);
});

describe('documents', () => {
  const mail = (subject, body) =>
    lines(
      'From: Buyer <buyer@example.com>',
      'To: help@example.com',
      'Date: Sun, 31 Mar 2024 23:30:00 -0500 (CDT)',
      `Subject: ${subject}`,
      'Content-Type: text/plain; charset=iso-8859-1',
      'Content-Transfer-Encoding: quoted-printable',
      '',
      body,
    );
  const captions = lines(
    'WEBVTT',
    '',
    'NOTE made by hand',
    '',
    '1',
    '00:00:01.000 --> 00:00:03.000',
    '<v Guest>The <b>gym</b> &amp; pool',
    'are cold</v>',
  );

  test('a folder has a row for each', async () => {
    const folder = folderWith({
      'a.docx': readFileSync(exportFixture('interview.docx')),
      'b.eml': mail('=?utf-8?q?Caf=C3=A9?=', 'The caf=E9 is shut'),
      'c.vtt': captions,
    });
    expect((await read(folder)).page.map(({ subject, text }) => [subject, text])).toEqual([
      ['', 'Interview 1\n\nThe café closes too early.'],
      ['Café', 'The café is shut'],
      ['', 'The gym & pool are cold'],
    ]);
  });

  test('alone, captions have a row for each cue', async () => {
    expect(await cells(fileWith('a.vtt', captions))).toEqual([['00:00:01', 'Guest', 'The gym & pool are cold']]);
  });

  test("a mailbox has a row for each message, on its sender's day", async () => {
    const opening = 'From buyer@example.com Sun Mar 31 23:30:00 2024\n';
    const path = fileWith(
      'a.mbox',
      `${opening}${mail('Late', 'From Monday on, nothing\n>From here too')}\n${opening}${mail('Lost', 'Gone')}`,
    );
    const { page, text_columns } = await read(path);
    expect(page.map(({ text }) => text)).toEqual(['From Monday on, nothing\nFrom here too', 'Gone']);
    expect(text_columns).toEqual(['subject', 'text']);
    expect(await counts(path, { period: 'day' })).toEqual([['2024-03-31', 2]]);
  });

  test('a message that was forwarded, inline or attached, is what a search finds', async () => {
    const inline = mail(
      'FW: Help',
      lines('One for you', '', 'From: A <a@example.com>', 'Sent: Monday', 'Subject: Help', '', 'The blade snapped'),
    );
    const attached = lines(
      'Subject: Look',
      'Content-Type: multipart/mixed; boundary=b',
      '',
      '--b',
      '',
      'See attached',
      '--b',
      'Content-Type: message/rfc822',
      'Content-Disposition: attachment',
      '',
      mail('Help', 'The blade snapped'),
      '--b--',
    );
    const { matches } = await callTool('search_texts', {
      path: folderWith({ 'a.eml': inline, 'b.eml': attached }),
      query: 'blade',
    });
    expect(matches.map(({ text }) => text.endsWith('The blade snapped'))).toEqual([true, true]);
  });

  test('a damaged one is named', async () => {
    await expect(read(folderWith({ 'a.txt': 'fine', 'b.docx': 'not a zip' }))).rejects.toThrow('b.docx is damaged');
  });
});
