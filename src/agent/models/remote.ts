// A language model on an OpenAI-compatible server.
import { describeError } from '../../io/errors.ts';
import { ChatClient } from '../../llm/chat.ts';
import type { RemoteModel } from '../../llm/model-choice.ts';
import { renderPrompt } from '../../llm/prompts.ts';
import type { RawCall, Reply } from '../../llm/reply-stream.ts';
import type { Turn } from '../events.ts';
import { newCallId, type ToolCall } from '../messages.ts';
import { trimming } from '../middleware/trimming.ts';
import { type ChosenModel, GlossaChatModel, type Prompt, type Response } from './chat-model.ts';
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

function callsIn({ text, calls, isTruncated }: Reply): ToolCall[] {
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
    const reply = await this.#client.complete({
      messages: [{ role: 'system', content: system }, ...messages.map(toWire)],
      tools: tools.map(declare),
      maxTokens: Math.min(MOST_REPLY_TOKENS, Math.floor(this.#context.tokens / 4)),
      signal,
      onText: (delta) => emit({ type: 'text', delta }),
    });
    emit({ type: 'step', usage: reply.usage });
    const calls = callsIn(reply);
    if (reply.isTruncated && calls.length === 0)
      emit({ type: 'notice', text: 'The model ran out of room, so its answer is cut short.' });
    return { message: { role: 'assistant', text: reply.text, calls }, metadata: { isStreamed: true } };
  }
}

export function remoteModel(model: RemoteModel, folder: string): ChosenModel {
  const [client, context] = [new ChatClient(model), { tokens: model.contextTokens }];
  return {
    forTurn: (turn) => ({
      model: new RemoteChatModel(turn, client, context),
      middleware: [trimming(context, turn)],
      systemPrompt: renderPrompt('system', { folder }),
    }),
  };
}
