import { z } from 'zod';
import { spendingOutput, strategy } from '../shared/prompting.ts';
import { encoderName, labelCounts, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const input = rowsInput.omit({ texts: true }).extend({
  strategy: strategy.describe('Default: zero-shot.'),
  labels: z.array(z.string()).optional().describe('Labels to set, such as "3=Billing" or "theme 1=Money".'),
  merge: z.array(z.string()).optional().describe('Topics to join, such as "3+5".'),
  remove: z.array(z.int()).optional().describe('Topics to delete.'),
  add: z.array(z.string()).optional().describe('New topics, such as "Parking" or "Parking=car park".'),
  offset: z.int().min(0).default(0).describe('Topics to skip.'),
  encoder: encoderName,
});

const output = rowsOutput.extend({
  labelled_by: z.enum(['model', 'labels', 'nobody']),
  label_count: z.int(),
  topics: z
    .array(labelCounts.extend({ topics: z.array(z.int()), description: z.string().optional() }))
    .describe('By label, those that changed first, as many as fit.'),
  themes: z.array(z.object({ theme: z.int(), label: z.string(), description: z.string().optional() })).optional(),
  merged: z.array(z.array(z.int())).optional().describe('Each list is now its first topic.'),
  removed: z.array(z.int()).optional(),
  added: z.array(z.int()).optional(),
  topics_table: z.string().describe('The codebook, as edited.'),
  failed_topics: z.array(z.int()).optional().describe('These kept their labels.'),
  prompt: z.string().optional().describe('With no model connected: answer this for each evidence, through labels.'),
  evidence: z
    .array(
      z.object({
        topic: z.int(),
        keywords: z.array(z.string()),
        rows: z.array(z.string()),
        outside: z.array(z.string()),
      }),
    )
    .optional(),
  next_offset: z.int().optional(),
  ...spendingOutput,
});

export const labelTopics = defineTool({
  name: 'label_topics',
  description:
    "Rename, merge, remove or add topics in find_topics' output. With no edit, asks the user's language model for names, or " +
    'else returns a prompt for you to answer through labels.',
  examples: [
    'give the topics better names',
    'label the topics with few-shot prompting',
    'name each topic using chain of thought',
    'come up with clearer titles for these clusters',
  ],
  needs: [['path']],
  reachesOut: true,
  input,
  output,
});

export type Input = InputOf<typeof labelTopics>;
export type Result = ResultOf<typeof labelTopics>;
