import { z } from 'zod';
import { estimateTokens } from '../../llm/model-choice.ts';
import { fenceData, renderPrompt, type Strategy } from '../../llm/prompts.ts';
import { type Prompter, replyShape } from '../../llm/structured.ts';

const MOST_WORDS = 5;
const MOST_DEFINITIONS = 30;
const DEFINITION_LENGTH = 400;
const REPLY_TOKENS = { plain: 80, reasoned: 300 };

const words = z.array(z.string().trim().min(1).max(60)).min(1);

/** The prompt for one thing, with as many of its definitions as fit in `mostTokens`. */
export function guessingPrompt(definitions: readonly string[], strategy: Strategy, mostTokens: number): string {
  const shown = definitions.slice(0, MOST_DEFINITIONS).map((text) => text.slice(0, DEFINITION_LENGTH));
  const prompt = renderPrompt(`guess-word-${strategy}`, { data: fenceData(shown) });
  return shown.length > 1 && estimateTokens(prompt) > mostTokens
    ? guessingPrompt(shown.slice(0, -1), strategy, mostTokens)
    : prompt;
}

/** A language model's guesses for each thing, best first, or why there are none. */
export function promptForWords(
  things: readonly (readonly string[])[],
  strategy: Strategy,
  prompter: Prompter,
  onProgress?: (fraction: number) => void,
): Promise<(string[] | Error)[]> {
  const replyTokens = strategy === 'chain-of-thought' ? REPLY_TOKENS.reasoned : REPLY_TOKENS.plain;
  const guess = async (definitions: readonly string[]): Promise<string[]> => {
    const prompt = guessingPrompt(definitions, strategy, prompter.model.contextTokens - 2 * replyTokens);
    const reply = await prompter.ask(prompt, replyShape(strategy, { words }), replyTokens);
    return [...new Set(reply.words.map((word) => word.toLowerCase().replace(/^(?:an?|the|to) |\.$/g, '')))].slice(
      0,
      MOST_WORDS,
    );
  };
  return prompter.map(things, guess, onProgress);
}
