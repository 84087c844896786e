import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer as LegacyServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { openSession } from '../support/agent.ts';
import { folderWith, ROOT } from '../support/files.ts';
import { BIN, glossa } from '../support/run.ts';
import { callOf, say, scriptedModel, serve } from '../support/servers.ts';

const rich = (...flags) => ({
  command: process.execPath,
  args: [join(ROOT, 'test/fixtures/rich-plugin.js'), ...flags],
});
const configure = (mcpServers) =>
  vi.stubEnv('GLOSSA_HOME', folderWith({ 'config.json': JSON.stringify({ mcpServers }) }));
afterEach(() => vi.unstubAllEnvs());

async function fetchNotes(entry, question = 'Fetch the notes') {
  configure({ notes: entry });
  const { env, requests } = await scriptedModel([callOf('notes__fetch', {}), say('Done.')]);
  vi.stubEnv('OPENAI_BASE_URL', env.OPENAI_BASE_URL);
  const { ask, warnings } = openSession({ model: 'openai:m', allowedPlugins: ['notes'], contextTokens: 100_000 });
  await ask(question);
  return { requests, warnings, told: requests.at(-1).messages.at(-1).content };
}

test.each([[[]], [['modern-only']]])('all that a server %j says reaches the model', async (flags) => {
  const { requests, told } = await fetchNotes(rich(...flags));
  for (const part of ['an embedded note', 'a linked note: notes://two', '{"total":4242}']) expect(told).toContain(part);
  expect(requests[0].messages[0].content).toContain('Dates are in UTC.');
});

test("no more than 128 tools are offered, among them glossa's own and the one asked for", async () => {
  const { requests } = await fetchNotes(rich('many'), 'Use notes__tool_139');
  const names = requests[0].tools.map((tool) => tool.function.name);
  expect(names).toHaveLength(128);
  expect(names).toEqual(expect.arrayContaining(['find_topics', 'measure_ambiguity', 'notes__tool_139']));
});

test("a failing server's stderr is shown to the user, and not to the model", async () => {
  const { told, warnings } = await fetchNotes(rich('fragile'));
  expect([told.includes('out of memory'), warnings]).toEqual([
    false,
    [expect.stringMatching(/has stopped[\s\S]*out of memory/)],
  ]);
  configure({
    broken: { command: process.execPath, args: ['-e', 'console.error("NOTES_KEY is missing"); process.exit(1)'] },
  });
  expect((await glossa(['plugins', 'list'])).stderr).toMatch(/broken did not start[\s\S]*NOTES_KEY is missing/);
});

test('variables are filled in as other clients fill them', async () => {
  vi.stubEnv('WHO', 'world');
  const GREETING = ['{WHO}', '{env:WHO}', 'WHO', '{UNSET_ONE:-all}', 'UNSET_ONE'].map((name) => `$${name}`).join(' ');
  expect((await fetchNotes({ ...rich(), env: { GREETING } })).told).toContain('world world world all $UNSET_ONE');
});

test('a disabled or bad entry stops only itself', async () => {
  configure({
    off: { ...rich(), disabled: true },
    odd: { args: 7 },
    unset: { ...rich(), env: { KEY: ['$', '{UNSET_ONE}'].join('') } },
    good: rich(),
  });
  const { stdout, stderr } = await glossa(['plugins', 'list']);
  expect(stdout).toMatch(/off .* disabled[\s\S]*odd .* not valid[\s\S]*unset .* not valid[\s\S]*good .*fetch/);
  expect(stderr).toMatch(/odd was not started: args[\s\S]*UNSET_ONE is not set/);
  expect((await glossa(['read-rows', '--texts', 'a'])).code).toBe(0);
});

