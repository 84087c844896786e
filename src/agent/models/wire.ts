// Messages and tools as an OpenAI-compatible server takes them.
import type { ChatCompletionMessageParam, ChatCompletionTool } from 'openai/resources/chat/completions';
import type { Message } from '../messages.ts';
import type { ToolFacts } from '../toolbox.ts';

export function declare({ name, description, schema }: ToolFacts): ChatCompletionTool {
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
    type: 'function',
    function: { name, description, parameters: { ...schema, properties: Object.fromEntries(spelledOut) } },
  };
}

export function toWire(message: Message): ChatCompletionMessageParam {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool') {
    return {
      role: 'tool',
      tool_call_id: message.id,
      content: (message.isError ? 'Error: ' : '') + message.text,
    };
  }
  const calls = message.calls.map(({ id, name, arguments: args }) => ({
    id,
    type: 'function' as const,
    function: { name, arguments: JSON.stringify(args) },
  }));
  return { role: 'assistant', content: message.text, ...(calls.length > 0 && { tool_calls: calls }) };
}
