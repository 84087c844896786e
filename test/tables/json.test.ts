import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileWith, folderWith } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { ANSWERS, cells, counts, read } from '../support/tables.ts';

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
