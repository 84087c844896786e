// A language model on a server.
import { describeError } from '../../io/errors.ts';
import { renderPrompt } from '../../llm/prompts.ts';
import { ChatClient } from '../../llm/remote/client.ts';
import { withRealContext } from '../../llm/remote/ollama.ts';
import type { RemoteModel } from '../../llm/remote/providers.ts';
import type { RemoteReply } from '../../llm/remote/request.ts';
import type { RawCall } from '../../llm/reply-stream.ts';
import type { Turn } from '../events.ts';
import { type AssistantMessage, newCallId, type ToolCall } from '../messages.ts';
import { trimming } from '../middleware/trimming.ts';
import { type ChosenModel, GlossaChatModel, type Prompt, type Response } from './chat-model.ts';
import { instructionsFor } from './plugin-context.ts';
import { declare, toWire } from './wire.ts';

const MOST_REPLY_TOKENS = 4096;
/** A call that the server could not parse arrives as text. */
const UNPARSED_CALL =
  /<tool_call>|\[TOOL_(?:CALLS|REQUEST)\]|<\|python_tag\|>|^\{\s*"name"\s*:\s*"\w+",\s*"(?:arguments|parameters)"/;

/** Nothing is repaired: a path or a filter that lost its end would run as another. */
function checkCall(raw: RawCall, isCutOff: boolean): ToolCall {
  const call = { id: newCallId(), name: raw.name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed', arguments: {} };
  if (isCutOff)
    return { ...call, fault: 'The call was cut off before its end, and did not run. Make it again, more briefly.' };
  try {
    const parsed: unknown = JSON.parse(raw.arguments.trim() || '{}');
    if (typeof parsed !== 'object' || !parsed || Array.isArray(parsed)) throw new Error('not an object');
    return { ...call, arguments: { ...parsed } };
  } catch (error) {
    return {
      ...call,
      fault: `The arguments are not a valid JSON object (${describeError(error)}), so the call did not run. Make it again.`,
    };
  }
}

const SHORTFALLS = {
  cut: 'The model ran out of room, so its answer is cut short.',
  filtered: "The provider's content filter stopped this answer.",
  refused: 'The model refused this request.',
};

function callsIn({ text, calls, isTruncated }: RemoteReply): ToolCall[] {
  if (calls.length > 0 || !UNPARSED_CALL.test(text))
    return calls.map((call, index) => checkCall(call, isTruncated && index === calls.length - 1));
  const name = text.match(/"name"\s*:\s*"([\w-]{1,64})"/)?.[1] ?? 'unnamed';
  return [
    {
      id: newCallId(),
      name,
      arguments: {},
      fault: 'The call was written as text that could not be parsed, and did not run. Make it again as a tool call.',
    },
  ];
}

function messageOf(reply: RemoteReply, source: string): AssistantMessage {
  // A filter may have cut any of its calls, and making them again would meet the same filter.
  if (reply.withheld) return { role: 'assistant', text: reply.text, calls: [] };
  const calls = callsIn(reply);
  const ids = reply.calls.map(({ id }) => id);
  const areIdsUsable = ids.every(Boolean) && new Set(ids).size === ids.length;
  const ofCalls = reply.calls.map(({ id, echo }, place) => [
    calls[place].id,
    { id: areIdsUsable ? id : undefined, fields: echo },
  ]);
  const echo = { source, fields: reply.echo, calls: Object.fromEntries(ofCalls) };
  return { role: 'assistant', text: reply.text, calls, ...((reply.echo || ofCalls.length > 0) && { echo }) };
}

class RemoteChatModel extends GlossaChatModel {
  readonly #client: ChatClient;
  readonly #context: { tokens: number };

  constructor(turn: Turn, client: ChatClient, context: { tokens: number }) {
    super(turn);
    this.#client = client;
    this.#context = context;
  }

  override _llmType(): string {
    return 'glossa-remote';
  }

  protected override async respond({ system, messages, tools }: Prompt): Promise<Response> {
    const { emit, signal } = this.turn;
    const { id, baseUrl } = this.#client.model;
    const source = `${id} at ${new URL(baseUrl).host}`;
    const reply = await this.#client.complete({
      messages: [{ role: 'system', content: system + instructionsFor(tools) }, ...toWire(messages, source)],
      tools: tools.map(declare),
      maxTokens: Math.min(MOST_REPLY_TOKENS, Math.floor(this.#context.tokens / 4)),
      signal,
      onText: (delta) => emit({ type: 'text', delta }),
    });
    emit({ type: 'step', usage: reply.usage });
    const message = messageOf(reply, source);
    const shortfall = reply.withheld ?? (reply.isTruncated && message.calls.length === 0 && 'cut');
    if (shortfall) {
      // It is part of the answer, so that a saved or exported chat says so too.
      const remark = `${message.text ? '\n\n' : ''}*${SHORTFALLS[shortfall]}*`;
      emit({ type: 'text', delta: remark });
      emit({ type: 'shortfall', shortfall });
      message.text += remark;
    }
    return { message, metadata: { isStreamed: true } };
  }
}

export async function remoteModel(chosen: RemoteModel, folder: string): Promise<ChosenModel> {
  const model = await withRealContext(chosen);
  const [client, context] = [new ChatClient(model), { tokens: model.contextTokens }];
  return {
    forTurn: (turn) => ({
      model: new RemoteChatModel(turn, client, context),
      middleware: [trimming(context, turn)],
      systemPrompt: renderPrompt('system', { folder }),
    }),
  };
}
