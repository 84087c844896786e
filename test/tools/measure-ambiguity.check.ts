import { expect, test } from 'vitest';
import { callTool } from '../support/run.ts';

test.each([
  'en:bank it:banca fr:banque es:banco pt:banco ro:bancă',
  'en:Bank it:banche fr:banques es:Bancos pt:banco ro:bănci',
])('%s scores 44/56 on the Open Multilingual Wordnet', async (words) => {
  const result = await callTool('measure_ambiguity', { words: words.split(' ') });
  expect(result.words.map(({ senses }) => senses)).toEqual([18, 2, 17, 8, 5, 6]);
  expect(result.shared_senses.map(({ id }) => id)).toEqual(['08420278-n', '02787772-n']);
  expect(result.ambiguity_reduction).toBeCloseTo(44 / 56, 4);
  expect(result.narrows_most).toBe('it');
});
