import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as LegacyTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, test } from 'vitest';
import { modernClient, startHttpServer } from '../support/mcp.ts';

test('serves both eras, with a token that it makes and keeps private', async () => {
  const url = await startHttpServer();
  const tokenFile = join(process.env.GLOSSA_HOME, 'mcp-token');
  expect([url.hostname, statSync(tokenFile).mode & 0o077]).toEqual(['127.0.0.1', 0]);
  const options = { requestInit: { headers: { authorization: `Bearer ${readFileSync(tokenFile, 'utf8').trim()}` } } };
  for (const [client, transport] of [
    [modernClient(), new StreamableHTTPClientTransport(url, options)],
    [new Client({ name: 't', version: '1' }), new LegacyTransport(url, options)],
  ]) {
    await client.connect(transport);
    expect(
      (await client.callTool({ name: 'inspect_file', arguments: { path: 'examples/tickets.csv' } })).structuredContent
        .rows,
    ).toBe(360);
    await client.close();
  }
});

test('refuses a wrong token, host or origin, and a body over the limit', async () => {
  const url = await startHttpServer({ GLOSSA_MCP_TOKEN: 'right' });
  const statusOf = async (headers) => {
    const usual = {
      authorization: 'Bearer right',
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    };
    const sent = request(url, { method: 'POST', agent: false, headers: { ...usual, ...headers } }).end(
      '{"jsonrpc":"2.0","id":1,"method":"ping"}',
    );
    const [response] = await once(sent, 'response');
    response.destroy();
    return response.statusCode;
  };
  const cases = [
    {},
    { authorization: '' },
    { authorization: 'Bearer wrong' },
    { host: 'other.example' },
    { origin: 'https://other.example' },
    { 'content-length': 5e6 },
  ];
  expect(await Promise.all(cases.map(statusOf))).toEqual([200, 401, 401, 403, 403, 413]);
});
