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
    'is ["great, another delay"](texts) sarcastic?',
    'which reviews in reviews.csv are ironic?',
    'flag snarky replies, using the [parent](context_column) column as context',
    'how much sarcasm is there in the comments?',
  ],
  input: rowsInput.extend({
    context: z.string().optional().describe('What the texts reply to.'),
    context_column: columnName.optional().describe('The column of what each text replies to.'),
    method,
  }),
  output,
});

export type Input = InputOf<typeof detectSarcasm>;
export type Result = ResultOf<typeof detectSarcasm>;