const withPing = (server) => {
  server.registerTool('ping', { description: 'Ping.' }, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
};
const pingHandler = (options) =>
  toNodeHandler(createMcpHandler(() => withPing(new McpServer({ name: 'p', version: '1' })), options));

test('remote servers of each era are reached, by url or httpUrl', async () => {
  let stream = null;
  const oldest = await serve((request, response) => {
    if (request.url.startsWith('/messages')) return stream.handlePostMessage(request, response);
    if (request.method !== 'GET') return response.writeHead(405).end();
    stream = new SSEServerTransport('/messages', response);
    return withPing(new LegacyServer({ name: 'p', version: '1' })).connect(stream);
  });
  configure({
    modern: { url: await serve(pingHandler({ legacy: 'reject' })) },
    usual: { httpUrl: await serve(pingHandler()) },
    oldest: { url: oldest },
  });
  const tools = await openSession().session.tools();
  expect(tools.flatMap(({ plugin }) => plugin ?? [])).toEqual(['modern', 'usual', 'oldest']);
});

test('a remote server is reached through the proxy', async () => {
  const { port } = new URL(await serve(pingHandler()));
  const proxy = createServer(pingHandler()).listen(0, '127.0.0.1');
  proxy.on('connect', (_, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .on('error', () => {})
      .pipe(connect(port, '127.0.0.1').on('error', () => {}))
      .pipe(socket);
  });
  await once(proxy, 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  configure({ far: { url: 'http://plugin.invalid/mcp' } });
  const address = `http://127.0.0.1:${proxy.address().port}`;
  expect((await glossa(['plugins', 'list'], { env: { http_proxy: address, HTTP_PROXY: address } })).stdout).toMatch(
    /far .*ping/,
  );
});

/** An MCP server behind OAuth, with registration and PKCE. `expire` ends the current access token. */
async function guardedServer() {
  const mcp = pingHandler();
  let [challenge, generation, isExpired] = ['', 0, false];
  const url = await serve(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    const send = (body, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (pathname.includes('oauth-protected-resource'))
      return send({ resource: `${url}/mcp`, authorization_servers: [url] });
    if (pathname.includes('oauth-authorization-server')) {
      const endpoints = ['authorization', 'token', 'registration'].map((name) => [
        `${name}_endpoint`,
        `${url}/${name}`,
      ]);
      const supported = { response_types_supported: ['code'], code_challenge_methods_supported: ['S256'] };
      return send({ issuer: url, ...Object.fromEntries(endpoints), ...supported });
    }
    if (pathname === '/registration') return send({ ...JSON.parse(await text(request)), client_id: 'client' }, 201);
    if (pathname === '/authorization') {
      challenge = searchParams.get('code_challenge');
      const location = `${searchParams.get('redirect_uri')}?code=code&state=${searchParams.get('state')}`;
      return response.writeHead(302, { location }).end();
    }
    if (pathname === '/token') {
      const form = new URLSearchParams(await text(request));
      const proof = createHash('sha256')
        .update(form.get('code_verifier') ?? '')
        .digest('base64url');
      if (proof !== challenge && form.get('refresh_token') !== `refresh-${generation}`)
        return send({ error: 'invalid_grant' }, 400);
      [generation, isExpired] = [generation + 1, false];
      return send({
        access_token: `access-${generation}`,
        refresh_token: `refresh-${generation}`,
        token_type: 'Bearer',
      });
    }
    if (!isExpired && request.headers.authorization === `Bearer access-${generation}`) return mcp(request, response);
    return response
      .writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${url}/.well-known/oauth-protected-resource"` })
      .end();
  });
  return { url: `${url}/mcp`, expire: () => (isExpired = true) };
}

test('a login is asked for, kept in private, refreshed and removed', async () => {
  const { url, expire } = await guardedServer();
  configure({ guarded: { url }, other: { url } });
  expect((await glossa(['plugins', 'list'])).stderr).toContain('glossa plugins login guarded');
  const login = spawn(process.execPath, [BIN, 'plugins', 'login', 'guarded']);
  const exit = once(login, 'exit');
  const [page] = String(await once(login.stderr, 'data')).match(/http:\S+/);
  expect((await fetch(`${new URL(page).searchParams.get('redirect_uri')}?code=forged&state=guess`)).status).toBe(404);
  await fetch(page);
  expect(await exit).toEqual([0, null]);
  const folder = join(process.env.GLOSSA_HOME, 'logins');
  expect(statSync(join(folder, readdirSync(folder)[0])).mode & 0o077).toBe(0);
  for (let round = 0; round < 3; round++) {
    expect((await glossa(['plugins', 'list'])).stdout).toMatch(/guarded .*ping.*\n.*other .*none/);
    expire();
  }
  await glossa(['plugins', 'remove', 'guarded']);
  expect(readdirSync(folder)).toEqual([]);
});

test("another client's limits on tools, and its file of variables, are obeyed", async () => {
  configure({ few: { ...rich('many'), includeTools: ['tool_1', 'tool_2'], excludeTools: ['tool_2'] } });
  expect((await openSession().session.tools()).flatMap(({ plugin, name }) => (plugin ? name : []))).toEqual([
    'few__tool_1',
  ]);
  const envFile = join(folderWith({ '.env': 'GREETING="from a file"' }), '.env');
  expect((await fetchNotes({ ...rich(), envFile, env: { UNSET: null } })).told).toContain('from a file');
});
