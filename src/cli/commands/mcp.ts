import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { foldersInEnvironment, serverAccess } from '../../mcp/allowed-folders.ts';
import { LinkedFiles } from '../../mcp/linked-files.ts';
import type { ServerOptions } from '../../mcp/server.ts';
import { serveOverStdio } from '../../mcp/stdio.ts';
import { Jobs } from '../../runtime/jobs.ts';
import { Runner } from '../../runtime/runner.ts';
import { settingsFrom, type UserFlags } from '../../runtime/settings.ts';
import { printNotice } from '../output.ts';

export interface McpFlags extends UserFlags {
  allow?: string[];
  http?: number;
  host: string;
  jobAfter: number;
}

async function listen(options: ServerOptions, host: string, port: number): Promise<void> {
  const { bearerToken, bracketed, HTTP_PATH, serveOverHttp, tokenPath } = await import('../../mcp/http.ts');
  const server = await serveOverHttp(options, { host, port, token: await bearerToken() });
  const url = `http://${bracketed(host)}:${(server.address() as AddressInfo).port}${HTTP_PATH}`;
  printNotice(
    `Listening at ${url}. Clients must send the bearer token in ${process.env.GLOSSA_MCP_TOKEN ? 'GLOSSA_MCP_TOKEN' : tokenPath()}.`,
  );
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  server.close().closeAllConnections();
}

export async function runMcp(flags: McpFlags): Promise<void> {
  let settings = settingsFrom(flags, serverAccess(flags.allow ?? [], foldersInEnvironment()));
  function onRoots(roots: string[]): void {
    settings = { ...settings, access: serverAccess([], [...roots, ...foldersInEnvironment()]) };
  }
  const runner = new Runner();
  const options = {
    jobs: new Jobs(runner),
    settings: () => settings,
    patienceMs: 1000 * flags.jobAfter,
    files: new LinkedFiles(),
    // Only a client that started the server may say what it can read, and never against --allow.
    ...(flags.http === undefined && !flags.allow && { onRoots }),
  };
  await (flags.http === undefined ? serveOverStdio(options) : listen(options, flags.host, flags.http)).finally(() =>
    runner.close(),
  );
}
