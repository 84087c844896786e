import { AIMessage } from '@langchain/core/messages';
import { type AgentMiddleware, createMiddleware } from 'langchain';
import type { Turn } from '../events.ts';

/** Shows the first call, and ends the turn without running it. */
export const dryRun = ({ emit }: Turn): AgentMiddleware =>
  createMiddleware({
    name: 'dry-run',
    async wrapModelCall(request, handler) {
      const response = await handler(request);
      const [call] = response.tool_calls ?? [];
      if (!call) return response;
      emit({ type: 'tool_call', name: call.name, arguments: call.args });
      return new AIMessage(`This is a dry run, so ${call.name} was not called.`);
    },
  });
