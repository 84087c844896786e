import { AIMessage } from '@langchain/core/messages';
import { type AgentMiddleware, createMiddleware } from 'langchain';
import { listNames } from '../../io/errors.ts';
import { fromAiMessage, toToolMessage } from '../langchain-messages.ts';

const MOST_NAMES = 60;

/** A call that was cut off, badly written or for no tool never runs, and the model is told why. */
export const faultyCalls = (toolNames: readonly string[]): AgentMiddleware =>
  createMiddleware({
    name: 'faulty-calls',
    wrapToolCall(request, handler) {
      const { id = '', name } = request.toolCall;
      const calls = request.state.messages
        .filter(AIMessage.isInstance)
        .flatMap((message) => fromAiMessage(message).calls);
      const unknown = request.tool
        ? undefined
        : `There is no tool "${name}". Choose from ${listNames(toolNames, MOST_NAMES)}.`;
      const text = calls.find((call) => call.id === id)?.fault ?? unknown;
      return text ? toToolMessage({ id, name, text, isError: true }) : handler(request);
    },
  });
