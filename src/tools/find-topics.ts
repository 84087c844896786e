import { z } from 'zod';
import { renderTopics, topicsOutput } from './find-topics/result.ts';
import { encoderName, method, rowsInput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const input = rowsInput.extend({
  topics: z.int().min(1).max(1000).optional().describe('Exactly this many topics. Default: chosen from the data.'),
  min_size: z.int().min(2).optional().describe('The fewest rows in a topic: larger gives fewer, broader topics.'),
  like: z.string().optional().describe('An earlier output of find_topics: keep its topics, and report what changed.'),
  map: z.string().optional().describe('An .html file to draw the topics in.'),
  method,
  encoder: encoderName,
});

export type FindTopicsInput = z.output<typeof input>;

export const findTopics = defineTool({
  name: 'find_topics',
  description:
    'Find what a collection of texts is about. Gives labelled topics with counts, keywords and typical rows, and writes ' +
    'each row\'s topic. To split a topic, call it on its own output with where ["topic=3"].',
  examples: [
    'what do customers write about in tickets.csv?',
    'what are the main topics in reviews.xlsx?',
    'what is feedback.jsonl about?',
    'find 8 themes in the survey answers',
    'group these messages by subject',
    'cluster the issues',
    'what are people complaining about most?',
    'summarise the feedback',
    'what keeps coming up in the comments?',
    'split topic 3 into subtopics',
    'why do users contact us?',
    'draw a map of the topics',
    'what changed since the topics of last week?',
  ],
  hints: {
    trigger:
      /\b(?:(?:sub-?)?topics|(?:sub-?)?themes|cluster\w*|topic model\w*|(?:split|divide|zoom in on|drill into|dig into) topic|break (?:up |down )?topic \d+(?! (?:down )?(?:by|per)))\b/,
    cues: {
      topics: [
        /\b(\d+) (?:\w+ )?(?:(?:sub-?)?(?:topics|themes)|groups|clusters|categories|buckets|parts)\b/,
        /\binto (\d+)\b/,
      ],
      min_size: [/\b(?:at least|no fewer than|no smaller than|min(?:imum)?[ _](?:topic )?size(?: of)?) (\d+)/],
    },
    quoted: ['texts'],
    secondFile: 'like',
  },
  input,
  output: topicsOutput,
  run: async (args, context) => (await import('./find-topics/run.ts')).runFindTopics(args, context),
  render: renderTopics,
});
