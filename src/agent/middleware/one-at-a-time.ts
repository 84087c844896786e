import { type AgentMiddleware, createMiddleware } from 'langchain';

/** Calls made together run in turn: they share the cores, and the user approves one at a time. */
export function oneAtATime(): AgentMiddleware {
  let queue: Promise<unknown> = Promise.resolve();
  return createMiddleware({
    name: 'one-at-a-time',
    wrapToolCall(request, handler) {
      const response = queue.then(() => handler(request));
      queue = response;
      return response;
    },
  });
}
