import { randomBytes } from 'node:crypto';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { LIMITS } from '../../src/tables/limits.ts';
import { readSource } from '../../src/tables/read/source.ts';
import { fileWith, folderWith, ROOT } from '../support/files.ts';

async function read(path, sheet?) {
  const { columns, rows, notes } = (await readSource({ base: ROOT }, path, { sheet })).table;
  const shown = [...columns.keys()].filter((index) => columns[index].role !== 'source_row');
  return {
    header: shown.map((index) => columns[index].name),
    rows: rows.map((row) => shown.map((index) => row[index])),
    notes,
  };
}
const readText = (content, name = 'a.csv') => read(fileWith(name, content));

const HEADER = ['id', 'kind', 'body'];
const ROWS = [
  ['007', 'card', 'My card, the new one, never came'],
  ['008', 'card', 'Café said “no” to my €5'],
  ['009', 'fee', 'Two lines\nin one "cell" of the table'],
  ['010', 'fee', 'Why was I charged a fee?'],
];
const toCsv = (rows, delimiter = ',', newline = '\n') =>
  rows
    .map(
      (row) =>
        row.map((cell) => (/["\n,;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(delimiter) + newline,
    )
    .join('');
const CLEAN = toCsv([HEADER, ...ROWS]);
const WINDOWS = { '“': 0x93, '”': 0x94, '€': 0x80 };
const OBJECTS = ROWS.map((row) => Object.fromEntries(HEADER.map((name, index) => [name, row[index]])));

describe('a file as people save it reads like a clean one', () => {
  test.each([
    ['plain', CLEAN],
    ['semicolons', toCsv([HEADER, ...ROWS], ';')],
    ['tabs', toCsv([HEADER, ...ROWS], '\t')],
    ["Excel's sep= line", `sep=;\r\n${toCsv([HEADER, ...ROWS], ';', '\r\n')}`],
    ['mixed line ends', toCsv([HEADER, ROWS[0]], ',', '\r\n') + toCsv(ROWS.slice(1))],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from([...CLEAN].map((letter) => WINDOWS[letter] ?? letter.charCodeAt(0)))],
    ['a title', `Support export,,\nMade on:,2024-05-01,\n,,\n${CLEAN}`],
    ['empty rows', `\n${toCsv([HEADER, ROWS[0], ['', '', ''], [''], ...ROWS.slice(1)])}\n\n`],
    ['trailing delimiters', toCsv([HEADER, ...ROWS].map((row) => [...row, '']))],
    ['a row of totals', `${CLEAN}Total,4,\n`],
    ['a row of units', toCsv([HEADER, ['(no.)', '', ''], ...ROWS])],
    ['unquoted commas in a sentence', CLEAN.replace('"My card, the new one, never came"', ROWS[0][2])],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['gzip', gzipSync(CLEAN), 'a.csv.gz'],
    ['a JSON list', JSON.stringify(OBJECTS), 'a.json'],
    [
      'a list inside an object',
      JSON.stringify({ count: 4, tags: ['x'], data: { tickets: OBJECTS } }, null, 1),
      'a.json',
    ],
    ['JSON Lines', `${OBJECTS.map((row) => JSON.stringify(row)).join('\r\n\r\n')}\r\n`, 'a.jsonl'],
    ['JSON Lines named .json', OBJECTS.map((row) => JSON.stringify(row)).join('\n'), 'a.json'],
  ])('%s', async (_, content, name = 'a.csv') => {
    expect(await readText(content, name)).toMatchObject({ header: HEADER, rows: ROWS });
  });

  test('no header', async () => {
    expect(await readText(toCsv(ROWS))).toMatchObject({ header: ['column_1', 'column_2', 'column_3'], rows: ROWS });
  });

  test('one column of short phrases has a header only if its first line names something', async () => {
    expect((await readText('refund please\nlate parcel\nbroken lid\n')).rows).toHaveLength(3);
    expect((await readText('Customer feedback\nlate parcel\nbroken lid\n')).header).toEqual(['Customer feedback']);
  });

  test('blank and repeated names, short and long rows', async () => {
    const { header, rows, notes } = await readText(',tag,tag,tag_2\n1,a\n2,b,c,d,e\n');
    expect(header).toEqual(['column_1', 'tag', 'tag_3', 'tag_2', 'column_5']);
    expect(rows).toEqual([
      ['1', 'a', '', '', ''],
      ['2', 'b', 'c', 'd', 'e'],
    ]);
    expect(notes.join()).toContain('row 2');
  });

  test('one column keeps its commas and its blank answers', async () => {
    const { header, rows } = await readText(
      'What could we do better?\nFaster, cheaper delivery.\n\nA dark mode, please.\nMore decaf.\n',
    );
    expect([header, rows]).toEqual([
      ['What could we do better?'],
      [['Faster, cheaper delivery.'], [''], ['A dark mode, please.'], ['More decaf.']],
    ]);
  });
});

describe('a stray quote', () => {
  test('is text in a file that quotes nothing', async () => {
    const { rows } = await readText('id\ttext\n1\t"Hello there\n2\tA 5" screen\n3\tBye now\n', 'a.tsv');
    expect(rows).toEqual([
      ['1', '"Hello there'],
      ['2', 'A 5" screen'],
      ['3', 'Bye now'],
    ]);
  });

  test('does not make one cell of the rows up to the next quote', async () => {
    const { rows } = await readText('id,text\n1,ok then\n2,"It broke\n3,Second one\n4,The screen is 5"\n5,Last one\n');
    expect(rows.map(([id]) => id)).toEqual(['1', '2', '3', '4', '5']);
  });

  test('is refused, by line, among cells that are rightly quoted', async () => {
    await expect(readText('id,text\n1,"a, b"\n2,"It broke\n3,"c, d"\n')).rejects.toThrow(/stray quote.*line 3/);
  });

  test('is not seen in a letter that has a comma in each line', async () => {
    const { rows } = await readText('id,text\n1,"Hello, team\nThanks, bye"\n2,Other\n');
    expect(rows).toEqual([
      ['1', 'Hello, team\nThanks, bye'],
      ['2', 'Other'],
    ]);
  });
});

test('JSON keeps long ids, flattens objects and takes NaN for null', async () => {
  const content = '[{"id":1234567890123456789,"user":{"name":"NaN"},"tags":["a"],"n":NaN},{"id":2,"user":null}]';
  expect(await readText(content, 'a.json')).toMatchObject({
    header: ['id', 'user.name', 'tags', 'n'],
    rows: [
      ['1234567890123456789', 'NaN', '["a"]', null],
      ['2', null, null, null],
    ],
  });
});

test('JSON with two lists asks which, and bad JSON names its line', async () => {
  const path = fileWith('a.json', '{"tickets":[{"a":"x"}],"users":[{"b":"y"}]}');
  await expect(read(path)).rejects.toThrow(/"tickets", "users".*sheet/);
  expect((await read(path, 'users')).rows).toEqual([['y']]);
  await expect(readText('{"a":1}\n{"a":\n', 'a.jsonl')).rejects.toThrow(/^Line 2 of/);
});

test('a workbook gives its data sheet, with dates and numbers as shown', async () => {
  const data = [
    ['when', 'score', 'text'],
    ...[1, 2, 3, 4].map((day) => [
      { value: new Date(Date.UTC(2024, 0, day)), format: 'yyyy-mm-dd' },
      0.1 + 0.2,
      ' 007',
    ]),
  ];
  const path = fileWith(
    'a.xlsx',
    await writeExcelFile([
      { sheet: 'Cover', data: [['About']] },
      { sheet: 'Data', data },
    ]).toBuffer(),
  );
  expect((await read(path)).rows[0]).toEqual(['2024-01-01', '0.3', ' 007']);
  expect((await read(path, 'cover')).header).toEqual(['About']);
  await expect(read(path, 'Other')).rejects.toThrow('"Cover", "Data"');
});

test('Parquet', async () => {
  expect(await read(join(ROOT, 'test/fixtures/tickets.parquet'))).toMatchObject({
    header: ['id', 'day', 'user.plan', 'text'],
    rows: [
      ['1234567890123456789', '2024-03-01', 'free', 'Où est mon colis ?'],
      ['2', null, 'paid', null],
    ],
  });
});

test('plain text, a folder and a glob', async () => {
  const folder = folderWith({
    'a/1.txt': 'one\n\ntwo',
    'b.md': '# Three',
    'x1.csv': 'id,Text\n1,p\n',
    'x2.csv': 'text,id\nq,2\n',
  });
  expect((await readSource({ base: folder }, 'a/1.txt')).table.rows).toEqual([
    ['one', '1'],
    ['two', '3'],
  ]);
  expect((await read(folder)).rows).toEqual([
    ['a/1.txt', 'a', 'one\n\ntwo'],
    ['b.md', '', '# Three'],
  ]);
  expect(await read(join(folder, 'x*.csv'))).toMatchObject({
    header: ['id', 'Text', 'source_file'],
    rows: [
      ['1', 'p', 'x1.csv'],
      ['2', 'q', 'x2.csv'],
    ],
  });
});

test('what cannot be read is refused with its cause', async () => {
  await expect(readText(Buffer.from([0xcf, 0xf0, 0xe8, 0xe2, 0xe5, 0xf2, 0x0a]))).rejects.toThrow(
    /not UTF-8.*Set encoding.*Windows-1251/,
  );
  await expect(readText('x', 'a.pdf')).rejects.toThrow('Save it as');
  await expect(readText(gzipSync(CLEAN).subarray(0, 40), 'a.csv.gz')).rejects.toThrow('not a whole gzip');
  await expect(readText(`text\n${'a'.repeat(LIMITS.cellLength + 1)}\n`)).rejects.toThrow(/Row 1 .* limit of 2,000,000/);
  await expect(readText('a\n'.repeat(LIMITS.rows + 2), 'a.txt')).rejects.toThrow('5,000,000 rows');
});

test('a file over the size limit is refused, packed or not', async () => {
  const huge = fileWith('a.csv', '');
  truncateSync(huge, LIMITS.bytes + 1);
  await expect(read(huge)).rejects.toThrow('over the limit of 500 MB');
  const member = gzipSync(Buffer.alloc(10_000_000, 'a'));
  await expect(readText(Buffer.concat(Array(51).fill(member)), 'a.csv.gz')).rejects.toThrow('unpacks to over');
  const zip = Buffer.from(zipSync({ 'sheet.xml': randomBytes(600_000) }));
  zip.writeUInt32LE(LIMITS.bytes + 1, zip.lastIndexOf('PK\x01\x02') + 24);
  await expect(readText(zip, 'a.xlsx')).rejects.toThrow('unpacks to over');
});
