import { afterEach, expect, test, vi } from 'vitest';
import { readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { say, scriptedModel } from '../support/servers.ts';

afterEach(() => vi.unstubAllEnvs());

async function guess(args, script) {
  const { env, requests } = await scriptedModel(script);
  vi.stubEnv('OPENAI_BASE_URL', env.OPENAI_BASE_URL);
  return { requests, result: await callTool('guess_word', args, { model: 'openai:test' }) };
}

test.each(['zero-shot', 'few-shot', 'chain-of-thought'])(
  "%s gives the model's words, and its tokens",
  async (strategy) => {
    const { result, requests } = await guess({ definitions: ['a baby cat', 'it mews'], strategy }, [
      say('{"reasoning":"Small.","words":["A kitten","cub"]}'),
    ]);
    expect(result).toMatchObject({ word: 'kitten', runners_up: [{ word: 'cub' }], usage: { input_tokens: 100 } });
    expect(requests[0].messages[0].content).toContain('<data>\n["a baby cat","it mews"]\n</data>');
  },
);

test('a row that the model fails is ranked from WordNet, and with no strategy the model is not asked', async () => {
  const script = ({ messages }) => say(messages[0].content.includes('baby cat') ? '{"words":["kitten"]}' : 'Hm.');
  const args = { texts: ['a baby cat', 'a young horse'], method: 'classic' };
  const { result } = await guess({ ...args, strategy: 'zero-shot' }, script);
  expect(readCsv(result.output).map(({ word_gloss }) => Boolean(word_gloss))).toEqual([false, true]);
  expect(result.notes.join()).toContain('failed on 1 row');
  expect((await guess(args, script)).requests).toEqual([]);
});

test('with no model it says so, and shows the prompt', async () => {
  const result = await callTool('guess_word', {
    definitions: ['a young horse'],
    strategy: 'few-shot',
    method: 'classic',
  });
  expect(result.prompt).toContain('["a young horse"]');
  expect(result.markdown).toContain('not prompted');
});
