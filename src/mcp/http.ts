import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer as createHttpServer, type Server } from 'node:http';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { hostHeaderValidation, originValidation, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, localhostAllowedHostnames } from '@modelcontextprotocol/server';
import { describeError, UserError } from '../io/errors.ts';
import { glossaFolders } from '../io/folders.ts';
import { sha256 } from '../io/hash.ts';
import { writePrivateFile } from '../io/whole-files.ts';
import { createServer, type ServerOptions } from './server.ts';

export const HTTP_PATH = '/mcp';
const MOST_BODY_BYTES = 4 * 2 ** 20;

export const tokenPath = (): string => join(glossaFolders().config, 'mcp-token');

/** GLOSSA_MCP_TOKEN, or else one that is made once and kept, so that clients outlast a restart. */
export async function bearerToken(): Promise<string> {
  const known = process.env.GLOSSA_MCP_TOKEN || (await readFile(tokenPath(), 'utf8').catch(() => '')).trim();
  if (known) return known;
  const token = randomBytes(32).toString('base64url');
  await writePrivateFile(tokenPath(), `${token}\n`);
  return token;
}

export const bracketed = (address: string): string => (address.includes(':') ? `[${address}]` : address);

/** The names that a client may know this server by. Any other is a web page's, pointed here by its DNS. */
function ownNames(host: string): string[] {
  const everywhere = host === '0.0.0.0' || host === '::';
  const addresses = everywhere
    ? Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address))
    : [host];
  return [
    ...localhostAllowedHostnames(),
    ...addresses.map(bracketed),
    ...(everywhere ? [hostname().toLowerCase()] : []),
  ];
}

/** Stateless Streamable HTTP, in both protocol eras. */
export async function serveOverHttp(
  options: ServerOptions,
  { host, port, token }: { host: string; port: number; token: string },
): Promise<Server> {
  const handler = createMcpHandler(() => createServer(options), { maxRequestBodySize: MOST_BODY_BYTES });
  const handle = toNodeHandler(handler, { maxRequestBodySize: MOST_BODY_BYTES });
  const guards = [hostHeaderValidation(ownNames(host)), originValidation(ownNames(host))];
  const expected = Buffer.from(sha256(token));

  const server = createHttpServer((request, response) => {
    if (!guards.every((passes) => passes(request, response))) return;
    const offered = request.headers.authorization?.match(/^Bearer +(.+)$/i)?.[1] ?? '';
    if (!timingSafeEqual(Buffer.from(sha256(offered)), expected)) {
      response.writeHead(401, { 'www-authenticate': 'Bearer' }).end('Send the header "Authorization: Bearer TOKEN".\n');
    } else if (request.url?.split('?')[0] !== HTTP_PATH) response.writeHead(404).end(`The endpoint is ${HTTP_PATH}.\n`);
    else void handle(request, response);
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new UserError('unavailable', `The server cannot listen (${describeError(error)}). Choose another port.`);
  });
  return server;
}
