// The official conformance suite and the Inspector. They need Node 24, which .ci/run installs and names in NODE_24_BIN.
import { execFile } from 'node:child_process';
import { request } from 'node:http';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files.ts';
import { startHttpServer } from '../support/mcp.ts';
import { BIN } from '../support/run.ts';
import { serve } from '../support/servers.ts';

const CONFORMANCE = '@modelcontextprotocol/conformance@0.1.16';
const INSPECTOR = '@modelcontextprotocol/inspector@2.19.0';

function npx(args, cwd = folderWith()) {
  const PATH = [process.env.NODE_24_BIN, process.env.PATH].filter(Boolean).join(delimiter);
  return promisify(execFile)('npx', ['--yes', ...args], { cwd, env: { ...process.env, PATH } });
}

// The suite's other scenarios call tools and resources of its own invention, which only its sample server has.
test('the HTTP transport passes the scenarios that apply to any server', async () => {
  const url = await startHttpServer({ GLOSSA_MCP_TOKEN: 'token' });
  // The suite cannot send a token, so this adds it and changes nothing else.
  const relay = await serve((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: 'Bearer token' };
    incoming.pipe(
      request(url, { method: incoming.method, headers }, (reply) =>
        reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
      ),
    );
  });
  for (const scenario of ['server-initialize', 'ping', 'tools-list', 'prompts-list', 'dns-rebinding-protection']) {
    const { stdout } = await npx([CONFORMANCE, 'server', '--url', `${relay}/mcp`, '--scenario', scenario]);
    expect(stdout, scenario).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  }
});

test("the Inspector's CLI lists the tools and calls one", async () => {
  const inspect = async (...args) =>
    JSON.parse(
      (
        await npx(
          [INSPECTOR, '--cli', process.execPath, BIN, 'mcp', ...args],
          folderWith({ 'a.csv': 'text\nhello there\n' }),
        )
      ).stdout,
    );
  expect((await inspect('--method', 'tools/list')).tools.map(({ name }) => name)).toContain('find_topics');
  const result = await inspect('--method', 'tools/call', '--tool-name', 'inspect_file', '--tool-arg', 'path=a.csv');
  expect(result.structuredContent.rows).toBe(1);
});
