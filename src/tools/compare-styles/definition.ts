import { z } from 'zod';
import { order, seed, unit } from '../shared/ngram-arguments.ts';
import { columnName, method, notes, sourceInput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const telling = z.array(z.object({ phrase: z.string(), count: z.int(), other_count: z.int() }));

const style = z.object({
  name: z.string(),
  rows: z.int(),
  unit: z.string(),
  texts: z.int().describe('Distinct rows or sentences.'),
  tokens: z.int(),
  held_out: z.int(),
  attributed: z.int().describe('Held-out texts that its own model finds the less perplexing.'),
  perplexity_on_own: z.number().describe("Its model's, on its held-out texts."),
  perplexity_on_other: z.number().describe("Its model's, on the other source's."),
  unknown_share: z.number().describe('Of its held-out tokens, those outside the vocabulary.'),
  telling_words: telling,
  telling_phrases: telling.describe('With the number of texts that have each, here and in the other source.'),
  samples: z.array(z.object({ order: z.int(), text: z.string(), copied_share: z.number() })),
});

const output = z.object({
  sources: z.array(style),
  order: z.int(),
  vocabulary: z.int().describe('The size of the vocabulary that both models use.'),
  attribution_accuracy: z.number(),
  notes,
});

export type Style = z.output<typeof style>;

export const compareStyles = defineTool({
  name: 'compare_styles',
  description:
    'Compare how two sources write, with n-gram models: samples, cross-perplexity and the phrases that set each apart.',
  examples: [
    'compare the style of obama.csv and [nasa.csv](other_path)',
    'how do these two accounts write differently?',
    'which phrases set emma.txt apart from [moby-dick.txt](other_path)?',
    'what is the perplexity of a model of a.csv on [b.csv](other_path)?',
  ],
  needs: [
    ['path', 'other_path'],
    ['path', 'other_where'],
  ],
  readOnly: true,
  input: sourceInput.extend({
    other_path: z.string().min(1).optional().describe('The second source. Default: path, with other_where.'),
    other_column: z.array(columnName).optional().describe('Its text column, if different.'),
    other_where: z.array(z.string()).optional().describe('Its filters.'),
    order,
    seed,
    unit,
    method,
  }),
  output,
});

export type Input = InputOf<typeof compareStyles>;
export type Result = ResultOf<typeof compareStyles>;
