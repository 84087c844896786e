import { z } from 'zod';
import { method, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const output = rowsOutput.extend({
  antecedent: z.string().optional().describe('For a single text.'),
  confidence: z.number().optional(),
  resolved: z.int(),
  answers: z
    .array(
      quotedRow.extend({
        pronoun: z.string(),
        antecedent: z.string(),
        confidence: z.number(),
        candidates: z.array(z.object({ candidate: z.string(), probability: z.number() })),
        keywords: z.array(z.string()),
      }),
    )
    .describe('The first few.'),
  measured: z.string().describe('How accurate the model is, to pass on to the user.'),
});

export const resolvePronoun = defineTool({
  name: 'resolve_pronoun',
  description:
    'Say who or what a pronoun refers to. English only. Takes a text, or a file with the columns text, pronoun, ' +
    'candidate_a and candidate_b. Finds the pronoun and candidates if they are left out.',
  examples: [
    'what does ["it"](pronoun) refer to in ["The trophy does not fit in the suitcase because it is too big"](text)?',
    'who is ["she"](pronoun) in ["The nurse thanked the baker because she had helped"](text)?',
    'solve the Winograd schemas in schemas.csv',
    'run coreference resolution on sentences.tsv',
  ],
  needs: [['text'], ['path']],
  input: rowsInput.extend({
    text: z.string().optional().describe('One text. Brackets pick among equal pronouns: [he].'),
    pronoun: z.string().optional().describe('The pronoun, as written.'),
    candidates: z.array(z.string()).max(10).optional().describe('What it may refer to.'),
    vectors: z.string().optional().describe('A GloVe, word2vec or Numberbatch file.'),
    keywords: z.enum(['pos', 'textrank']).default('pos').describe('How two keywords are picked.'),
    method,
  }),
  output,
});

export type Input = InputOf<typeof resolvePronoun>;
export type Result = ResultOf<typeof resolvePronoun>;
