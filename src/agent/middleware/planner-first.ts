import { type AgentMiddleware, createMiddleware } from 'langchain';
import type { PlannerChatModel } from '../models/planner.ts';

/** The planner answers at once what it can wholly account for. The agent's own model takes the rest. */
export const plannerFirst = (planner: PlannerChatModel): AgentMiddleware =>
  createMiddleware({
    name: 'planner-first',
    async wrapModelCall(request, handler) {
      const response = await handler({ ...request, model: planner });
      const { needs } = response.response_metadata as { needs?: string };
      return needs ? handler(request) : response;
    },
  });
