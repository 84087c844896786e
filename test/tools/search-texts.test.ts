import { expect, test } from 'vitest';
import { TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { FRENCH, tickets } from '../support/texts.ts';

const search = async (query, args = { path: TICKETS }) =>
  (await callTool('search_texts', { query, ...args })).matches.map(({ source_row }) => source_row - 1);

test('finds by meaning', async () => {
  expect((await search('cannot log in')).filter((row) => tickets[row].about === 'login').length).toBeGreaterThanOrEqual(
    9,
  );
});

test.each(['ERR_4012', 'err-4012', '4012', 'who gets ERR_4012?'])(
  '%s puts every row with the code first',
  async (query) => {
    const withCode = [...tickets.keys()].filter((row) => tickets[row].body.includes('ERR_4012'));
    expect((await search(query)).slice(0, withCode.length).sort((a, b) => a - b)).toEqual(withCode);
  },
);

test('sees inside code blocks and links', async () => {
  const texts = [
    'The parser is broken',
    'It fails:\n```\nZorbleException in parse()\n```',
    'https://example.com/case/98765',
  ];
  expect((await search('ZorbleException', { texts }))[0]).toBe(1);
  expect((await search('98765', { texts }))[0]).toBe(2);
});

test('an English query finds French rows', async () => {
  expect((await search('charged twice', { texts: FRENCH }))[0]).toBeGreaterThanOrEqual(3);
});
