import { AIMessage } from '@langchain/core/messages';
import { type AgentMiddleware, createMiddleware } from 'langchain';
import type { Turn } from '../events.ts';

/** Ends a turn whose model keeps calling tools. */
export function stepLimit(most: number, { emit }: Turn): AgentMiddleware {
  let steps = 0;
  return createMiddleware({
    name: 'step-limit',
    wrapModelCall(request, handler) {
      if (steps++ < most) return handler(request);
      emit({ type: 'shortfall', shortfall: 'no_answer' });
      return new AIMessage(`I stopped after ${most} steps with no answer. Try a narrower question.`);
    },
  });
}
