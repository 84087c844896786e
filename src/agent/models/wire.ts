// Messages and tools as a model on a server takes them.
import type { DeclaredTool, RemoteMessage } from '../../llm/remote/request.ts';
import type { AssistantMessage, Message } from '../messages.ts';
import type { ToolFacts } from '../toolbox.ts';

/** Anthropic and Mistral refuse an empty message. */
const NOTHING = '(nothing)';

export function declare({ name, description, schema }: ToolFacts): DeclaredTool {
  // Ollama drops these keywords, so they are said in words as well.
  const spelledOut = Object.entries(schema.properties).map(([key, property]) => {
    const facts = (['minimum', 'maximum', 'default'] as const).flatMap((fact) =>
      property[fact] === undefined ? [] : `${fact} ${property[fact]}`,
    );
    return [
      key,
      facts.length > 0
        ? { ...property, description: `${property.description ?? ''} (${facts.join(', ')})`.trim() }
        : property,
    ];
  });
  return {
    name,
    description,
    parameters: { ...schema, $schema: undefined, properties: Object.fromEntries(spelledOut) },
  };
}

/** A model gets back what it sent beside its own messages. It would refuse another's. */
export function toWire(messages: readonly Message[], source?: string): RemoteMessage[] {
  const ownIds = new Map<string, string>();
  function ofAssistant({ text, calls, echo }: AssistantMessage): RemoteMessage {
    const own = echo && echo.source === source ? echo : undefined;
    for (const { id } of calls) ownIds.set(id, own?.calls[id]?.id ?? id);
    return {
      role: 'assistant',
      content: text || (calls.length > 0 ? '' : NOTHING),
      calls: calls.map(({ id, name, arguments: args }) => ({
        id: ownIds.get(id) ?? id,
        name,
        arguments: args,
        echo: own?.calls[id]?.fields,
      })),
      echo: own?.fields,
    };
  }
  return messages.flatMap((message, place): RemoteMessage[] => {
    if (message.role === 'assistant') return [ofAssistant(message)];
    if (message.role === 'tool') {
      const content = (message.isError ? 'Error: ' : '') + (message.text || NOTHING);
      return [{ role: 'tool', id: ownIds.get(message.id) ?? message.id, name: message.name, content }];
    }
    const question: RemoteMessage = { role: 'user', content: message.text };
    // Mistral refuses a question straight after a result, which a stopped turn leaves.
    return messages[place - 1]?.role === 'tool' ? [{ role: 'assistant', content: NOTHING }, question] : [question];
  });
}
