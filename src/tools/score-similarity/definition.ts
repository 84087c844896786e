import { z } from 'zod';
import { pairNeeds, pairsInput, pairsOutput, quotedPair } from '../shared/pairs.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const scoredPairs = z.array(quotedPair.extend({ similarity: z.number() })).optional();

const output = pairsOutput.extend({
  similarity: z.number().optional().describe('For one pair: 0 (unrelated) to 5 (the same meaning).'),
  base_models: z
    .object({ overlap: z.number(), words: z.number(), encoder: z.number(), pair: z.number() })
    .partial()
    .optional()
    .describe('What each base model said: for a file, on average.'),
  mean_similarity: z.number().optional(),
  counts: z.array(z.int()).optional().describe('The pairs nearest to each score, from 0 to 5.'),
  most_similar: scoredPairs,
  least_similar: scoredPairs,
});

export const scoreSimilarity = defineTool({
  name: 'score_similarity',
  description: 'Score how alike two texts are in meaning, from 0 to 5. Takes a and b, or two columns of a file.',
  examples: [
    'how similar are ["a man is playing guitar"](a) and ["someone plays an instrument"](b)?',
    'score every sentence pair in pairs.csv',
    'semantic textual similarity between the columns [original](column_a) and [rewrite](column_b)',
    'is this sentence a paraphrase of that one?',
  ],
  needs: pairNeeds,
  keepsEncoder: () => true,
  input: pairsInput,
  output,
});

export type Input = InputOf<typeof scoreSimilarity>;
export type Result = ResultOf<typeof scoreSimilarity>;
