import { z } from 'zod';
import { columnName, method, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const output = rowsOutput.extend({
  sarcasm_probability: z.number().optional().describe('For a single text.'),
  analysed: z.int(),
  flagged: z.int().describe('Rows with a probability of 0.5 or more.'),
  share: z.number().describe('Of the rows analysed.'),
  strongest: z.array(quotedRow.extend({ sarcasm_probability: z.number() })).describe('The likeliest first.'),
  measured: z.string().describe('How accurate the model is, to pass on to the user.'),
});

export const detectSarcasm = defineTool({
  name: 'detect_sarcasm',
  description:
    'Estimate how likely each text is to be sarcastic. English only. Uses the message it replies to, if given.',
  examples: [
    'is "great, another delay" sarcastic?',
    'which reviews in reviews.csv are ironic?',
    'find the sarcastic tweets',
    'how much sarcasm is there in the comments?',
    'does this customer really mean "thanks a lot"?',
    'flag snarky replies, using the parent column as context',
    'are any of these five-star reviews tongue in cheek?',
    'detect irony in posts.jsonl',
    'is this sincere or mocking?',
    'score each message for sarcasm',
  ],
  hints: {
    trigger: /\b(?:sarcas\w+|iron(?:y|ic|ically)|snark\w*|tongue[ -]in[ -]cheek|mocking|sincere|facetious)\b/,
    cues: {
      context_column: [
        /\b(COLUMN)(?: column)? (?:as|for) (?:the )?context/,
        /\bcontext (?:column |is in |from |in )(?:is |the )?(COLUMN)/,
      ],
      context: [
        /\b(?:(?:reply|replies|replying|response|responding|answer) to|context(?: is| of| being| was)?:?|after(?: \p{L}+){0,2}|given(?: that)?|(?:i|we|someone|somebody) (?:said|wrote|says)) (§q\d+§)/u,
      ],
    },
    quoted: ['texts'],
  },
  input: rowsInput.extend({
    context: z.string().optional().describe('What the texts reply to.'),
    context_column: columnName.optional().describe('The column of what each text replies to.'),
    method,
  }),
  output,
});

export type Input = InputOf<typeof detectSarcasm>;
export type Result = ResultOf<typeof detectSarcasm>;
