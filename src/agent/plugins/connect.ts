import { stripVTControlCharacters } from 'node:util';
import {
  type Client,
  type OAuthClientProvider,
  OAuthError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
  UnauthorizedError,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describeError } from '../../io/errors.ts';
import { networkCause, proxiedFetch } from '../../io/http.ts';
import { withoutControls } from '../../io/markdown.ts';
import { complaintIn } from '../../io/openai-client.ts';
import { createMcpClient, type Toolbox, toolsOf } from '../toolbox.ts';
import type { PluginEntry } from './entry.ts';
import { savedLogin } from './saved-login.ts';

const START_TIMEOUT_MS = 15_000;
const CALL_TIMEOUT_MS = 120_000;
const LAST_WORDS = { lines: 10, characters: 4000 };

interface Connecting {
  provider?: OAuthClientProvider;
  /** Hears all that the command has written to stderr lately. */
  onStderr?(text: string): void;
}

const httpOptions = ({ headers }: PluginEntry, authProvider?: OAuthClientProvider) => ({
  requestInit: { headers },
  fetch: proxiedFetch,
  authProvider,
});

export const httpTransport = (entry: PluginEntry, provider?: OAuthClientProvider): StreamableHTTPClientTransport =>
  new StreamableHTTPClientTransport(new URL(entry.url ?? ''), httpOptions(entry, provider));

/** A command gets the SDK's short list of environment variables and its own `env`: none of the user's keys. */
function stdioTransport({ command = '', args, env, cwd }: PluginEntry, { onStderr }: Connecting): Transport {
  const transport = new StdioClientTransport({ command, args, env, cwd, stderr: 'pipe' });
  let written = '';
  transport.stderr?.on('data', (bytes: Buffer) => {
    written = (written + bytes).slice(-LAST_WORDS.characters);
    onStderr?.(written);
  });
  return transport;
}

export const needsLogin = (error: unknown): boolean =>
  error instanceof UnauthorizedError ||
  error instanceof OAuthError ||
  (error instanceof SdkHttpError && error.status === 401);

const isTimeout = (error: unknown): boolean => error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;

/** Tries the protocol that most servers speak, then that of 2026, then the oldest. Asking first would start every command twice. */
export async function connect(entry: PluginEntry, options: Connecting): Promise<Client> {
  const { url, type, timeout = START_TIMEOUT_MS } = entry;
  const usual = (): Transport => (url ? httpTransport(entry, options.provider) : stdioTransport(entry, options));
  const oldest = (): Transport => new SSEClientTransport(new URL(url ?? ''), httpOptions(entry, options.provider));
  const ways: ['legacy' | 'auto', () => Transport][] = [];
  if (type !== 'sse') ways.push(['legacy', usual], ['auto', usual]);
  if (url && (type === 'sse' || !type)) ways.push(['legacy', oldest]);
  let firstError: unknown;
  for (const [mode, transport] of ways) {
    const client = createMcpClient(mode);
    try {
      await client.connect(transport(), { timeout });
      return client;
    } catch (error) {
      client.close().catch(() => {});
      if (needsLogin(error) || isTimeout(error)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

const causeOf = (error: unknown): string =>
  error instanceof SdkHttpError
    ? `HTTP ${error.status}, ${complaintIn(error.message).slice(0, 200)}`
    : describeError(networkCause(error));

function lastLines(stderr: string): string {
  const lines = withoutControls(stripVTControlCharacters(stderr))
    .split('\n')
    // A stack trace would push out the line that gives the cause.
    .filter((line) => line.trim() && !/^\s+at /.test(line));
  return lines.length > 0 ? ` Its last lines on stderr were:\n${lines.slice(-LAST_WORDS.lines).join('\n')}` : '';
}

/** A plugin that fails or hangs is reported, and has no tools. Its stderr may hold secrets, so only the user is shown it. */
export async function openPlugin(entry: PluginEntry, warn: (text: string) => void): Promise<Toolbox> {
  const { name, includeTools, excludeTools } = entry;
  const offers = (tool: string): boolean => (includeTools?.includes(tool) ?? true) && !excludeTools?.includes(tool);
  let [stderr, isClosing] = ['', false];
  let client: Client | undefined;
  async function close(): Promise<void> {
    isClosing = true;
    await client?.close().catch(() => {});
  }
  try {
    const provider = entry.url ? await savedLogin(entry) : undefined;
    client = await connect(entry, { provider, onStderr: (text) => (stderr = text) });
    const timeouts = { listMs: entry.timeout ?? START_TIMEOUT_MS, callMs: entry.timeout ?? CALL_TIMEOUT_MS };
    const tools = await toolsOf(client, timeouts, { name, offers });
    client.onclose = () => isClosing || warn(`The plugin ${name} has stopped.${lastLines(stderr)}`);
    return { tools, close };
  } catch (error) {
    const hasOwnKey = Object.keys(entry.headers).length > 0;
    warn(
      needsLogin(error)
        ? `The plugin ${name} needs a login. ${hasOwnKey ? 'Check its headers, or run' : 'Run'} "glossa plugins login ${name}".`
        : `The plugin ${name} did not start (${causeOf(error)}).${lastLines(stderr) || ` Check its ${entry.url ? 'url' : 'command'}.`}`,
    );
    void close();
    return { tools: [], close };
  }
}
