// One turn of LangChain's agent, with whichever model the user chose.
import { setMaxListeners } from 'node:events';
import { createAgent } from 'langchain';
import type { Turn } from './events.ts';
import { toLangChain } from './langchain-messages.ts';
import { McpTool } from './langchain-tools.ts';
import type { Message } from './messages.ts';
import { approval } from './middleware/approval.ts';
import { dryRun } from './middleware/dry-run.ts';
import { unwrapped } from './middleware/errors.ts';
import { faultyCalls } from './middleware/faulty-calls.ts';
import { oneAtATime } from './middleware/one-at-a-time.ts';
import { stepLimit } from './middleware/step-limit.ts';
import { transcript } from './middleware/transcript.ts';
import type { ChosenModel } from './models/chat-model.ts';
import type { Permissions } from './permissions.ts';
import type { AgentTool } from './toolbox.ts';

const MOST_STEPS = 12;
/** With any of these set, LangChain would upload the conversation, or print it among the results. */
const TRACING_VARIABLE = /^(?:LANGSMITH|LANGCHAIN)_/;

export interface AgentParts {
  chosen: ChosenModel;
  tools: readonly AgentTool[];
  permissions: Permissions;
  /** Hears each new message. */
  record(message: Message): void;
  isDryRun: boolean;
}

export async function runTurn(messages: readonly Message[], parts: AgentParts, turn: Turn): Promise<void> {
  for (const name of Object.keys(process.env)) if (TRACING_VARIABLE.test(name)) delete process.env[name];
  const { model, middleware, systemPrompt } = parts.chosen.forTurn(turn);
  const agent = createAgent({
    model,
    systemPrompt,
    tools: parts.tools.map((tool) => new McpTool(tool, turn)),
    // Each wraps those after it.
    middleware: [
      oneAtATime(),
      transcript(turn, parts.record),
      ...(parts.isDryRun ? [dryRun(turn)] : []),
      stepLimit(MOST_STEPS, turn),
      faultyCalls(parts.tools.map(({ name }) => name)),
      approval(parts.permissions, turn),
      ...middleware,
    ],
  });
  // LangChain listens for the abort once for each step.
  setMaxListeners(0, turn.signal);
  await agent
    .invoke({ messages: messages.map(toLangChain) }, { signal: turn.signal, recursionLimit: 1000 })
    .catch((error: unknown) => Promise.reject(unwrapped(error)));
}
