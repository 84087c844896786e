import { expect, test } from 'vitest';
import { fileWith, readCsv, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const generate = (args) => callTool('generate_text', args);
const bodies = readCsv(TICKETS).map(({ body }) => body);

test('the seed alone decides the texts', async () => {
  const { texts } = await generate({ texts: bodies, seed: 3, count: 8 });
  expect(new Set(texts).size).toBe(8);
  expect((await generate({ texts: bodies.toReversed(), seed: 3, count: 8 })).texts).toEqual(texts);
  expect((await generate({ texts: bodies, seed: 4, count: 8 })).texts).not.toEqual(texts);
  for (const text of texts) expect(text).not.toMatch(/ [,.!?]| {2}|<\/?s>|<unk>/);
});

test.each(['best', 'classic'])('%s recombines texts where they meet, and counts whole copies', async (method) => {
  const texts = ['we like green tea today', 'they like black tea tonight'];
  const bigrams = await generate({ texts, order: 2, count: 8, method });
  for (const text of bigrams.texts) expect(text).toMatch(/^(?:we|they) like (?:green|black) tea (?:today|tonight)$/);
  expect(bigrams.whole_copies).toBe(bigrams.texts.filter((text) => texts.includes(text)).length);
  expect(bigrams.copied_share).toBeLessThan(1);
  expect(await generate({ texts, count: 2, method })).toMatchObject({ whole_copies: 2, copied_share: 1 });
});

test('begins with the start, in any case, and names a word that the source lacks', async () => {
  const texts = ['The whale dived under the boat.', 'A gull flew off.'];
  expect((await generate({ texts, start: 'THE WHALE', count: 1 })).texts).toEqual(['THE WHALE dived under the boat.']);
  const result = await generate({ texts, start: 'Zebras' });
  expect(result.texts[0]).toMatch(/^Zebras/);
  expect(result.markdown).toContain('never uses "Zebras"');
});

test('splits a wrapped book into sentences, and keeps a file of posts as lines', async () => {
  const book = `CHAPTER ONE

The ferry left the quay before the sun was
up, and nobody on board had slept.  Mr. Hale
stood at the rail and counted the buoys that
slid past in the fog.  He got to nine before
the bell rang.`.replaceAll('\n', '\r\n');
  const result = await generate({ path: fileWith('book.txt', book), order: 5, count: 3 });
  expect(result).toMatchObject({ unit: 'sentence', source_texts: 4 });
  expect(result.texts).toContain('The ferry left the quay before the sun was up, and nobody on board had slept.');
  const posts = fileWith('posts.txt', 'good morning. coffee first\nlaunch day #space\nwhat a view 🌍\n');
  expect(await generate({ path: posts })).toMatchObject({ unit: 'row', source_texts: 3 });
  expect((await generate({ path: fileWith('book.txt', book), unit: 'row' })).source_texts).toBe(6);
});

test('reads an export whose dashes were garbled', async () => {
  const path = fileWith('tweets.csv', Buffer.from('id,text\n1,We said yesäóñäóñand theyäó»ve come\n', 'latin1'));
  expect((await generate({ path, count: 1 })).texts[0]).toMatch(/^We said yes[ –]+and they've come$/);
});
