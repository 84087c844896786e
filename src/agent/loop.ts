// One turn of LangChain's agent loop. The planner and every language model run in this same loop.
import { setMaxListeners } from 'node:events';
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import type { ChatResult } from '@langchain/core/outputs';
import { createAgent, createMiddleware, tool } from 'langchain';
import { z } from 'zod';
import type { AssistantMessage, ToolCall } from './messages.ts';
import type { AgentTool } from './toolbox.ts';

/** With any of these set, LangChain would upload the conversation, or print it among the results. */
const TRACING_VARIABLE = /^(?:LANGSMITH|LANGCHAIN)_/;

export interface LoopSteps {
  /** The model's next message. The session keeps the conversation, so that it is saved as it goes. */
  think(): Promise<AssistantMessage>;
  /** Runs a call, and gives its result as text. */
  act(call: ToolCall): Promise<string>;
}

class SessionChatModel extends BaseChatModel {
  readonly #think: LoopSteps['think'];

  constructor(think: LoopSteps['think']) {
    super({});
    this.#think = think;
  }

  override _llmType(): string {
    return 'glossa';
  }

  override bindTools(): this {
    return this;
  }

  override async _generate(): Promise<ChatResult> {
    const { text, calls } = await this.#think();
    const message = new AIMessage({
      content: text,
      tool_calls: calls.map(({ id, name, arguments: args }) => ({ id, name, args })),
    });
    return { generations: [{ text, message }] };
  }
}

export async function runLoop(
  question: string,
  tools: readonly AgentTool[],
  steps: LoopSteps,
  signal: AbortSignal,
): Promise<void> {
  for (const name of Object.keys(process.env)) if (TRACING_VARIABLE.test(name)) delete process.env[name];

  const planned = new Map<string | undefined, ToolCall>();
  const model = new SessionChatModel(async () => {
    const message = await steps.think();
    for (const call of message.calls) planned.set(call.id, call);
    return message;
  });
  // Calls made together run in turn: they share the cores, and the user approves one at a time.
  let queue: Promise<unknown> = Promise.resolve();
  const overMcp = createMiddleware({
    name: 'mcp',
    async wrapToolCall({ toolCall: { id = '', name, args } }) {
      const content = queue.then(() => steps.act(planned.get(id) ?? { id, name, arguments: args }));
      queue = content;
      return new ToolMessage({ tool_call_id: id, name, content: await content });
    },
  });
  // The middleware runs every call, known or not. The server checks arguments, and words its errors for a model.
  const declared = tools.map(({ name, description }) =>
    tool(() => '', { name, description, schema: z.looseObject({}) }),
  );
  const agent = createAgent({ model, tools: declared, middleware: [overMcp] });
  // LangChain listens for the abort once for each step.
  setMaxListeners(0, signal);
  await agent.invoke({ messages: [new HumanMessage(question)] }, { signal, recursionLimit: 1000 });
}
