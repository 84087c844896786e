// The agent's tools. glossa's own are reached as a plugin's are, through an MCP client, but in process.

import { Client, InMemoryTransport, type Progress as McpProgress } from '@modelcontextprotocol/client';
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
}

export interface AgentTool extends ToolFacts {
  call(args: Arguments, turn: Turn): Promise<CallOutcome>;
}

export const createMcpClient = (): Client => new Client({ name: 'glossa', version: packageVersion });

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
  plugin?: string,
): Promise<AgentTool[]> {
  const { tools } = await client.listTools(undefined, { timeout: listMs });
  return tools.map(({ name, description = '', inputSchema, _meta = {} }) => ({
    name: plugin ? `${plugin}__${name}`.replace(/[^\w-]/g, '_').slice(0, 64) : name,
    description,
    schema: { properties: {}, ...inputSchema } as ObjectSchema,
    examples: Array.isArray(_meta[EXAMPLES_KEY]) ? _meta[EXAMPLES_KEY].map(String) : [],
    needs: z.array(z.array(z.string())).min(1).safeParse(_meta[NEEDS_KEY]).data,
    plugin,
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
        const result = reply.structuredContent as Arguments | undefined;
        const text =
          reply.content.map((part) => (part.type === 'text' ? part.text : `[${part.type}]`)).join('\n') ||
          JSON.stringify(result ?? '');
        const failure = plugin ? undefined : (reply._meta?.[FAILURE_KEY] as Failure | undefined);
        const shown =
          text.length > MOST_RESULT_CHARACTERS ? `${text.slice(0, MOST_RESULT_CHARACTERS)}\n[The rest was cut.]` : text;
        return { text: shown, result, isError: reply.isError ?? false, failure };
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
