import { z } from 'zod';
import { columnName, method, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const sense = z.object({ id: z.string(), gloss: z.string() });

const output = rowsOutput.extend({
  source: z.string(),
  words: z.array(z.object({ language: z.string(), word: z.string(), lemma: z.string(), senses: z.int() })).optional(),
  missing: z.array(z.string()).describe('Words that the source lacks, which are left out of the score.'),
  ambiguity_reduction: z.number().optional(),
  total_senses: z.int().optional(),
  shared_count: z.int().optional().describe('If 0, the score of 1 means only that the words share no sense.'),
  shared_senses: z.array(sense).optional(),
  narrows_most: z.string().optional().describe('A language code.'),
  senses: z
    .array(sense.extend({ translations: z.array(z.string()), singled_out_by: z.array(z.string()) }))
    .optional()
    .describe('Of a word given alone.'),
  ranked_senses: z
    .array(sense.extend({ probability: z.number().optional(), shared_words: z.int().optional() }))
    .optional()
    .describe('With context: the likeliest first.'),
  scored: z.int().optional().describe('Rows of a file.'),
  no_shared_sense: z.int().optional(),
  mean_reduction: z.number().optional().describe('Over the rows that share a sense.'),
  highest: z.array(quotedRow.extend({ ambiguity_reduction: z.number() })).optional(),
});

export const measureAmbiguity = defineTool({
  name: 'measure_ambiguity',
  description:
    "List a word's senses, rank them in a context, or measure how far its translations (en, it, fr, es, pt, ro) " +
    'narrow them, for words or each row of a file.',
  examples: [
    'how much does [it:banca](words) disambiguate [en:bank](words)?',
    'what senses does the word ["spring"](words) have?',
    'score the word pairs in translations.csv for ambiguity',
    'is ["match"](words) polysemous?',
  ],
  needs: [['words'], ['path']],
  reachesOut: true,
  input: rowsInput.omit({ texts: true }).extend({
    path: z.string().min(1).optional().describe('A table with a column for each language, headed en, it…'),
    column: z.array(columnName).optional().describe("The languages' columns, if headed otherwise: it:parola."),
    words: z
      .array(z.string().max(500))
      .optional()
      .describe('A word and its translations, each with its code: en:bank, it:banca.'),
    context: z.string().optional().describe('A sentence with the word.'),
    method,
    source: z.enum(['wordnet', 'babelnet']).default('wordnet').describe('babelnet is online, and needs a key.'),
    pos: z.enum(['noun', 'verb', 'adjective', 'adverb']).optional().describe('Count only this part of speech.'),
  }),
  output,
});

export type Input = InputOf<typeof measureAmbiguity>;
export type Result = ResultOf<typeof measureAmbiguity>;
