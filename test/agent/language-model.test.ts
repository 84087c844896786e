import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openSession } from '../support/agent.ts';
import { folderWith } from '../support/files.ts';
import { glossa } from '../support/run.ts';
import { callOf, refuse, say, scriptedModel, serve } from '../support/servers.ts';

const ROWS = { texts: ['hello there'] };
const DONE = say('Done.');
afterEach(() => vi.unstubAllEnvs());

async function chatWith(script, options = {}) {
  const server = await scriptedModel(script);
  vi.stubEnv('OPENAI_BASE_URL', server.env.OPENAI_BASE_URL);
  vi.stubEnv('OLLAMA_HOST', server.url);
  return { ...server, ...openSession({ model: 'openai:test', ...options }) };
}
const toldModel = (requests) => requests.at(-1).messages.at(-1).content;

test("a tool's result goes back to the model, whose answer streams without its thinking", async () => {
  const { ask, requests } = await chatWith([
    callOf('read_rows', { ...ROWS, out: null }),
    say('<think>Hm.</think>There is **one** row.'),
  ]);
  expect(await ask('How many?')).toMatchObject({
    results: [{ isError: false }],
    answer: 'There is **one** row.',
    streamed: 'There is **one** row.',
  });
  expect(requests[0].messages[0].content).toContain('Take every number from a tool');
  expect(toldModel(requests)).toContain('hello there');
});

test.each([
  [
    'in fragments',
    [
      { index: 0, id: 'a', function: { name: 'read_' } },
      { index: 0, function: { name: 'rows', arguments: '{"texts":' } },
      { index: 1, id: 'b', function: { name: 'inspect_file', arguments: '{"texts":[]}' } },
      { index: 0, function: { arguments: '[]}' } },
    ],
  ],
  [
    'all numbered 0',
    ['read_rows', 'inspect_file'].map((name) => ({
      index: 0,
      id: name,
      function: { name, arguments: '{"texts":[]}' },
    })),
  ],
  [
    'with no number or id',
    ['read_rows', 'inspect_file'].map((name) => ({ function: { name, arguments: '{"texts":[]}' } })),
  ],
])('two calls that arrive %s both run', async (_, parts) => {
  const { ask } = await chatWith([
    { deltas: parts.map((part) => ({ reasoning: 'x', tool_calls: [part] })), finish: 'stop' },
    DONE,
  ]);
  expect((await ask('Go')).results).toMatchObject([
    { name: 'read_rows', isError: false },
    { name: 'inspect_file', isError: false },
  ]);
});

test.each([
  [callOf('read_rows', '{"texts":["a"'), 'not a valid JSON object'],
  [callOf('read_rows', ROWS, 'length'), 'cut off'],
  [say('<tool_call>{"name":"read_rows", oops}</tool_call>'), 'written as text'],
  [callOf('delete.everything', {}), 'There is no tool'],
  [callOf('read_rows', { limit: 'x' }), 'limit is not valid'],
])('a faulty call does not run, and the model is told why', async (reply, reason) => {
  const { ask, requests } = await chatWith([reply, DONE]);
  expect(await ask('Go')).toMatchObject({ results: [{ isError: true }], answer: 'Done.' });
  expect(toldModel(requests)).toContain(reason);
});

test('a stream that breaks off runs nothing', async () => {
  const { ask, session } = await chatWith([
    { ...callOf('read_rows', ROWS), finish: undefined },
    { deltas: [], finish: 'error' },
  ]);
  for (const question of ['Go', 'Again'])
    await expect(ask(question)).rejects.toThrow(/^openai:test failed \(its reply broke off\)/);
  expect(session.messages.map(({ role }) => role)).toEqual(['user', 'user']);
});

test('steps are bounded', async () => {
  const { ask, requests } = await chatWith([callOf('read_rows', ROWS)]);
  expect((await ask('Go')).answer).toContain('stopped after 12 steps');
  expect(requests).toHaveLength(12);
});

