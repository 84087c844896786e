import { z } from 'zod';
import { spendingOutput, strategy } from '../shared/prompting.ts';
import { method, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const output = rowsOutput.extend({
  word: z.string().optional().describe('The likeliest word, when one thing was described.'),
  score: z.number().optional(),
  gloss: z.string().optional(),
  runners_up: z
    .array(z.object({ word: z.string(), score: z.number().optional(), gloss: z.string().optional() }))
    .optional(),
  guessed: z.int().describe('The things for which a word was found.'),
  first_rows: z.array(quotedRow.extend({ word: z.string(), runners_up: z.array(z.string()) })).optional(),
  prompt: z.string().optional().describe("With no model connected: the strategy's prompt, for you to answer."),
  ...spendingOutput,
});

export const guessWord = defineTool({
  name: 'guess_word',
  description:
    'Find the word that a definition describes, with runners-up: a reverse dictionary. A file gets a word for each row. English only.',
  examples: [
    'what is the word for [a small red flying insect with black spots](definitions)?',
    'what do you call [someone who fixes pipes](definitions)?',
    'guess the word for each definition in clues.csv',
    'which word means ["afraid of small spaces"](definitions)?',
  ],
  needs: [['definitions'], ['path']],
  reachesOut: true,
  input: rowsInput.extend({
    definitions: z.array(z.string()).optional().describe('One or more definitions of a single thing.'),
    strategy: strategy.describe("Prompt the user's language model this way. Default: rank WordNet's words."),
    method,
  }),
  output,
});

export type Input = InputOf<typeof guessWord>;
export type Result = ResultOf<typeof guessWord>;
