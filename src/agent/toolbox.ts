// The agent's tools. glossa's own are reached as a plugin's are, through an MCP client, but in process.

import {
  Client,
  type ContentBlock,
  InMemoryTransport,
  type Progress as McpProgress,
} from '@modelcontextprotocol/client';
import { z } from 'zod';
import type { Failure } from '../io/errors.ts';
import { describeError } from '../io/errors.ts';
import { packageVersion } from '../io/folders.ts';
import type { Progress } from '../io/progress.ts';
import { EXAMPLES_KEY, FAILURE_KEY, NEEDS_KEY } from '../mcp/descriptors.ts';
import { createServer } from '../mcp/server.ts';
import { Jobs } from '../runtime/jobs.ts';
import { Runner } from '../runtime/runner.ts';
import type { ObjectSchema } from '../tools/shared/arguments.ts';
import type { Settings } from '../tools/shared/tool.ts';
import type { Turn } from './events.ts';
import type { Arguments } from './messages.ts';

/** The longest that a timer can be set for. */
const FOREVER_MS = 2 ** 31 - 1;
const MOST_RESULT_CHARACTERS = 16_000;

export interface CallOutcome {
  text: string;
  result?: Arguments;
  isError: boolean;
  /** Why one of glossa's own tools failed. */
  failure?: Failure;
}

/** What a model is told of a tool. */
export interface ToolFacts {
  name: string;
  description: string;
  schema: ObjectSchema;
  examples: string[];
  /** Sets of arguments, any one of which makes a call. */
  needs?: string[][];
  /** The plugin that it comes from. */
  plugin?: string;
  /** What that plugin says of how to use its tools. */
  instructions?: string;
}

export interface AgentTool extends ToolFacts {
  call(args: Arguments, turn: Turn): Promise<CallOutcome>;
}

export const createMcpClient = (mode: 'legacy' | 'auto' = 'legacy'): Client =>
  new Client({ name: 'glossa', version: packageVersion }, { versionNegotiation: { mode } });

function textOf(part: ContentBlock): string {
  if (part.type === 'text') return part.text;
  if (part.type === 'resource_link')
    return [`Link to ${part.title ?? part.name}: ${part.uri}`, part.description].filter(Boolean).join('\n');
  if (part.type !== 'resource') return `[${part.type}, ${part.mimeType}, which cannot be shown]`;
  const { resource } = part;
  if ('text' in resource) return `${resource.uri}:\n${resource.text}`;
  const isText = /^text\/|json|xml/.test(resource.mimeType ?? '');
  return `${resource.uri}:\n${isText ? Buffer.from(resource.blob, 'base64') : `[${resource.mimeType ?? 'bytes'}, which cannot be shown]`}`;
}

export const withinLimit = (text: string): string =>
  text.length > MOST_RESULT_CHARACTERS ? `${text.slice(0, MOST_RESULT_CHARACTERS)}\n[The rest was cut.]` : text;

function readProgress({ progress, total, message = 'Working' }: McpProgress): Progress {
  const [, stage, percent] = message.match(/^(.*): (\d+)%$/) ?? [];
  return stage
    ? { stage, fraction: Number(percent) / 100 }
    : { stage: message, fraction: total ? progress / total : 0 };
}

/** A connected server's tools. A plugin's are prefixed with its name, in the characters that model providers allow. */
export async function toolsOf(
  client: Client,
  { listMs, callMs }: { listMs: number; callMs: number },
  from?: { name: string; offers(tool: string): boolean },
): Promise<AgentTool[]> {
  const plugin = from?.name;
  const { tools } = await client.listTools(undefined, { timeout: listMs });
  const offered = tools.filter(({ name }) => from?.offers(name) ?? true);
  return offered.map(({ name, description = '', inputSchema, _meta = {} }) => ({
    name: plugin ? `${plugin}__${name}`.replace(/[^\w-]|^(?=[\d-])/g, '_').slice(0, 64) : name,
    description,
    schema: { properties: {}, ...inputSchema } as ObjectSchema,
    examples: Array.isArray(_meta[EXAMPLES_KEY]) ? _meta[EXAMPLES_KEY].map(String) : [],
    needs: z.array(z.array(z.string())).min(1).safeParse(_meta[NEEDS_KEY]).data,
    plugin,
    instructions: plugin && client.getInstructions(),
    async call(args, { emit, signal }) {
      try {
        const reply = await client.callTool(
          { name, arguments: args },
          {
            signal,
            timeout: callMs,
            resetTimeoutOnProgress: true,
            onprogress: (report) => emit({ type: 'progress', progress: readProgress(report) }),
          },
        );
        // From 2026 it may be any JSON, and a saved chat keeps only objects.
        const { structuredContent: value } = reply;
        const result =
          value === undefined ? undefined : (z.record(z.string(), z.unknown()).safeParse(value).data ?? { value });
        const text = reply.content.map(textOf).join('\n') || JSON.stringify(result ?? '');
        const failure = plugin ? undefined : (reply._meta?.[FAILURE_KEY] as Failure | undefined);
        return { text: withinLimit(text), result, isError: reply.isError ?? false, failure };
      } catch (error) {
        signal.throwIfAborted();
        return { text: `${plugin ? `The plugin ${plugin}` : name} failed: ${describeError(error)}`, isError: true };
      }
    },
  }));
}

export interface Toolbox {
  tools: AgentTool[];
  close(): Promise<void>;
}

export async function openOwnTools(settings: () => Settings): Promise<Toolbox> {
  const runner = new Runner();
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await createServer({ jobs: new Jobs(runner), settings }).connect(serverSide);
  const client = createMcpClient();
  await client.connect(clientSide);
  return {
    tools: await toolsOf(client, { listMs: FOREVER_MS, callMs: FOREVER_MS }),
    close() {
      runner.close();
      return client.close();
    },
  };
}
