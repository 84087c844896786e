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
    'generate 5 tweets in the style of tweets.csv',
    'write some sentences like moby-dick.txt',
    'make up fake reviews that sound like reviews.csv',
    'train a bigram model on posts.csv and sample from it',
    'generate text with a trigram model',
    'imitate the author of book.txt',
    'continue "the whale" in the style of the novel',
    'give me random messages that start with "we need"',
    'run a Markov chain over these texts',
    'invent ten more like these, with seed 7',
    'babble like this account',
  ],
  hints: {
    trigger:
      /\b(?:generate|imitate|mimic|babble|markov|invent|make up|(?:write|produce|sample|compose|fake|spit out|give me)\b.*\b(?:in the (?:style|voice|manner)|sounds? like|like (?:the ones|those|§p)|(?:bi|tri|n-?|\d-?)grams?))/,
    cues: {
      order: [/\b(uni|bi|tri)grams?\b/, /\b(\d)[- ]?grams?\b/, /\border (?:of )?(\d)\b/],
      seed: [/\bseed(?:ed)?(?: of| with| is| to)? (\d+)/],
      start: [
        /\b(?:start|begin|open)(?:s|ing|ning)? (?:each |them |it )?with (§q\d+§|[^,.§]+?(?=,| and | from | in |\.?$))/,
      ],
      count: [/(?<![\w§])(\d{1,2})(?![\w§])/],
    },
    quoted: ['start'],
  },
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
