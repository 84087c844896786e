import { z } from 'zod';
import { pairNeeds, pairsInput, pairsOutput, quotedPair } from '../shared/pairs.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';
export const LIKELY = 0.5;

const differences = z.array(z.string()).describe('Each as "kind: what only a has / what only b has".');
const comparedPairs = z.array(quotedPair.extend({ duplicate_probability: z.number(), differences })).optional();

const output = pairsOutput.extend({
  duplicate_probability: z.number().optional().describe('For one pair.'),
  differences: differences.optional(),
  compared: z.int().optional(),
  duplicates: z.int().optional().describe('Pairs with a probability of 0.5 or more.'),
  likeliest: comparedPairs,
  borderline: comparedPairs,
  vectors: z.string().optional().describe('The file of word vectors.'),
});

export const compareQuestions = defineTool({
  name: 'compare_questions',
  description:
    'Give the probability that two questions ask the same thing, and name what differs. Takes a and b, or two columns of a file.',
  examples: [
    'are ["why do we cry?"](a) and ["how do we cry?"](b) the same question?',
    'compare [question1](column_a) and [question2](column_b) in quora.tsv',
    'which question pairs in pairs.csv are duplicates?',
    'would one answer do for both of these questions?',
  ],
  needs: pairNeeds,
  keepsEncoder: () => true,
  input: pairsInput.extend({
    vectors: z.string().min(1).optional().describe("A GloVe, word2vec or Numberbatch file. Default: the encoder's."),
  }),
  output,
});

export type Input = InputOf<typeof compareQuestions>;
export type Result = ResultOf<typeof compareQuestions>;
