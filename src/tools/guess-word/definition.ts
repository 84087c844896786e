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
    'what is the word for a small red flying insect with black spots?',
    'guess the word: "a tool for cutting paper"',
    'what do you call someone who fixes pipes?',
    'which word means "afraid of small spaces"?',
    'name the object from these definitions',
    "it's on the tip of my tongue: the thing that measures air pressure",
    'guess the word for each definition in clues.csv',
    'reverse dictionary lookup for "to walk slowly with no purpose"',
    'what concept do these descriptions define?',
    'is there a term for a baby horse?',
    'what am I describing: it has keys and you play it',
  ],
  hints: {
    trigger:
      /\b(?:(?:what|which)(?:'s| is)? (?:the |a )?(?:word|term)\b(?! (?:senses|pairs))|(?:guess|name|find|need|forg[eo]t|there) (?:the |a |what |which )?(?:word|term|object)\b|(?:word|term|name) for\b|what (?:do|would) you call|what(?:'s| is) it called|reverse dictionary|tip of my tongue|am i (?:describing|thinking))/,
    cues: {
      definitions: [
        /\b(?:(?:word|term|name) (?:for|meaning|that means|which means|means|describes)|you call|it called when) (?!each\b|every\b|these\b|§)([^:§]+)$/,
      ],
    },
    quoted: ['definitions'],
    needs: [['definitions'], ['path']],
  },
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
