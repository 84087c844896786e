import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openSession } from '../support/agent.ts';
import { folderWith, ROOT } from '../support/files.ts';
import { startHttpServer } from '../support/mcp.ts';
import { glossa } from '../support/run.ts';
import { callOf, say, scriptedModel } from '../support/servers.ts';

const WORD_COUNT = { command: process.execPath, args: [join(ROOT, 'examples/plugin/word-count.js')] };
const FILESYSTEM = join(ROOT, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const configure = (mcpServers) =>
  vi.stubEnv('GLOSSA_HOME', folderWith({ 'config.json': JSON.stringify({ mine: 1, mcpServers }) }));
afterEach(() => vi.unstubAllEnvs());

test('the example plugin is added, listed, refused, allowed and removed', async () => {
  configure();
  await glossa(['plugins', 'add', 'words', '--', 'node', 'examples/plugin/word-count.js']);
  expect((await glossa(['plugins', 'list'], { cwd: folderWith() })).stdout).toMatch(/words.*count_words/);
  const question = ['ask', 'how many words are in "one two three"?'];
  expect(await glossa(question)).toMatchObject({ code: 1, stdout: expect.stringContaining('--allow-plugin words') });
  expect((await glossa([...question, '--allow-plugin', 'words'])).stdout).toContain('has 3 words');
  await glossa(['plugins', 'remove', 'words']);
  expect(JSON.parse(readFileSync(join(process.env.GLOSSA_HOME, 'config.json'), 'utf8'))).toEqual({
    version: 1,
    mine: 1,
    mcpServers: {},
  });
});

test("the filesystem server's calls each need approval", async () => {
  const folder = folderWith();
  const path = join(folder, 'note.txt');
  configure({ files: { command: process.execPath, args: [FILESYSTEM, folder] } });
  const { env } = await scriptedModel(({ messages }) =>
    messages.at(-1).role === 'user' ? callOf('files__write_file', { path, content: 'hi' }) : say('Done.'),
  );
  vi.stubEnv('OPENAI_BASE_URL', env.OPENAI_BASE_URL);
  const verdicts = ['no', 'once', 'always'];
  const approve = vi.fn(async () => verdicts.shift());
  const { ask } = openSession({ model: 'openai:test', approve });
  await ask('Write it');
  expect(existsSync(path)).toBe(false);
  for (let turn = 0; turn < 3; turn++) await ask('Write it');
  expect([readFileSync(path, 'utf8'), approve.mock.calls.length]).toEqual(['hi', 3]);
});

test('an HTTP plugin works beside ones that fail or hang', async () => {
  const url = await startHttpServer({ GLOSSA_MCP_TOKEN: 'token' });
  configure({
    remote: { url: url.href, headers: { Authorization: 'Bearer token' } },
    missing: { command: 'no-such-program' },
    hanging: { command: process.execPath, args: ['-e', 'process.stdin.resume()'], timeout: 300 },
  });
  const { ask, warnings } = openSession({ allowedPlugins: ['remote'] });
  expect((await ask('call remote__read_rows with {"texts": ["far away"]}')).results).toMatchObject([
    { name: 'remote__read_rows', result: { rows: 1 } },
  ]);
  expect(warnings.sort()).toEqual([
    expect.stringContaining('hanging did not start'),
    expect.stringContaining('missing did not start'),
  ]);
});

test("a folder's config starts nothing until it is trusted, nor once it changes", async () => {
  configure();
  const folder = folderWith({
    'glossa.json': JSON.stringify({ model: 'openai:x', mcpServers: { words: WORD_COUNT } }),
  });
  const isStarted = async () => (await openSession({ folder }).session.tools()).some(({ plugin }) => plugin);
  expect(await isStarted()).toBe(false);
  await glossa(['plugins', 'trust'], { cwd: folder });
  expect(await isStarted()).toBe(true);
  writeFileSync(join(folder, 'glossa.json'), JSON.stringify({ mcpServers: { other: WORD_COUNT } }));
  expect(await isStarted()).toBe(false);
});
