import { z } from 'zod';
import { encoderName, labelCounts, method, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const input = rowsInput.extend({
  topics: z.int().min(1).max(1000).optional().describe('Exactly this many topics. Default: chosen from the data.'),
  min_size: z.int().min(2).optional().describe('The fewest rows in a topic: larger gives fewer, broader topics.'),
  like: z.string().optional().describe('An earlier output of find_topics: keep its topics, and report what changed.'),
  map: z.string().optional().describe('An .html file to draw the topics in.'),
  method,
  encoder: encoderName,
});

const output = rowsOutput.extend({
  topic_count: z.int(),
  split: z.object({ topic: z.int(), label: z.string(), parts: z.array(z.int()) }).optional(),
  themes: z
    .array(labelCounts.extend({ theme: z.int(), topic_count: z.int() }))
    .optional()
    .describe('Broad groups that hold all the topics.'),
  topics: z
    .array(
      labelCounts.extend({
        topic: z.int(),
        theme: z.int().optional(),
        keywords: z.array(z.string()).optional(),
        examples: z.array(quotedRow).optional(),
      }),
    )
    .describe('Most mentioned first, as many as fit.'),
  coverage: z.number().describe('The share of the rows analysed that have a topic.'),
  no_topic: z.int().describe('Rows close to no topic, whose topic is -1.'),
  change_count: z.int().optional(),
  changes: z
    .array(
      labelCounts.extend({
        topic: z.int(),
        change: z.enum(['new', 'grew', 'shrank']),
        earlier_mentions: z.int(),
        earlier_mention_share: z.number(),
        earlier_size: z.int(),
        earlier_share: z.number(),
      }),
    )
    .optional()
    .describe('With like: what moved beyond chance.'),
  topics_table: z.string().describe('A codebook of every topic, for people to edit and classify_texts to apply.'),
  map: z.string().optional(),
  encoder: z.string(),
});

export const findTopics = defineTool({
  name: 'find_topics',
  description:
    'Find what a collection of texts is about. Gives themes and topics with mentions and quotes, and writes each ' +
    'row\'s main topic and all_topics. On its own output it keeps the topics, or with where ["topic=3"] splits that one.',
  examples: [
    'what do customers write about in tickets.csv?',
    'find [8](topics) themes in the survey answers',
    'split topic 3 into subtopics',
    'draw a [map](map=yes) of the topics',
    'what is feedback.jsonl about?',
  ],
  input,
  output,
});

export type Input = InputOf<typeof findTopics>;
export type Result = ResultOf<typeof findTopics>;
