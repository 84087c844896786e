import { z } from 'zod';
import { countOf, escapeMarkdown, figure } from '../../io/markdown.ts';
import { parseModel, REMOTE_MODELS } from '../../llm/model-choice.ts';
import { STRATEGIES } from '../../llm/prompts.ts';
import { withRealContext } from '../../llm/remote/ollama.ts';
import type { Prompter } from '../../llm/structured.ts';
import type { ToolContext } from './tool.ts';

export const strategy = z.enum(STRATEGIES).optional();

export const HOW_TO_CONNECT = `To have a language model do this, start glossa with --model and one of local, ${REMOTE_MODELS}.`;

export const spendingOutput = {
  model: z.string().optional(),
  usage: z.object({ input_tokens: z.int(), output_tokens: z.int(), requests: z.int(), cached: z.int() }).optional(),
};

/** Undefined under the built-in model, which cannot be prompted. Close it after use. */
export async function openPrompter(context: ToolContext): Promise<Prompter | undefined> {
  const chosen = parseModel(context.model, context.contextTokens);
  const model = chosen && chosen.provider !== 'local' ? await withRealContext(chosen, context.signal) : chosen;
  const options = { onlySaved: context.onlySavedReplies, signal: context.signal };
  return model && new (await import('../../llm/structured.ts')).Prompter(model, options);
}

export function renderSpending({
  model = '',
  usage,
}: z.output<z.ZodObject<typeof spendingOutput>>): string | undefined {
  if (!usage) return undefined;
  const cached = usage.cached > 0 ? `; ${figure(usage.cached)} more came from the cache` : '';
  return `${escapeMarkdown(model)} took ${figure(usage.input_tokens)} tokens in and ${figure(usage.output_tokens)} out, over ${countOf(usage.requests, 'request')}${cached}.`;
}
