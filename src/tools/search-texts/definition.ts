import { z } from 'zod';
import { encoderName, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

/** As `kind`, this picks the rows that do not raise the subject. */
export const ABSENT = 'absent';

const matches = z.array(quotedRow.extend({ score: z.number() }));

const output = rowsOutput.extend({
  query: z.string(),
  match_count: z.int().describe('The rows in the output.'),
  matches: matches.describe('Best first, as many as fit.'),
  kind: z.string().optional(),
  on_subject: z.int().optional().describe('With kind: the rows on the subject, of any kind.'),
  share: z.number().optional().describe('With all, as are the next four: the matches, of the rows read.'),
  by_word: z.int().optional(),
  by_meaning: z.int().optional(),
  barely_in: matches.optional().describe('The most doubtful rows that were counted.'),
  barely_out: matches.optional().describe('The nearest that were not.'),
  encoder: z.string(),
});

export const searchTexts = defineTool({
  name: 'search_texts',
  description:
    'Find or count the rows on a subject, by meaning and by exact words such as error codes. Writes only those rows, best first.',
  examples: [
    'search tickets.csv for ["cannot log in"](query)',
    '[how many](all=true) people are talking about [crashes](query)?',
    'which rows mention [ERR_4012](query)?',
    'what do people say about [shipping](query)?',
  ],
  input: rowsInput.extend({
    query: z.string().trim().min(1).max(10_000).describe('What to look for.'),
    limit: z.int().min(1).default(10).describe('How many rows.'),
    all: z.boolean().optional().describe('Every row on the subject, to count them.'),
    kind: z.enum(['problem', 'praise', ABSENT]).optional().describe('Only rows that complain of, praise or lack it.'),
    encoder: encoderName,
  }),
  output,
});

export type Input = InputOf<typeof searchTexts>;
export type Result = ResultOf<typeof searchTexts>;
