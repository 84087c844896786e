import { StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { PluginEntry } from '../io/config.ts';
import { describeError } from '../io/errors.ts';
import { networkCause } from '../io/http.ts';
import type { Plugin } from './plugin-list.ts';
import { createMcpClient, type Toolbox, toolsOf } from './toolbox.ts';

const START_TIMEOUT_MS = 15_000;
const CALL_TIMEOUT_MS = 120_000;

/** A stdio plugin gets the SDK's short list of environment variables and its own `env`: none of the user's keys. */
function transportFor({ url, headers, command = '', args, env, cwd }: PluginEntry): Transport {
  if (url) return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  return new StdioClientTransport({ command, args, env, cwd, stderr: 'ignore' });
}

/** A plugin that fails or hangs is reported, and has no tools. */
export async function openPlugin({ name, entry }: Plugin, warn: (text: string) => void): Promise<Toolbox> {
  const client = createMcpClient();
  const close = (): Promise<void> => client.close().catch(() => {});
  const startTimeoutMs = entry.timeout ?? START_TIMEOUT_MS;
  try {
    await client.connect(transportFor(entry), { timeout: startTimeoutMs });
    return {
      tools: await toolsOf(client, { listMs: startTimeoutMs, callMs: entry.timeout ?? CALL_TIMEOUT_MS }, name),
      close,
    };
  } catch (error) {
    warn(
      `The plugin ${name} did not start (${describeError(networkCause(error))}). Check it with "glossa plugins list".`,
    );
    void close();
    return { tools: [], close };
  }
}
