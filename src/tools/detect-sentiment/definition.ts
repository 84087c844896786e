import { z } from 'zod';
import { quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import { defineTool, type InputOf, type ResultOf } from '../shared/tool.ts';

/** Up to this many texts are answered one by one. */
export const FEW_TEXTS = 10;

const sentiment = z.enum(['negative', 'neutral', 'positive']);
const counts = z.object({ negative: z.int(), neutral: z.int(), positive: z.int() });
const feltRow = quotedRow.extend({ sentiment, sentiment_score: z.number(), feedback_kinds: z.array(z.string()) });
const feltTopics = z.array(counts.extend({ topic: z.int(), label: z.string(), mentions: z.int() })).optional();

const output = rowsOutput.extend({
  sentiment: sentiment.optional().describe('For a single text.'),
  sentiment_score: z.number().optional(),
  analysed: z.int(),
  counts,
  towards_subject: counts.optional().describe("On a search's output: what the rows say of its subject alone."),
  kinds: z.record(z.string(), z.int()).describe('The rows of each kind. A row may be of several.'),
  examples: z.array(feltRow).describe('Every text if there are few, else the most negative and the most positive.'),
  topic_count: z.int().optional(),
  topics: feltTopics.describe('From the clauses that raised each. Most mentioned first, as many as fit.'),
  most_negative: feltTopics.describe('The topics whose share of negative mentions is most surely high.'),
  most_positive: feltTopics,
  topics_table: z.string().optional().describe("A table of every topic's sentiment, with a quote for and against."),
  measured: z.string().describe('How accurate the model is, to pass on to the user.'),
});

export const detectSentiment = defineTool({
  name: 'detect_sentiment',
  description:
    'Say how each text feels (negative, neutral or positive) and its feedback_kinds: problem, request, question, praise. ' +
    'On find_topics\' output, also gives each topic\'s sentiment. For top complaints, then call find_topics with where ["feedback_kinds=problem"].',
  examples: [
    'what is the sentiment of reviews.csv?',
    'how do people feel about each topic?',
    'is ["the staff were lovely"](texts) positive?',
    'which rows are complaints, and which are requests?',
  ],
  input: rowsInput,
  output,
});

export type Input = InputOf<typeof detectSentiment>;
export type Result = ResultOf<typeof detectSentiment>;
