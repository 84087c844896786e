// Fits a conversation and its tools into a model's context.
import type { ChatCompletionMessageParam, ChatCompletionTool } from 'openai/resources/chat/completions';
import { estimateTokens } from '../llm/model-choice.ts';
import type { Turn } from './events.ts';
import { lastQuestionAt, type Message } from './messages.ts';
import { relevanceOfTools } from './tool-relevance.ts';
import type { AgentTool } from './toolbox.ts';

const SHARE_FOR_TOOLS = 0.4;
const SHARE_FOR_REPLY = 0.15;
const FEWEST_TOOLS = 2;

const sizeOf = (value: unknown): number => estimateTokens(JSON.stringify(value));

function declare({ name, description, schema }: AgentTool): ChatCompletionTool {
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

/** Every tool if there is room, else those nearest to the question. */
async function chooseTools(
  tools: readonly AgentTool[],
  question: string,
  budget: number,
  turn: Turn,
): Promise<ChatCompletionTool[]> {
  const declared = tools.map(declare);
  if (sizeOf(declared) <= budget) return declared;
  const { scores } = await relevanceOfTools(question, tools, turn);
  const chosen: ChatCompletionTool[] = [];
  for (const index of [...tools.keys()].sort((a, b) => scores[b] - scores[a])) {
    if (chosen.length >= FEWEST_TOOLS && sizeOf([...chosen, declared[index]]) > budget) break;
    chosen.push(declared[index]);
  }
  return chosen;
}

/** Keeps both ends: a result's totals are at its start, and the path of its table at its end. */
function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, Math.ceil(0.7 * length))}\n[…cut to fit…]\n${text.slice(-Math.floor(0.3 * length))}`.replace(
    /\p{Surrogate}/gu,
    '',
  );
}

function toWire(message: Message, resultLength: number): ChatCompletionMessageParam {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool') {
    return {
      role: 'tool',
      tool_call_id: message.id,
      content: (message.isError ? 'Error: ' : '') + shorten(message.text, resultLength),
    };
  }
  const calls = message.calls.map(({ id, name, arguments: args }) => ({
    id,
    type: 'function' as const,
    function: { name, arguments: JSON.stringify(args) },
  }));
  return { role: 'assistant', content: message.text, ...(calls.length > 0 && { tool_calls: calls }) };
}

/** Shortens earlier turns' results, then drops whole turns from the start, and only then shortens this turn's results. */
function fitHistory(messages: readonly Message[], budget: number): ChatCompletionMessageParam[] {
  const current = lastQuestionAt(messages);
  const starts = [...messages.keys()].filter((index) => messages[index].role === 'user');
  const attempts = [
    [0, Infinity, Infinity],
    ...starts.map((start) => [start, 600, Infinity]),
    ...[4000, 2000, 1000, 500].map((length) => [current, 0, length]),
  ];
  let wire: ChatCompletionMessageParam[] = [];
  for (const [start, earlierLength, currentLength] of attempts) {
    wire = messages
      .slice(start)
      .map((message, index) => toWire(message, start + index < current ? earlierLength : currentLength));
    if (sizeOf(wire) <= budget) break;
  }
  return wire;
}

export async function fitContext(
  system: string,
  messages: readonly Message[],
  allTools: readonly AgentTool[],
  contextTokens: number,
  turn: Turn,
): Promise<{ messages: ChatCompletionMessageParam[]; tools: ChatCompletionTool[] }> {
  const tools = await chooseTools(
    allTools,
    messages[lastQuestionAt(messages)].text,
    SHARE_FOR_TOOLS * contextTokens,
    turn,
  );
  const budget = (1 - SHARE_FOR_REPLY) * contextTokens - sizeOf(tools) - estimateTokens(system);
  return { messages: [{ role: 'system', content: system }, ...fitHistory(messages, budget)], tools };
}
