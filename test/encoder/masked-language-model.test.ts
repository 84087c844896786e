import { expect, test, vi } from 'vitest';
import { MaskedLanguageModel } from '../../src/encoder/masked-language-model.ts';
import { fixture, folderWith } from '../support/files.ts';

test('scores clozes as Transformers does, and alike whether alone, batched or cached', async () => {
  const { text, spans } = fixture('classifiers.json').clozes;
  const model = await MaskedLanguageModel.load();
  const clozes = spans.map(({ start, end }) => ({ ids: model.tokenizer.ids(text), start, end }));
  const scores = await model.score(clozes);
  // The weights are rounded to eight bits.
  for (const [index, { score }] of spans.entries())
    expect(Math.abs(scores[index] - score)).toBeLessThan(0.1 - score / 4);
  expect(await model.score(clozes)).toEqual(scores);

  vi.stubEnv('GLOSSA_HOME', folderWith());
  expect(await (await MaskedLanguageModel.load()).score([clozes[1]])).toEqual(scores.slice(1, 2));
  vi.unstubAllEnvs();
});
