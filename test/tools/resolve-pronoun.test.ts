import { expect, test } from 'vitest';
import { csvFile, fileWith, folderWith, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const TEXT = 'The cat chased the ball until it got tired.';

test('resolves by sense, gender and number, and counts the rows that it cannot', async () => {
  const rows = [
    [TEXT, 'it', 'the cat', 'the ball'],
    ['Martin phoned Susan because she was late.', 'she', 'Martin', 'Susan'],
    ['Martin phoned Susan because he was late.', 'he', 'Martin', 'Susan'],
    ['The keys were in the bag, but they fell.', '', '', ''],
    ['The sky is blue.', '', '', ''],
  ].map(([text, pronoun, candidate_a, candidate_b]) => ({ text, pronoun, candidate_a, candidate_b }));
  const result = await callTool('resolve_pronoun', { path: csvFile(rows) });
  expect(readCsv(result.output).map(({ antecedent }) => antecedent)).toEqual([
    'the cat',
    'Susan',
    'Martin',
    'The keys',
    '',
  ]);
  expect(result.skipped).toEqual({ no_pronoun: 1 });
  expect(result.markdown).toMatch(/[\d.]+% on Winograd schemas/);
});

test.each(['best', 'classic'])('the order of the candidates does not matter to %s', async (method) => {
  const ask = (candidates) => callTool('resolve_pronoun', { text: TEXT, candidates, method });
  const [first, second] = [await ask(['the cat', 'the ball']), await ask(['the ball', 'the cat'])];
  expect(first.confidence).toBeGreaterThanOrEqual(0.5);
  expect(second.answers).toEqual(first.answers);
});

test('the classic method follows the vectors that it is given, within the allowed folders', async () => {
  const ask = (lines, settings = {}) =>
    callTool(
      'resolve_pronoun',
      { text: TEXT, method: 'classic', vectors: fileWith('vectors.txt', lines.join('\n')) },
      settings,
    );
  const keywords = ['got 1 0', 'tired 1 0', 'chased 1 0'];
  const [near, far] = [
    await ask([...keywords, 'cat 1 0', 'ball 0 1']),
    await ask([...keywords, 'cat 0 1', 'ball 1 0']),
  ];
  expect([near.antecedent, far.antecedent].sort()).toEqual(['The cat', 'the ball']);
  const base = folderWith();
  await expect(ask(keywords, { access: { base, allowed: [base] } })).rejects.toThrow(/outside the folders/);
});

test.each([
  [{ text: TEXT, pronoun: 'she' }, /no word "she"/],
  [{ text: 'Der Hund jagte die Katze, weil sie Angst hatte.' }, /only English/],
  [{ text: TEXT, path: 'rows.csv' }, /Give one of them/],
  [{}, /nothing to read/],
])('refuses %o', async (args, message) => {
  await expect(callTool('resolve_pronoun', args)).rejects.toThrow(message);
});

test('finds the subject of an ordinary paragraph, behind nearer nouns', async () => {
  const text =
    'I exported the report to Dropbox after the update. The app showed a spinner for ten minutes and then it crashed';
  expect((await callTool('resolve_pronoun', { text })).antecedent).toBe('The app');
});

test("the language model's own mask, in a text, is no blank", async () => {
  const ask = (lead) => callTool('resolve_pronoun', { text: lead + TEXT, candidates: ['the cat', 'the ball'] });
  expect((await ask('<ma<mask>sk> ')).antecedent).toBe('the cat');
});

test('a "they" that agrees with no noun is only a guess', async () => {
  const result = await callTool('resolve_pronoun', { text: 'This is a great app but they never answer emails.' });
  expect(result.confidence).toBeLessThanOrEqual(0.5);
  expect(result.markdown).toContain('"they" may be');
  expect(result.markdown).toContain('someone whom the text does not name');
});

test('a thing that is named twice is one candidate', async () => {
  const text = 'We shipped a patch on Monday. The patch broke the database, so we had to revert [it].';
  const { markdown } = await callTool('resolve_pronoun', { text });
  expect(markdown.split(' in “')[0].match(/\w+ patch/g)).toEqual(['The patch']);
});
