import { expect, test } from 'vitest';
import { clozeOf, firstToken, loadMaskedLanguageModel } from '../../src/encoder/masked-language-model.ts';
import { fixture } from '../support/files.ts';

test('scores words for a blank as Transformers does, and alike whether alone or in a batch', async () => {
  const { text, scores } = fixture('classifiers.json').clozes;
  const { tokenizer, fill } = await loadMaskedLanguageModel(() => {});
  const scoreWords = ({ scoreOf }) => Object.keys(scores).map((word) => scoreOf(firstToken(word, tokenizer)));
  const [alone] = await fill([clozeOf(text, tokenizer)], scoreWords);
  // The weights are rounded to eight bits.
  for (const [index, score] of Object.values(scores).entries()) expect(Math.abs(alone[index] - score)).toBeLessThan(1);

  const batch = [text.replace('France', 'Spain'), text, 'A <mask>.'].map((each) => clozeOf(each, tokenizer));
  expect((await fill(batch, scoreWords))[1]).toEqual(alone);
});
