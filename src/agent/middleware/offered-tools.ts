// Which tools a model is offered at one step, where it cannot have them all.
import { estimateTokens } from '../../llm/model-choice.ts';
import { progressOf, type Turn } from '../events.ts';
import { exchangesIn, lastQuestionAt, type Message } from '../messages.ts';
import { instructionsFor } from '../models/plugin-context.ts';
import { declare } from '../models/wire.ts';
import type { ToolFacts } from '../toolbox.ts';

/** OpenAI's limit, which is the lowest of the providers'. */
const MOST_TOOLS = 128;
/** Any question may need a file's columns, its rows or a count. */
const ALWAYS = ['inspect_file', 'read_rows'];
const FEWEST_OTHERS = 1;

export const sizeOfTools = (tools: readonly ToolFacts[]): number =>
  estimateTokens(JSON.stringify(tools.map(declare)) + instructionsFor(tools));

/** First the tools that the last step asked for or pointed to, and last those whose work is done. */
function urgencyIn(turn: readonly Message[]): (tool: ToolFacts) => number {
  const exchanges = exchangesIn(turn);
  const last = turn.at(-1);
  const named =
    last?.role === 'tool' ? `${last.isError ? last.name : ''} ${last.text.replaceAll('\\_', '_')}` : last?.text;
  const words = new Set(named?.match(/[\w-]+/g));
  const done = new Set(exchanges.flatMap(({ call, reply }) => (reply.isError ? [] : call.name)));
  return ({ name }) => (done.has(name) ? -1 : Number(words.has(name)));
}

export async function chooseTools(
  tools: ToolFacts[],
  history: readonly Message[],
  budget: number,
  turn: Turn,
): Promise<ToolFacts[]> {
  if (tools.length <= MOST_TOOLS && sizeOfTools(tools) <= budget) return tools;
  const current = history.slice(lastQuestionAt(history));
  const { toolsByRelevance } = await import('../request/relevance.ts');
  const others = (await toolsByRelevance(current[0].text, tools, progressOf(turn))).filter(
    ({ name }) => !ALWAYS.includes(name),
  );
  const urgency = urgencyIn(current);
  const always = tools.filter(({ name }) => ALWAYS.includes(name));
  const own = others.filter(({ plugin }) => !plugin);
  // Where glossa's own all fit with room to spare, a plugin's many tools do not push them out.
  if (sizeOfTools([...always, ...own]) <= 0.75 * budget) always.push(...own);
  const chosen: ToolFacts[] = [];
  for (const tool of others.filter((each) => !always.includes(each)).sort((a, b) => urgency(b) - urgency(a))) {
    const size = sizeOfTools([...always, ...chosen, tool]);
    if (chosen.length >= FEWEST_OTHERS && (size > budget || chosen.length + always.length >= MOST_TOOLS)) break;
    chosen.push(tool);
  }
  return [...chosen, ...always];
}
