import type { Dispatcher } from 'undici';

let proxyAgent: Dispatcher | undefined;

/** `fetch` that follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own ignores. */
export async function proxiedFetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
  const { https_proxy, HTTPS_PROXY, http_proxy, HTTP_PROXY } = process.env;
  const isLoopback = /^(?:localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(new URL(url).hostname);
  if (isLoopback || !(https_proxy || HTTPS_PROXY || http_proxy || HTTP_PROXY)) return fetch(url, init);
  const undici = await import('undici');
  proxyAgent ??= new undici.EnvHttpProxyAgent();
  const headers = [...new Headers(init.headers)];
  // undici is the library behind Node's fetch, with its own copy of the same types.
  const options = { ...init, headers, dispatcher: proxyAgent } as Parameters<typeof undici.fetch>[1];
  return (await undici.fetch(url, options)) as unknown as Response;
}

/** Why a request failed. `fetch` itself only ever says "fetch failed". */
export function networkCause(error: unknown): unknown {
  const cause = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return cause ? networkCause(cause) : error;
}
