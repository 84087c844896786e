import { describe, expect, test } from 'vitest';
import { readCsv, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { FRENCH, MIXED_FEEDBACK, tickets } from '../support/texts.ts';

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

describe('with all', () => {
  const count = (query, args = {}) => callTool('search_texts', { path: TICKETS, query, all: true, ...args });

  test('gives every row with the word, more by meaning, and the rows at the edge', async () => {
    const result = await count('crashes');
    const rows = readCsv(result.output);
    const withWord = tickets.filter(({ subject, body }) => /\bcrash(?:e?s|ed|ing)?\b/i.test(`${subject} ${body}`));
    const idsBy = (way) => rows.filter(({ matched_by }) => matched_by === way).map(({ id }) => id);
    expect(idsBy('word').sort()).toEqual(withWord.map(({ id }) => id));
    expect(result).toMatchObject({
      match_count: rows.length,
      by_word: withWord.length,
      by_meaning: idsBy('meaning').length,
    });
    const subject = withWord[0].about;
    const onSubject = rows.filter(({ source_row }) => tickets[source_row - 1].about === subject).length;
    expect(onSubject / rows.length).toBeGreaterThan(0.85);
    expect(onSubject / tickets.filter(({ about }) => about === subject).length).toBeGreaterThan(0.7);
    expect(result.barely_in[0].score).toBeGreaterThan(result.barely_out[0].score);
  });

  test('finds a subject in one clause of a text', async () => {
    const result = await count('login problems', { path: undefined, texts: MIXED_FEEDBACK.map(({ text }) => text) });
    const found = readCsv(result.output).map(({ source_row }) => MIXED_FEEDBACK[source_row - 1].about);
    expect(found.filter((about) => !about.includes('access'))).toEqual([]);
    expect(found.filter(({ length }) => length > 1).length).toBeGreaterThanOrEqual(8);
  });

  test('counts none for a subject that nobody raises, and only that code for a code', async () => {
    expect((await count('volcanic eruptions')).match_count).toBe(0);
    expect((await count('ERR_4012')).match_count).toBe(
      tickets.filter((row) => `${row.subject}${row.body}`.includes('ERR_4012')).length,
    );
  });
});

test('either side of an "or" is counted by its words', async () => {
  const byWord = async (query) => {
    const { output } = await callTool('search_texts', { path: TICKETS, query, all: true });
    return readCsv(output).flatMap(({ id, matched_by }) => (matched_by === 'word' ? id : []));
  };
  const sides = new Set([...(await byWord('refund')), ...(await byWord('grinder'))]);
  expect(sides.size).toBeGreaterThan(20);
  expect(new Set(await byWord('refund or grinder'))).toEqual(sides);
});

test('a whole report finds the report that opens alike, whatever logs follow', async () => {
  const log = (name) => `at ${name} handler `.repeat(400);
  const story = (opening) => `${opening} `.repeat(7);
  const texts = [
    story('The alarm stays silent in the morning although its volume is turned all the way up.') + log('render'),
    story('Exported invoices show the wrong currency symbol for customers who live in other countries.') +
      log('network'),
  ];
  const query =
    story('My wake-up call makes no sound any more, even when the phone is at its loudest.') + log('network');
  expect((await search(query, { texts }))[0]).toBe(0);
});

describe('with kind', () => {
  const texts = [
    'The staff were lovely, but the parking was awful.',
    'Parking was free and easy. Sadly, the staff were rude to us.',
    'I could not find anywhere to park. Terrible.',
    'The parking was great.',
    'The food was cold.',
  ];
  const rowsOf = async (args) =>
    readCsv((await callTool('search_texts', { texts, ...args })).output).map(({ source_row }) => Number(source_row));

  test.each([
    ['parking', 'problem', [1, 3]],
    ['parking', 'praise', [2, 4]],
    ['staff', 'problem', [2]],
    ['staff', 'praise', [1]],
  ])('%s as %s goes by the clause on the subject', async (query, kind, rows) => {
    expect((await rowsOf({ query, kind, all: true })).sort()).toEqual(rows);
  });

  test('a ranking holds only that kind, and a count says how many are on the subject', async () => {
    expect([1, 3]).toContain(...(await rowsOf({ query: 'parking', kind: 'problem', limit: 1 })));
    expect(await callTool('search_texts', { texts, query: 'parking', kind: 'problem', all: true })).toMatchObject({
      match_count: 2,
      on_subject: 4,
    });
    expect(await rowsOf({ query: 'volcanic eruptions', kind: 'problem' })).toEqual([]);
  });
});

test('a count of a query that takes a side leaves out the other side', async () => {
  const texts = [
    'The staff were rude to us.',
    'Reception staff were dismissive and impolite.',
    'The staff were friendly and polite.',
    'Very kind and friendly staff.',
    'The car park was full.',
  ];
  const rowsOf = async (query) =>
    readCsv((await callTool('search_texts', { texts, query, all: true })).output)
      .map(({ source_row }) => Number(source_row))
      .sort();
  expect(await rowsOf('rude staff')).toEqual([1, 2]);
  expect(await rowsOf('rude')).not.toContain(3);
  expect(await rowsOf('friendly staff')).toEqual([3, 4]);
  expect(await rowsOf('the staff')).toEqual([1, 2, 3, 4]);
});

test("the sentiment of a search's rows is also given for its subject alone", async () => {
  const texts = [
    'The doctors were wonderful and I am so grateful to them all. The parking was a bit tight.',
    'The parking was great, but the ward was filthy and I was ignored for hours.',
    'Parking is awful.',
  ];
  const { output } = await callTool('search_texts', { texts, query: 'parking', all: true });
  const { examples, towards_subject } = await callTool('detect_sentiment', { path: output });
  expect(towards_subject).toEqual({ negative: 2, neutral: 0, positive: 1 });
  expect(examples.find(({ sentiment }) => sentiment === 'positive').text).toMatch(/^The parking was great\W*$/);
});

test('a qualified subject is not counted by its commonest word', async () => {
  const cold = ['My food arrived cold.', 'The food was barely warm.', 'They served us a freezing meal.'];
  const others = ['great', 'tasty', 'fresh', 'expensive', 'spicy', 'plentiful', 'bland', 'beautiful'].flatMap(
    (word) => [`The food was ${word}.`, `Such ${word} food.`, `We found the dishes ${word}.`],
  );
  const { output } = await callTool('search_texts', { texts: [...cold, ...others], query: 'cold food', all: true });
  const found = readCsv(output).map(({ text }) => text);
  expect(found).toEqual(expect.arrayContaining(cold));
  expect(found.length).toBeLessThanOrEqual(cold.length + 3);
});

test('the rows that lack a subject are all the others', async () => {
  const texts = ['The parking was awful.', 'No parking spaces.', 'The nurse was kind.', 'Lunch was cold.'];
  const result = await callTool('search_texts', { texts, query: 'parking', kind: 'absent' });
  expect(readCsv(result.output).map(({ text }) => text)).toEqual(texts.slice(2));
  expect(result).toMatchObject({ match_count: 2, on_subject: 2 });
});

test('a ranking for a verdict puts the opposite verdict last', async () => {
  const texts = [
    'The staff were very helpful.',
    'The food was terrible but the staff were lovely.',
    'Staff were friendly and kind.',
    'The receptionist snapped at me and rolled her eyes, which was awful.',
    'The nurse was so rude to my mother.',
  ];
  expect((await search('rude staff', { texts, limit: 2 })).sort()).toEqual([3, 4]);
});

test('an article does not make a subject of the word before an "or"', async () => {
  const texts = ['My card was lost or stolen', 'I lost my password', 'I lost weight on this diet', 'Lovely weather'];
  const { output } = await callTool('search_texts', { texts, query: 'a lost or stolen card', all: true });
  expect(readCsv(output).map(({ text }) => text)).toEqual([texts[0]]);
});

test.each(['late delivery', 'battery or crashes', 'taste'])(
  "the parts' counts of “%s” add up to the whole's",
  async (query) => {
    const rowsIn = async (...where) =>
      readCsv((await callTool('search_texts', { path: TICKETS, query, all: true, where })).output).map(({ id }) => id);
    const parts = [...(await rowsIn('channel=email')), ...(await rowsIn('channel!=email'))];
    expect(parts.length).toBeGreaterThan(5);
    expect(parts.sort()).toEqual((await rowsIn()).sort());
  },
);
