import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { describeError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import type { Strategy } from '../../llm/prompts.ts';
import type { Spending } from '../../llm/structured.ts';
import { rankByGenus } from '../../nlp/definitions/classic.ts';
import { guessingPrompt, promptForWords } from '../../nlp/definitions/prompted.ts';
import { rankWords } from '../../nlp/definitions/rank.ts';
import { clip } from '../shared/format.ts';
import { HOW_TO_CONNECT, openPrompter } from '../shared/prompting.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';

const GUESSES = 10;
const PROMPT_TOKENS_SHOWN = 800;

/** A language model's guess has neither a score nor a gloss. */
export interface Guess {
  word: string;
  score?: number;
  gloss?: string;
}

export interface Guessing {
  rankings: Guess[][];
  /** For the caller to answer, when a strategy was asked for and no model is connected. */
  prompt?: string;
  model?: string;
  usage?: Spending;
}

/** With a strategy and a connected model, the model guesses. WordNet is ranked for all that it does not answer. */
export async function guessWords(
  things: string[][],
  { method, strategy }: { method: 'best' | 'classic'; strategy?: Strategy },
  selection: Selection,
  context: ToolContext,
): Promise<Guessing> {
  const prompter = strategy && (await openPrompter(context));
  const onProgress = (fraction: number): void => context.progress({ stage: 'Guessing words', fraction });
  const replies =
    strategy && prompter
      ? await promptForWords(things, strategy, prompter, onProgress).finally(() => prompter.close())
      : [];
  const unanswered = things.filter((_, index) => !Array.isArray(replies[index]));
  const options = { limit: GUESSES, progress: context.progress };
  let ranked: Guess[][] = [];
  if (method === 'classic') ranked = await rankByGenus(unanswered, options);
  else if (unanswered.length > 0)
    ranked = await rankWords(unanswered, { ...options, encoder: await context.loadEncoder(DEFAULT_ENCODER) });

  const failure = replies.find((reply) => reply instanceof Error);
  if (failure)
    selection.note(
      `The model failed on ${countOf(unanswered.length, 'row')}, ranked from WordNet instead. The first reason: ${describeError(failure)}`,
    );
  if (strategy && !prompter)
    selection.note(
      `No language model is connected, so these words are ranked from WordNet, not prompted. ${HOW_TO_CONNECT}`,
    );
  let next = 0;
  return {
    rankings: things.map((_, index) => {
      const reply = replies[index];
      return Array.isArray(reply) ? reply.map((word) => ({ word })) : ranked[next++];
    }),
    prompt:
      strategy && !prompter && things.length === 1
        ? clip(guessingPrompt(things[0], strategy, PROMPT_TOKENS_SHOWN), 2600)
        : undefined,
    model: prompter?.model.id,
    usage: prompter?.spending,
  };
}
