import { z } from 'zod';
import { pairHints, pairsInput, pairsOutput, quotedPair } from '../shared/pairs.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const scoredPairs = z.array(quotedPair.extend({ similarity: z.number() })).optional();

const output = pairsOutput.extend({
  similarity: z.number().optional().describe('For one pair: 0 (unrelated) to 5 (the same meaning).'),
  base_models: z
    .object({ overlap: z.number(), words: z.number(), encoder: z.number() })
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
    'how similar are "a man is playing guitar" and "someone plays an instrument"?',
    'score the similarity of these two sentences',
    'do "the meeting was postponed" and "they put off the meeting" mean the same?',
    'rate from 0 to 5 how close these sentences are in meaning',
    'score every sentence pair in pairs.csv',
    'how close is each translation to its reference in output.xlsx?',
    'is this sentence a paraphrase of that one?',
    'semantic textual similarity between the columns original and rewrite',
    'how alike are the expected and the actual answers?',
    'give me an STS score for this pair',
  ],
  hints: {
    ...pairHints,
    trigger:
      /\b(?:similarity|closeness|compare(?= §q)|sts|paraphrases?|how (?:similar|alike|close)|(?:close|similar|alike|same) in meaning|means? (?:about |roughly |much )?the same|(?:0|zero) ?(?:to|-) ?5)\b|§q\d+§.*§q\d+§ (?:similar|alike)\b/,
  },
  keepsEncoder: () => true,
  input: pairsInput,
  output,
});

export type Input = InputOf<typeof scoreSimilarity>;
export type Result = ResultOf<typeof scoreSimilarity>;
