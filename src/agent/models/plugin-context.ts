// What a language model is told of a plugin, beyond what the user is shown.
import { isDeepStrictEqual } from 'node:util';
import { renderPrompt } from '../../llm/prompts.ts';
import type { Message } from '../messages.ts';
import { type ToolFacts, withinLimit } from '../toolbox.ts';

const MOST_INSTRUCTIONS = 2000;

/** To follow the system prompt. */
export function instructionsFor(tools: readonly ToolFacts[]): string {
  const byPlugin = new Map(
    tools.flatMap(({ plugin, instructions }) => (plugin && instructions ? [[plugin, instructions]] : [])),
  );
  return [...byPlugin]
    .map(([plugin, text]) =>
      renderPrompt('plugin-instructions', { plugin, text: JSON.stringify(text.slice(0, MOST_INSTRUCTIONS)) }),
    )
    .map((paragraph) => `\n\n${paragraph}`)
    .join('');
}

function isJsonOf(text: string, value: unknown): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(text), value);
  } catch {
    return false;
  }
}

/** A plugin's text may only sum up its structured content. That of glossa's own tools stands alone. */
export function withStructuredContent(message: Message): Message {
  if (message.role !== 'tool' || !message.name.includes('__') || !message.result) return message;
  const isRepeated = Object.values(message.result).every((value) => value === message.text);
  if (isRepeated || isJsonOf(message.text, message.result)) return message;
  return { ...message, text: `${message.text}\n${withinLimit(JSON.stringify(message.result))}` };
}
