import { expect, test } from 'vitest';
import { MULTILINGUAL_ENCODER } from '../../src/encoder/catalog.ts';
import { csvFile, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const GUITAR = 'A man is playing a guitar on the stage.';
const score = (a, b, args = {}) => callTool('score_similarity', { a, b, ...args });

test.each(['best', 'classic'])('%s ranks a paraphrase over a related text over an unrelated one', async (method) => {
  const others = ['A man plays the guitar on stage.', 'A man is playing a flute in the park.', 'Taxes rose again.'];
  const path = csvFile(others.map((other) => ({ first: GUITAR, second: other })));
  const [same, related, unrelated] = readCsv((await callTool('score_similarity', { path, method })).output).map((row) =>
    Number(row.similarity),
  );
  expect(same).toBeGreaterThan(related + 0.5);
  expect(related).toBeGreaterThan(unrelated);
});

test('is symmetric, gives identical texts 5, and shows its base models', async () => {
  const [forward, backward] = [await score(GUITAR, 'Two men sing.'), await score('Two men sing.', GUITAR)];
  expect(forward).toEqual(backward);
  expect(Object.keys(forward.base_models)).toEqual(['overlap', 'words', 'encoder', 'pair']);
  expect(forward.markdown).toContain('bag of words');
  expect((await score('ok', 'ok')).similarity).toBe(5);
});

test('keeps the place of rows that it cannot score, and explains the rest', async () => {
  const path = csvFile([
    { a: '', b: GUITAR },
    { a: GUITAR, b: 'Мужчина играет на гитаре на сцене.' },
    { a: GUITAR, b: GUITAR },
  ]);
  const result = await callTool('score_similarity', { path, column_a: 'a', column_b: 'b', explain: true });
  expect(result.skipped).toEqual({ blank: 1, not_english: 1 });
  expect(readCsv(result.output).map((row) => [row.similarity, row.jaccard_lemmas])).toEqual([
    ['', ''],
    ['', ''],
    ['5', '1'],
  ]);
});

test("uses the multilingual encoder's cosine for other languages, and says so", async () => {
  const pair = [
    'El pedido llegó tarde y la caja estaba rota.',
    'Mi paquete llegó con retraso y la caja estaba dañada.',
  ];
  const result = await score(...pair);
  expect(result.encoder).toBe(MULTILINGUAL_ENCODER);
  expect(result.similarity).toBeGreaterThan(3);
  expect(result.markdown).toMatch(/not English[\s\S]*cosine/);
  await expect(score(...pair, { method: 'classic' })).rejects.toThrow('Spanish');
});

test('names what is missing from a call', async () => {
  await expect(callTool('score_similarity', { a: GUITAR })).rejects.toThrow('both a and b');
  await expect(score(GUITAR, GUITAR, { path: 'pairs.csv' })).rejects.toThrow('Both a path and a pair');
  await expect(callTool('score_similarity', { path: csvFile([{ only: GUITAR }]) })).rejects.toThrow(
    'column_a and column_b',
  );
});

test('opposite opinions are not alike, and one fault in other words is', async () => {
  const [opposite, reworded] = [
    await score('I love this app', 'I hate this app'),
    await score('the app crashes on launch', 'it closes as soon as I open it'),
  ];
  expect(opposite.similarity).toBeLessThan(2.2);
  expect(reworded.similarity).toBeGreaterThan(opposite.similarity + 0.5);
});

test('a pair too long to read together is scored by the other models, on all its words', async () => {
  const [start, end] = [`${GUITAR} `.repeat(15), 'Taxes rose again, and the markets fell. '.repeat(30)];
  const result = await score(start, start + end);
  expect(result.base_models.pair).toBeUndefined();
  expect(result.similarity).toBeLessThan(4);
});
