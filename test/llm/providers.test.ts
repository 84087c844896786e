import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { SavedChat } from '../../src/agent/saved-chats.ts';
import { createOpenAiClient } from '../../src/io/openai-client.ts';
import { parseModel } from '../../src/llm/model-choice.ts';
import { Prompter } from '../../src/llm/structured.ts';
import { openSession } from '../support/agent.ts';
import * as services from '../support/providers.ts';
import { glossa } from '../support/run.ts';
import { callOf, say, scriptedModel } from '../support/servers.ts';

const { actingAs, ANSWER } = services;
const KEYS = { OPENAI_API_KEY: 'openai-key', ANTHROPIC_API_KEY: 'anthropic-key', GEMINI_API_KEY: 'google-key' };
beforeEach(() => {
  for (const [name, value] of Object.entries({ ...KEYS, OPENAI_ORG_ID: 'openai-org' })) vi.stubEnv(name, value);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

async function chatAt(act, model = 'openai:m', path = '/v1', options = {}) {
  const server = await actingAs(act);
  for (const name of ['ANTHROPIC_BASE_URL', 'GOOGLE_GEMINI_BASE_URL', 'OLLAMA_HOST']) vi.stubEnv(name, server.url);
  vi.stubEnv('OPENAI_BASE_URL', server.url + path);
  return { ...server, ...openSession({ model, ...options }) };
}

/** With OpenAI's own address, whose requests are sent to the loopback instead. */
async function chatAtOpenAi(act) {
  const [server, realFetch] = [await actingAs(act), fetch];
  for (const name of ['HTTPS_PROXY', 'HTTP_PROXY', 'https_proxy', 'http_proxy']) vi.stubEnv(name, '');
  vi.stubGlobal('fetch', (url, init) => realFetch(server.url + new URL(url).pathname, init));
  return { ...server, ...openSession({ model: 'openai:m' }) };
}

const SERVICES = [
  ['Gemini', services.gemini, 'google:m'],
  ['Anthropic', services.anthropic, 'anthropic:m'],
  ['DeepSeek', services.deepSeek, 'openai:m'],
  ['Mistral', services.mistral, 'openai:m'],
  ['Azure', services.azure, 'openai:m', '/openai/deployments/d?api-version=2024-10-21'],
  ['a gateway to OpenAI', services.openAi, 'openai:m'],
  ['Ollama', services.ollama(32_768), 'ollama:thinker'],
];

test.each(SERVICES)('%s calls a tool and answers, and again in a resumed chat', async (_, act, model, path) => {
  const saved = new SavedChat();
  const { ask } = await chatAt(act, model, path, { record: (message) => saved.append(message, '.') });
  const expected = { results: [{ isError: false, result: { rows: 2 } }], answer: ANSWER, streamed: ANSWER };
  expect(await ask('How many?')).toMatchObject(expected);
  const resumed = openSession({ model });
  await resumed.session.restore(saved.read().messages);
  expect(await resumed.ask('And now?')).toMatchObject(expected);
});

test('at OpenAI only the Responses API is used, and nothing is stored there', async () => {
  const { ask, requests } = await chatAtOpenAi(services.openAi);
  expect((await ask('How many?')).answer).toBe(ANSWER);
  expect(new Set(requests.map(({ url, store }) => `${url} ${store}`))).toEqual(new Set(['/v1/responses false']));
  expect(requests.at(-1).input.at(-3)).toMatchObject({ type: 'reasoning', encrypted_content: 'sealed' });
});

test('a call that the Responses API cut off does not run', async () => {
  const cut = { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } };
  const { ask } = await chatAtOpenAi(() => services.responseOf([services.functionCall], cut));
  const { results } = await ask('How many?');
  expect(new Set(results.map(({ text }) => text.slice(0, 20)))).toEqual(new Set(['The call was cut off']));
});

test('a gateway that lacks the Responses API is asked without reasoning', async () => {
  const { ask } = await chatAt((body, request) => {
    if (request.url === '/v1/responses') return { status: 404, body: 'Not Found' };
    return body.reasoning_effort === 'none' ? services.deepSeek(body) : services.openAi(body, request);
  });
  expect((await ask('How many?')).answer).toBe(ANSWER);
});

test('Gemini works through OPENAI_BASE_URL too', async () => {
  vi.stubEnv('OPENAI_API_KEY', 'google-key');
  expect((await (await chatAt(services.gemini, 'openai:m', '/v1beta/openai/')).ask('How many?')).answer).toBe(ANSWER);
});

test("reasoning goes back whole to its own model, and never to another's", async () => {
  const { ask, session, requests } = await chatAt(services.deepSeek);
  const reasoningSent = () => requests.at(-1).messages.find(({ tool_calls }) => tool_calls).reasoning_content;
  await ask('How many?');
  expect(reasoningSent()).toBe('I should count.');
  session.setModel('openai:other');
  expect([(await ask('And now?')).answer, reasoningSent()]).toEqual([ANSWER, '']);
});

test('a chat that was stopped during a call goes on at Mistral', async () => {
  const { ask, session } = await chatAt(services.mistral);
  const calls = [{ id: 'abcdefghi', name: 'read_rows', arguments: {} }];
  await session.restore([
    { role: 'user', text: 'Go' },
    { role: 'assistant', text: '', calls },
  ]);
  expect((await ask('How many?')).answer).toBe(ANSWER);
});

test.each([
  [services.gemini, 'google:m', 'google-key'],
  [services.anthropic, 'anthropic:m', 'anthropic-key'],
])('a provider gets its own key and nothing of the others', async (act, model, key) => {
  const { ask, requests } = await chatAt(act, model);
  await ask('How many?');
  expect(new Set(JSON.stringify(requests).match(/\w+-(?:key|org)\b/g))).toEqual(new Set([key]));
});

test('a missing or refused key names its variable', async () => {
  vi.stubEnv('GEMINI_API_KEY', 'a-wrong-key');
  await expect((await chatAt(services.gemini, 'google:m')).ask('Hi')).rejects.toThrow(
    /refused the key.*GEMINI_API_KEY/,
  );
  vi.stubEnv('GEMINI_API_KEY', '“google-key”');
  await expect(openSession({ model: 'google:m' }).ask('Hi')).rejects.toThrow('curly quote');
  vi.stubEnv('ANTHROPIC_API_KEY', '');
  expect(() => parseModel('anthropic:m')).toThrow('Set ANTHROPIC_API_KEY');
});

test.each([
  [{ error: 'The real cause' }],
  [[{ error: { message: 'The real cause' } }]],
  [{ detail: 'The real cause' }],
  [{ object: 'error', message: { detail: [{ loc: ['body', 'x'], msg: 'The real cause' }] } }],
  [{ error: { message: 'Provider returned error', metadata: { raw: '{"error":{"message":"The real cause"}}' } } }],
  [{ unheard_of: 'The real cause' }],
  ['<html><body><h1>The real cause</h1></body></html>'],
])('the error body %j gives its message', async (body) => {
  await expect((await chatAt(() => ({ status: 400, body }))).ask('Hi')).rejects.toThrow(/^[^<]*The real cause/);
});

test.each([
  [{ error: { message: 'Overloaded' } }],
  [{ choices: [{ delta: {}, finish_reason: 'error', error: { message: 'Overloaded' } }] }],
])('an error in mid-stream gives its message', async (event) => {
  const { ask } = await chatAt(() => [{ choices: [{ delta: { content: 'Half' } }] }, event]);
  await expect(ask('Hi')).rejects.toThrow('Overloaded');
});

async function scripted(script) {
  const server = await scriptedModel(script);
  vi.stubEnv('OPENAI_BASE_URL', server.env.OPENAI_BASE_URL);
  return { ...server, ...openSession({ model: 'openai:m' }) };
}

test.each([
  [say('Half an', 'length'), /^Half an\s+.*cut short/],
  [say('Half an', 'content_filter'), /^Half an\s+.*filter stopped/],
  [callOf('read_rows', { texts: ['a'] }, 'content_filter'), /filter stopped/],
  [{ deltas: [{ refusal: 'I cannot help.' }], finish: 'stop' }, /^I cannot help.\s+.*refused/],
])('an answer that is not whole says so, and runs nothing', async (reply, remark) => {
  const { answer, streamed, calls } = await (await scripted([reply])).ask('Hi');
  expect([answer, streamed, calls]).toEqual([expect.stringMatching(remark), answer, []]);
});

test('thinking is given room of its own, in the chat and in a prompted tool', async () => {
  const thinks = (tokens, reply) => (body) =>
    body.max_completion_tokens < tokens
      ? { deltas: [{ reasoning_content: 'Hm.' }, { content: reply.slice(0, 3) }], finish: 'length' }
      : say(reply);
  expect(await (await scripted(thinks(6000, 'All done.'))).ask('Hi')).toMatchObject({
    answer: 'All done.',
    streamed: 'All done.',
  });
  const { requests } = await scripted(thinks(6000, '{"word":"foal"}'));
  const prompter = new Prompter(parseModel('openai:m'), { usesCache: false });
  for (const prompt of ['One', 'Two'])
    expect(await prompter.ask(prompt, z.object({ word: z.string() }), 60)).toEqual({ word: 'foal' });
  expect(requests).toHaveLength(3);
});

test.each([
  [':11435', 'http://127.0.0.1:11435/v1'],
  ['gpu:80/ollama', 'http://gpu:80/ollama/v1'],
  ['gpu', 'http://gpu:11434/v1'],
  ['0.0.0.0', 'http://127.0.0.1:11434/v1'],
  ['[::1]:9', 'http://[::1]:9/v1'],
  ['https://gpu/v1/', 'https://gpu/v1'],
])('OLLAMA_HOST=%s is %s', (host, baseUrl) => {
  vi.stubEnv('OLLAMA_HOST', host);
  expect(parseModel('ollama:m').baseUrl).toBe(baseUrl);
});

const offered = (requests) => requests.flatMap(({ tools }) => (tools ? [tools.map((tool) => tool.function.name)] : []));

test("Ollama's real context decides the tools, and a small one keeps those that read a file", async () => {
  const large = await chatAt(services.ollama(131_072), 'ollama:thinker');
  await large.ask('What are the topics in a.csv?');
  expect(offered(large.requests)[0]).toHaveLength((await large.session.tools()).length);
  const small = await chatAt(services.ollama(2048), 'ollama:thinker');
  await small.ask('What are the topics in a.csv?');
  expect(offered(small.requests)[0]).toEqual(['find_topics', 'inspect_file', 'read_rows']);
});

test('in a small context, a tool whose work is done makes way for another', async () => {
  const server = await scriptedModel([callOf('detect_sentiment', { texts: ['Lovely.'] }), say('Done.')]);
  vi.stubEnv('OPENAI_BASE_URL', server.env.OPENAI_BASE_URL);
  await openSession({ model: 'openai:m', contextTokens: 4096 }).ask('What is the sentiment of a.csv?');
  expect(offered(server.requests).map((names) => names.includes('detect_sentiment'))).toEqual([true, false]);
});

test.each([
  ['works', services.deepSeek, /Model \| ok .*called a tool/],
  [
    'fails after a call',
    (body) => (body.messages.length > 2 ? { status: 400, body: 'No more' } : services.deepSeek(body)),
    /Model \| broken .*No more/,
  ],
  [
    'calls no tool',
    () => [{ choices: [{ delta: { content: 'OK' }, finish_reason: 'stop' }] }],
    /Model \| broken .*no tool call/,
  ],
])('doctor tells of a model that %s', async (_, act, verdict) => {
  const env = { OPENAI_BASE_URL: `${(await actingAs(act)).url}/v1` };
  expect((await glossa(['doctor', '--model', 'openai:m'], { env })).stdout).toMatch(verdict);
});

test('a server that has only the Responses API is found out', async () => {
  const { ask } = await chatAt((body, request) =>
    request.url === '/v1/responses' ? services.openAi(body, request) : { status: 404, body: 'Not Found' },
  );
  expect((await ask('How many?')).answer).toBe(ANSWER);
  await expect((await chatAt(() => ({ status: 404, body: 'Not Found' }))).ask('Hi')).rejects.toThrow('has no model m');
});

test('an error with the status 200 gives its message', async () => {
  const { ask } = await chatAt(() => ({ status: 200, body: { error: { message: 'Upstream is down' } } }));
  await expect(ask('Hi')).rejects.toThrow('Upstream is down');
});

test('a call that Gemini could not parse is asked for again', async () => {
  const malformed = { deltas: [], finish: 'function_call_filter: MALFORMED_FUNCTION_CALL' };
  expect(await (await scripted([malformed, say('Done.')])).ask('Hi')).toMatchObject({
    results: [{ isError: true }],
    answer: 'Done.',
  });
});

test('ask fails, and says why in its JSON, when the answer is not whole', async () => {
  const { env } = await scriptedModel([say('Half an', 'content_filter')]);
  const { code, stdout } = await glossa(['ask', 'Hi', '--json', '--model', 'openai:m'], { env });
  expect([code, JSON.parse(stdout).shortfall]).toEqual([1, 'filtered']);
});

test('a model that answers no prompt is given up on', async () => {
  const { requests } = await scripted([say('No.')]);
  const prompter = new Prompter(parseModel('openai:m'), { usesCache: false });
  const prompts = Array.from({ length: 100 }, (_, number) => `Prompt ${number}`);
  await expect(prompter.map(prompts, (prompt) => prompter.ask(prompt, z.object({}), 60))).rejects.toThrow(
    'no usable reply',
  );
  expect(requests.length).toBeLessThan(30);
});

test("the wait that Gemini asks for in an error's body is passed to the retries", async () => {
  const details = [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '20s' }];
  const { url } = await actingAs(() => ({ status: 429, body: [{ error: { message: 'Quota exceeded', details } }] }));
  const client = await createOpenAiClient({ baseUrl: url });
  const error = await client.post('/chat/completions', { body: {}, maxRetries: 0 }).catch((thrown) => thrown);
  expect(error.headers.get('retry-after')).toBe('20');
});

test('thinking that a server leaves in a response is not shown', async () => {
  const content = [{ type: 'output_text', text: '<think>Hm.</think> Hello.' }];
  const { ask } = await chatAtOpenAi(() => services.responseOf([{ type: 'message', role: 'assistant', content }]));
  expect((await ask('Hi')).answer).toBe('Hello.');
});
