// Chooses the tool for one step of a request.
import type { Turn } from '../events.ts';
import { relevanceOfTools } from '../tool-relevance.ts';
import type { AgentTool } from '../toolbox.ts';

/** Tasks that sound like a tool's and are not. A tool's own trigger outranks these. */
const OUT_OF_SCOPE_WORDS =
  /\b(?:translate|delete|erase|poem|haiku|joke|essay|story|recipe|weather|forecast|proofread|redact|anonymi[sz]e|(?:pie|bar|line) (?:chart|graph)|word ?cloud)\b/i;

const TRIGGER_BONUS = 0.3;
/** General tools' words turn up in requests for any tool: "count the duplicates", "the topics' labels". */
const GENERAL_TRIGGER_BONUS = 0.2;
export const GENERAL_TOOLS = ['inspect_file', 'read_rows', 'find_topics'];
const SURE_ENOUGH = 0.3;
const TOO_CLOSE_TO_CALL = 0.04;

export type Route = { tool: AgentTool } | { undecided: AgentTool[] } | undefined;

/** "Topic 3" and "by topic" speak of topics already found. They do not ask for topics. */
const withoutTopicReferences = (text: string): string =>
  text.replace(
    /\b(?:by|per|each|every|within|across|from|in|of|for|about|is) (?:the |each )?(?:topic|theme)\b(?: #?-?\d+)?/gi,
    ' ',
  );

export function triggeredBy(text: string, tools: readonly AgentTool[]): AgentTool[] {
  const wording = withoutTopicReferences(text);
  return tools.filter(({ hints }) => hints.trigger && new RegExp(hints.trigger, 'iu').test(wording));
}

/** `favoured` adds to tools' scores by name, from what else is known of the step. */
export async function routeStep(
  text: string,
  tools: readonly AgentTool[],
  favoured: Record<string, number>,
  turn: Turn,
): Promise<Route> {
  const named = tools.find(({ name }) =>
    new RegExp(`(?<![\\w-])${name.replace(/(?<!_)_(?!_)/g, '[_-]')}(?![\\w-])`, 'i').test(text),
  );
  if (named) return { tool: named };

  const { scores, none } = await relevanceOfTools(text.replace(/\bclassic(?: method)?\b/i, ''), tools, turn);
  const triggered = triggeredBy(text, tools);
  const namesNoText = !text.includes('§') && /^(?:write|tell|translate|delete)\b/i.test(text);
  if ((triggered.length === 0 || namesNoText) && OUT_OF_SCOPE_WORDS.test(text)) return undefined;
  const bonus = (tool: AgentTool): number => {
    if (!triggered.includes(tool)) return 0;
    return GENERAL_TOOLS.includes(tool.name) ? GENERAL_TRIGGER_BONUS : TRIGGER_BONUS;
  };
  const [best, next] = tools
    .map((tool, index) => ({ tool, score: scores[index] + bonus(tool) + (favoured[tool.name] ?? 0) }))
    .sort((a, b) => b.score - a.score);
  if (best.score < Math.max(none, SURE_ENOUGH)) return undefined;
  // A wrong guess is worse than a question.
  if (!triggered.includes(best.tool) && best.score - next.score < TOO_CLOSE_TO_CALL)
    return { undecided: [best.tool, next.tool] };
  return { tool: best.tool };
}