test('learns what a server refuses', async () => {
  const { ask, requests } = await chatWith((body) => {
    if (body.temperature === 0) return refuse(400, "Unsupported value: 'temperature' does not support 0");
    return body.reasoning_effort ? DONE : refuse(400, 'Function tools with reasoning_effort are not supported');
  });
  await ask('One');
  await ask('Two');
  expect(requests).toHaveLength(4);
});

test('a key goes only to its own provider, and is not shown when refused', async () => {
  vi.stubEnv('OPENAI_API_KEY', 'sk-very-secret');
  vi.stubEnv('OPENAI_ORG_ID', 'org-very-secret');
  const ollama = await chatWith([DONE], { model: 'ollama:test' });
  await ollama.ask('Hi');
  expect(JSON.stringify(ollama.requests)).not.toContain('very-secret');
  expect(ollama.requests[0].max_tokens).toBeGreaterThan(0);
  const openai = await chatWith([refuse(401, 'Bad key sk-very-secret')]);
  await expect(openai.ask('Hi')).rejects.toThrow('refused the key (401 Bad key …)');
  expect(openai.requests[0].headers.authorization).toBe('Bearer sk-very-secret');
});

test("Ollama's small context gets the nearest tools and a trimmed history", async () => {
  const { ask, requests } = await chatWith([say('word '.repeat(700))], { model: 'ollama:test' });
  for (let turn = 0; turn < 5; turn++) await ask('What are the main topics in a.csv?');
  const { tools, messages } = requests.at(-1);
  expect(tools[0].function.name).toBe('find_topics');
  expect(tools[0].function.parameters.properties.topics.description).toContain('minimum 1');
  expect(JSON.stringify([tools, messages]).length).toBeLessThan(3 * 4096);
  expect(messages.slice(0, 2).map(({ role }) => role)).toEqual(['system', 'user']);
});

test('an overflow is answered with a shorter request', async () => {
  const { ask } = await chatWith((body) =>
    JSON.stringify(body).length > 6000 ? refuse(400, 'Too long', 'context_length_exceeded') : DONE,
  );
  expect((await ask('What are the topics?')).answer).toBe('Done.');
});

test('a path outside the working folder needs the user to type or approve it', async () => {
  const path = join(folderWith({ 'my file.csv': 'text\nprivate words\n' }), 'my file.csv');
  const script = ({ messages }) => (messages.at(-1).role === 'user' ? callOf('read_rows', { path }) : DONE);
  const isRead = async ({ ask }, question = 'Go') => !(await ask(question)).results[0].isError;
  const unattended = await chatWith(script);
  expect([
    await isRead(unattended),
    await isRead(unattended, 'Look in / or ~'),
    await isRead(unattended, `Read ${path}, please`),
  ]).toEqual([false, false, true]);

  const verdicts = ['no', 'once', 'always'];
  const attended = await chatWith(script, { approve: async () => verdicts.shift() });
  expect([await isRead(attended), await isRead(attended), await isRead(attended), verdicts]).toEqual([
    false,
    true,
    true,
    [],
  ]);
  expect(await isRead(await chatWith(script))).toBe(true);
  expect(JSON.parse(readFileSync(join(process.env.GLOSSA_HOME, 'config.json'), 'utf8'))).toEqual({
    version: 1,
    approved_paths: [path],
  });
});

test('LangSmith variables upload nothing, and a key alone chooses no model', async () => {
  const seen = [];
  const url = await serve((request, response) => response.end(`${seen.push(request.url)}`));
  const tracing = {
    LANGSMITH_TRACING: 'true',
    LANGCHAIN_TRACING_V2: 'true',
    LANGSMITH_API_KEY: 'k',
    LANGSMITH_ENDPOINT: url,
    LANGCHAIN_ENDPOINT: url,
    LANGCHAIN_VERBOSE: 'true',
  };
  const env = { ...tracing, LANGCHAIN_CALLBACKS_BACKGROUND: 'false', OPENAI_API_KEY: 'sk-key', OPENAI_BASE_URL: url };
  const { stdout } = await glossa(['ask', 'show 1 row of examples/tickets.csv', '--json'], { env });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).type),
  ).toEqual(['tool_call', 'tool_result', 'answer']);
  expect(seen).toEqual([]);
});
