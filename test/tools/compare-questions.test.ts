import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { fileWith, folderWith } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const compare = (a, b, args = {}, settings = {}) => callTool('compare_questions', { a, b, ...args }, settings);
const PYTHON = ['How can I learn Python quickly?', 'What is the fastest way to learn Python?'];

test.each(['best', 'classic'])('%s tells a rewording from another question, in either order', async (method) => {
  const { duplicate_probability } = await compare(...PYTHON, { method });
  expect(duplicate_probability).toBeGreaterThan(0.6);
  expect(await compare(...PYTHON.toReversed(), { method })).toMatchObject({ duplicate_probability });
  expect((await compare(PYTHON[0], 'Where do penguins live?', { method })).duplicate_probability).toBeLessThan(0.1);
});

test.each([
  ['Why do we cry?', 'How do we cry?', 'question word: why / how'],
  ['What is the best phone under 10000?', 'What is the best phone under 20,000?', 'number: 10000 / 20000'],
  ['What should I see in Paris?', 'What should I see in Tokyo?', 'name: Paris / Tokyo'],
  ['Why is my card working abroad?', 'Why is my card not working abroad?', 'negation: – / not'],
  ['Is example.com safe?', 'Is sample.org safe?', 'web site: example.com / sample.org'],
])('"%s" is not "%s"', async (a, b, difference) => {
  const result = await compare(a, b);
  expect(result.duplicate_probability).toBeLessThan(0.5);
  expect(result.differences).toContain(difference);
});

test('takes the nine cosines from a vector file, which must be allowed and is never overwritten', async () => {
  const vectors = fileWith('vectors.csv', 'cats 1 0 0\ndogs 0.6 0.8 0\n');
  const args = { vectors, method: 'classic', explain: true };
  expect((await compare('Why cats?', 'Why dogs?', args)).features).toMatchObject({ cosine_p1: 0.6, cosine_p9: 0.6 });
  const access = { base: dirname(vectors), allowed: [folderWith()] };
  await expect(compare('Why cats?', 'Why dogs?', args, { access })).rejects.toThrow('outside the folders');
  await expect(compare('Why cats?', 'Why dogs?', { ...args, out: vectors }, { overwrite: true })).rejects.toThrow(
    'vectors.csv',
  );
});
