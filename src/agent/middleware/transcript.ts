import { ToolMessage } from '@langchain/core/messages';
import { type AgentMiddleware, createMiddleware } from 'langchain';
import type { Turn } from '../events.ts';
import { fromAiMessage, fromToolMessage } from '../langchain-messages.ts';
import type { Message } from '../messages.ts';

/** Tells the user what happens, and records each message as it comes, so that a crash loses nothing. */
export const transcript = ({ emit, signal }: Turn, record: (message: Message) => void): AgentMiddleware =>
  createMiddleware({
    name: 'transcript',
    async wrapModelCall(request, handler) {
      const response = await handler(request);
      signal.throwIfAborted();
      if (response.text && !('isStreamed' in response.response_metadata)) emit({ type: 'text', delta: response.text });
      record(fromAiMessage(response));
      return response;
    },
    async wrapToolCall(request, handler) {
      signal.throwIfAborted();
      emit({ type: 'tool_call', name: request.toolCall.name, arguments: request.toolCall.args });
      const response = await handler(request);
      signal.throwIfAborted();
      if (!ToolMessage.isInstance(response)) return response;
      const reply = fromToolMessage(response);
      const { name, text, result, isError, failure } = reply;
      record(reply);
      emit({ type: 'tool_result', name, result: result ?? text, isError, failure, text });
      return response;
    },
  });
