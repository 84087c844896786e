import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as LegacyTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { ROOT } from './files.ts';
import { BIN } from './run.ts';

const INFO = { name: 'test', version: '1' };

export const modernClient = () => new Client(INFO, { versionNegotiation: { mode: 'auto' } });

/** A real client on a spawned server, for the length of the test. */
export async function connect({ era = 'modern', flags = [], cwd = ROOT, env = {} } = {}) {
  const server = { command: process.execPath, args: [BIN, 'mcp', ...flags], cwd, env: { ...process.env, ...env } };
  const [client, transport] =
    era === 'modern'
      ? [modernClient(), new StdioClientTransport(server)]
      : [new LegacyClient(INFO), new LegacyTransport(server)];
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = (name, args, options = {}) => {
    const patient = { timeout: 300_000, ...options };
    return client.callTool({ name, arguments: args }, ...(era === 'modern' ? [patient] : [undefined, patient]));
  };
  return { client, call, pid: transport.pid };
}

/** Starts `glossa mcp --http` on a free port, and gives its URL. */
export async function startHttpServer(env = {}) {
  const server = spawn(process.execPath, [BIN, 'mcp', '--http', '0'], { cwd: ROOT, env: { ...process.env, ...env } });
  onTestFinished(() => server.kill());
  return new URL(String(await once(server.stderr, 'data')).match(/http:\S+\/mcp/)[0]);
}
