import { ToolMessage } from '@langchain/core/messages';
import { type AgentMiddleware, createMiddleware } from 'langchain';
import type { Turn } from '../events.ts';
import { fromToolMessage, toToolMessage } from '../langchain-messages.ts';
import { factsOf } from '../langchain-tools.ts';
import type { Permissions } from '../permissions.ts';

/** Asks the user before a plugin's call, and when a tool is refused a path. */
export const approval = (permissions: Permissions, { signal }: Turn): AgentMiddleware =>
  createMiddleware({
    name: 'approval',
    async wrapToolCall(request, handler) {
      const { id = '', name, args } = request.toolCall;
      const plugin = factsOf([request.tool])[0]?.plugin;
      if (plugin && !(await permissions.approvePluginCall(name, plugin, args, signal))) {
        const nextStep = permissions.canAsk
          ? 'Do not try it again unless asked.'
          : `To allow it, pass --allow-plugin ${plugin}.`;
        return toToolMessage({
          id,
          name,
          text: `The user has not approved ${name}, so it did not run. ${nextStep}`,
          isError: true,
        });
      }
      try {
        for (;;) {
          const response = await handler(request);
          const failure = ToolMessage.isInstance(response) ? fromToolMessage(response).failure : undefined;
          const refused = failure?.code === 'refused_path' ? failure.value : undefined;
          if (!refused || !(await permissions.approvePath(name, refused, signal))) return response;
        }
      } finally {
        permissions.endCall();
      }
    },
  });
