import { AIMessage } from '@langchain/core/messages';
import { type AgentMiddleware, createMiddleware } from 'langchain';

/** Ends a turn whose model keeps calling tools. */
export function stepLimit(most: number): AgentMiddleware {
  let steps = 0;
  return createMiddleware({
    name: 'step-limit',
    wrapModelCall: (request, handler) =>
      steps++ < most
        ? handler(request)
        : new AIMessage(`I stopped after ${most} steps with no answer. Try a narrower question.`),
  });
}
