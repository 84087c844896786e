import { z } from 'zod';
import { pairHints, pairsInput, pairsOutput, quotedPair } from '../shared/pairs.ts';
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
    'are "why do we cry?" and "how do we cry?" the same question?',
    'is "how do I reset my password" a duplicate of "I forgot my password, what now"?',
    'do these two questions ask the same thing?',
    'compare question1 and question2 in quora.tsv',
    'which question pairs in pairs.csv are duplicates?',
    'what is the difference between these two questions?',
    'would one answer do for both of these questions?',
    'how likely is it that these two questions are duplicates?',
    'compare the two questions using my GloVe vectors',
    'should I merge these two FAQ questions?',
  ],
  hints: {
    ...pairHints,
    trigger:
      /\b(?:same question|the same as(?= §q)|ask(?:s|ing)? (?:for )?the same|(?:question pairs|2 questions|these questions)|compare (?:the )?questions)\b|\bduplicate\w*.*§q\d+§.*§q\d+§|§q\d+§.*\bduplicate\w*.*§q\d+§|§q\d+§.*§q\d+§.*\bduplicate|\bduplicate questions? or not/,
  },
  keepsEncoder: () => true,
  input: pairsInput.extend({
    vectors: z.string().min(1).optional().describe("A GloVe, word2vec or Numberbatch file. Default: the encoder's."),
  }),
  output,
});

export type Input = InputOf<typeof compareQuestions>;
export type Result = ResultOf<typeof compareQuestions>;
