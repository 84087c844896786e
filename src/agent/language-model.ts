import { describeError, hasCode } from '../io/errors.ts';
import { ChatClient } from '../llm/chat.ts';
import { estimateTokens, type RemoteModel } from '../llm/model-choice.ts';
import { renderPrompt } from '../llm/prompts.ts';
import type { RawCall, Reply } from '../llm/reply-stream.ts';
import { fitContext } from './context-window.ts';
import type { ToolCall } from './messages.ts';
import { newCallId, type Responder } from './responder.ts';

const SMALLEST_CONTEXT = 1024;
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

export function languageModelResponder(model: RemoteModel, folder: string): Responder {
  const client = new ChatClient(model);
  let { contextTokens } = model;
  return async (messages, tools, turn) => {
    const system = renderPrompt('system', { folder });
    for (;;) {
      const request = await fitContext(system, messages, tools, contextTokens, turn);
      try {
        const maxTokens = Math.min(MOST_REPLY_TOKENS, Math.floor(contextTokens / 4));
        const reply = await client.complete({
          ...request,
          maxTokens,
          signal: turn.signal,
          onText: (delta) => turn.emit({ type: 'text', delta }),
        });
        turn.emit({ type: 'step', usage: reply.usage });
        const calls = callsIn(reply);
        if (reply.isTruncated && calls.length === 0)
          turn.emit({ type: 'notice', text: 'The model ran out of room, so its answer is cut short.' });
        return { role: 'assistant', text: reply.text, calls };
      } catch (error) {
        // The context is smaller than was thought. What was learnt holds for the rest of the chat.
        const smaller = Math.floor(0.6 * Math.min(contextTokens, estimateTokens(JSON.stringify(request))));
        if (!hasCode(error, 'context_overflow') || smaller < SMALLEST_CONTEXT) throw error;
        contextTokens = smaller;
      }
    }
  };
}
