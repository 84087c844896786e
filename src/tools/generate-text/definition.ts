import { z } from 'zod';
import { order, seed, unit } from '../shared/ngram-arguments.ts';
import { method, notes, sourceInput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const output = z.object({
  texts: z.array(z.string()),
  copied_share: z.number().describe('Of the tokens written, those in whole copies or verbatim runs of 6 or more.'),
  whole_copies: z.int().describe('Texts that the source has word for word.'),
  longest_copied_runs: z.array(z.int()).describe('For each text, in tokens.'),
  order: z.int(),
  seed: z.int(),
  rows: z.int(),
  text_columns: z.array(z.string()),
  unit: z.string().describe('What the model took as one text: row or sentence.'),
  source_texts: z.int(),
  source_tokens: z.int(),
  notes,
});

export const generateText = defineTool({
  name: 'generate_text',
  description:
    'Write new texts in the style of a table of posts or a book, with an n-gram model. Says how much was copied.',
  examples: [
    'generate [5](count) tweets in the style of tweets.csv',
    'continue ["the whale"](start) in the style of the novel',
    'train a [bigram](order=2) model on posts.csv and sample from it',
    'run a Markov chain over these texts',
  ],
  readOnly: true,
  input: sourceInput.extend({
    order,
    count: z.int().min(1).max(50).default(5).describe('How many texts.'),
    start: z.string().max(200).optional().describe('Words to begin each text with.'),
    seed,
    unit,
    method,
  }),
  output,
});

export type Input = InputOf<typeof generateText>;
export type Result = ResultOf<typeof generateText>;
