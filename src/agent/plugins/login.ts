// OAuth's authorization code flow, with the browser sent back to a port on this machine (RFC 8252).
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describeError, UserError } from '../../io/errors.ts';
import { networkCause } from '../../io/http.ts';
import { connect, httpTransport, needsLogin } from './connect.ts';
import type { PluginEntry } from './entry.ts';
import { oauthProvider } from './saved-login.ts';

const PATIENCE_MS = 300_000;

/** Only a request with this login's own `state` is its answer. */
const callbackOn = (server: Server, state: string): Promise<URLSearchParams> =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('the browser did not come back in five minutes')), PATIENCE_MS).unref();
    server.on('request', (request, response) => {
      const answer = new URLSearchParams(request.url?.split('?')[1]);
      if (answer.get('state') !== state) return void response.writeHead(404).end();
      response.setHeader('content-type', 'text/plain');
      response.end(
        `${answer.has('error') ? 'The login was refused. ' : ''}You can close this page, and go back to glossa.`,
        () => resolve(answer),
      );
    });
  });

/** False if the server asked for no login. */
export async function logIn(entry: PluginEntry, show: (url: URL) => void): Promise<boolean> {
  const { callbackPort, redirectUri } = entry.oauth ?? {};
  const server = createServer();
  try {
    server.listen(redirectUri ? Number(new URL(redirectUri).port) : (callbackPort ?? 0), '127.0.0.1');
    await once(server, 'listening');
    const state = randomUUID();
    const redirectUrl = redirectUri ?? `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;
    let callback: Promise<URLSearchParams> | undefined;
    function visit(url: URL): void {
      if (!/^https?:$/.test(url.protocol)) throw new Error('its login page is not a web address');
      callback ??= callbackOn(server, state);
      show(url);
    }
    const provider = oauthProvider(entry, { redirectUrl }, { state, visit });
    const client = await connect(entry, { provider }).catch((error: unknown) =>
      callback && needsLogin(error) ? undefined : Promise.reject(error),
    );
    await client?.close();
    if (!callback) return false;
    const answer = await callback;
    if (answer.has('error')) throw new Error(answer.get('error_description') ?? String(answer.get('error')));
    await httpTransport(entry, provider).finishAuth(answer);
    return true;
  } catch (error) {
    throw new UserError(
      'unavailable',
      `The login to ${entry.name} failed (${describeError(networkCause(error))}). Try again.`,
    );
  } finally {
    server.close().closeAllConnections();
  }
}
