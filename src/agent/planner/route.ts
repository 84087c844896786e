// Chooses the tool for one step of a request.
import type { Turn } from '../events.ts';
import { examplesOf, nearnessToExamples } from '../tool-relevance.ts';
import type { AgentTool } from '../toolbox.ts';

/** Requests that no tool answers, so that they are nearer to something than to a tool. */
const OUT_OF_SCOPE = [
  'what is the weather like today?',
  'write me a poem about the sea',
  'tell me a joke',
  'summarise the history of Rome',
  'find me a hotel nearby',
  'what is the capital of France?',
  'who won the game last night?',
  'what is 12 times 14?',
  'translate the file into German',
  'translate this to Spanish',
  'delete the file',
  'rename or move the file',
  'fix the spelling and grammar in the file',
  'send an email to my manager',
  'draft a reply to this customer',
  'write a Python script that sorts a list',
  'run the tests and commit my changes',
  'search the web for the latest news',
  'what is the sentiment of the reviews, positive or negative?',
  'extract the names and addresses from the file',
  'predict sales for next year',
  'book a flight or order a pizza',
  'hello, how are you?',
  'thanks, that is all',
  'what can you do? help',
  'who are you, which model?',
];

/** Tasks that sound like a tool's and are not. A tool's own trigger outranks these. */
const OUT_OF_SCOPE_WORDS =
  /\b(?:sentiment|translate|delete|erase|poem|haiku|joke|essay|story|recipe|weather|forecast|proofread|redact|anonymi[sz]e|(?:pie|bar|line) (?:chart|graph)|word ?cloud)\b/i;

const TRIGGER_BONUS = 0.3;
/** General tools' words turn up in requests for any tool: "count the duplicates", "the topics' labels". */
const GENERAL_TRIGGER_BONUS = 0.2;
export const GENERAL_TOOLS = ['inspect_file', 'read_rows', 'find_topics'];
const NEAR_ENOUGH = 0.42;
/** A specialised tool that none of its own words call for must be nearer than that. */
const NEAR_ENOUGH_UNPROMPTED = 0.55;
const TOO_CLOSE_TO_CALL = 0.015;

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

  const [outside, ...nearness] = await nearnessToExamples(text, [OUT_OF_SCOPE, ...tools.map(examplesOf)], turn);
  const triggered = triggeredBy(text, tools);
  const namesNoText = !text.includes('§') && /^(?:write|tell|translate|delete)\b/i.test(text);
  if ((triggered.length === 0 || namesNoText) && OUT_OF_SCOPE_WORDS.test(text)) return undefined;
  const bonus = (tool: AgentTool): number => {
    if (!triggered.includes(tool)) return 0;
    return GENERAL_TOOLS.includes(tool.name) ? GENERAL_TRIGGER_BONUS : TRIGGER_BONUS;
  };
  const [best, next] = tools
    .map((tool, index) => ({ tool, score: nearness[index] + bonus(tool) + (favoured[tool.name] ?? 0) }))
    .filter(
      ({ tool, score }) =>
        score >= NEAR_ENOUGH_UNPROMPTED || triggered.includes(tool) || GENERAL_TOOLS.includes(tool.name),
    )
    .sort((a, b) => b.score - a.score);
  const isTriggered = triggered.includes(best?.tool);
  if (!best || best.score < (isTriggered ? outside - TRIGGER_BONUS : Math.max(outside, NEAR_ENOUGH))) return undefined;
  // A wrong guess is worse than a question.
  if (!isTriggered && next && best.score - next.score < TOO_CLOSE_TO_CALL) return { undecided: [best.tool, next.tool] };
  return { tool: best.tool };
}
