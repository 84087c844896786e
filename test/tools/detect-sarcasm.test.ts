import { expect, test } from 'vitest';
import { csvFile, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const SARCASTIC = [
  'Oh great, another delay. I just love sleeping in airports.',
  'Wow, thanks for breaking it again. Really helpful.',
];
const SINCERE = ['The kettle leaks and I would like my money back.', 'Friendly staff and a very comfortable room.'];
const chancesOf = ({ output }) => readCsv(output).map((row) => row.sarcasm_probability);

test('flags sarcasm, and neither complaints nor praise', async () => {
  const result = await callTool('detect_sarcasm', { texts: [...SARCASTIC, ...SINCERE] });
  expect(chancesOf(result).map((chance) => Number(chance) >= 0.5)).toEqual([true, true, false, false]);
  expect(result).toMatchObject({ flagged: 2, share: 0.5 });
  expect(result.markdown).toMatch(/above a sincere one \d\d% of the time/);
  const single = await callTool('detect_sarcasm', { texts: [SARCASTIC[0]] });
  expect(single.sarcasm_probability).toBe(Number(chancesOf(result)[0]));
});

test.each([
  ['Love how the update deleted all my notes. Five stars.', true],
  ['Love how the update keeps all my notes in sync. Five stars.', false],
  ['The operation was painful, but the nurses were wonderful.', false],
])('praise for a bad event is told from real praise: "%s"', async (text, isSarcastic) => {
  expect((await callTool('detect_sarcasm', { texts: [text] })).flagged).toBe(Number(isSarcastic));
});

test('a short English row is never set aside as foreign', async () => {
  const result = await callTool('detect_sarcasm', { texts: [...SINCERE, 'direct deposit', 'define antebellum'] });
  expect(result.analysed).toBe(4);
});

test('uses a context, and never takes its column for the text', async () => {
  const parent = 'The senator says that the new tax will pay for itself and that nobody will notice it at all.';
  const path = csvFile([parent, ''].map((cell) => ({ parent: cell, reply: 'That will work.' })));
  const result = await callTool('detect_sarcasm', { path, context_column: 'parent' });
  const [withContext, without] = chancesOf(result).map(Number);
  expect(result.text_columns).toEqual(['reply']);
  expect(withContext).toBeGreaterThan(without);
  expect((await callTool('detect_sarcasm', { texts: ['That will work.'], context: parent })).sarcasm_probability).toBe(
    withContext,
  );
});

test('sets aside what it cannot read, and refuses a foreign file', async () => {
  const german = 'Das Paket ist leider immer noch nicht angekommen.';
  const result = await callTool('detect_sarcasm', { texts: [...SINCERE, german, '', 'https://a.example/b'] });
  expect(result.skipped).toEqual({ blank: 1, not_english: 1, without_words: 1 });
  await expect(callTool('detect_sarcasm', { texts: [german] })).rejects.toThrow(/only English/);
});

test('the classic model ignores punctuation and mentions, and warns of itself', async () => {
  const texts = [
    "@ann Oh, that's clever!",
    'oh that is clever',
    'So grateful for your kind words and support, my friend',
  ];
  const result = await callTool('detect_sarcasm', { texts, method: 'classic' });
  const [marked, bare, kind] = chancesOf(result).map(Number);
  expect(marked).toBe(bare);
  expect(kind).toBeLessThan(bare);
  expect(result.measured).toContain('flags much plain text');
});

test("in a large file, plain rows are settled by their words, and each keeps its own row's chance", async () => {
  const plain = Array.from(
    { length: 6001 },
    (_, model) => `The screen on laptop A${model} is very bright and the battery lasts for hours.`,
  );
  const tagged = `${plain[0]} #sarcasm`;
  const path = csvFile([SARCASTIC[0], ...plain, tagged, SARCASTIC[1]].map((text) => ({ text })));
  const chances = chancesOf(await callTool('detect_sarcasm', { path }));
  expect(new Set(chances.slice(1, -2))).toEqual(new Set(['0.04']));
  const alone = chancesOf(await callTool('detect_sarcasm', { texts: [SARCASTIC[0], tagged, SARCASTIC[1]] }));
  expect([chances[0], ...chances.slice(-2)]).toEqual(alone);
});
