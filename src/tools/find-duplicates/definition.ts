import { z } from 'zod';
import { columnName, encoderName, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const namedRow = quotedRow.extend({ id: z.string().optional() });
const matchedRow = namedRow.extend({ probability: z.number(), near_miss: z.string().optional() });

const output = rowsOutput.extend({
  duplicates: z.int().describe('Rows that repeat a kept row, or a row of against.'),
  exact_duplicates: z.int().optional(),
  group_count: z.int().optional(),
  groups: z
    .array(z.object({ size: z.int(), kept: namedRow, duplicates: z.array(matchedRow) }))
    .optional()
    .describe('The largest.'),
  near_miss_count: z.int(),
  near_misses: z.array(z.object({ row: namedRow, other: namedRow, reason: z.string() })).optional(),
  borderline_count: z.int().optional(),
  borderline: z
    .array(z.object({ row: namedRow, other: namedRow, probability: z.number(), reason: z.string().optional() }))
    .optional()
    .describe('Not merged.'),
  matches: z
    .array(z.object({ row: namedRow, is_duplicate: z.boolean(), closest: z.array(matchedRow) }))
    .optional()
    .describe('With against: the closest rows there.'),
  threshold: z.number(),
  encoder: z.string(),
});

export type NamedRow = z.output<typeof namedRow>;
export type MatchedRow = z.output<typeof matchedRow>;

export const findDuplicates = defineTool({
  name: 'find_duplicates',
  description:
    'Find the rows of a file that say the same thing, even in other words. Rows that differ in a number, a name or a ' +
    '"not" are reported as near misses. With against, says whether each text is already in that file.',
  examples: [
    'find duplicates in tickets.csv',
    'has ["the app crashes on start"](texts) been reported before in [bugs.csv](against)?',
    'check new.csv against [archive.csv](against) for things we already have',
    'remove near-duplicate rows, keeping the oldest',
  ],
  needs: [['path'], ['texts', 'against']],
  keepsEncoder: () => true,
  input: rowsInput.extend({
    threshold: z
      .number()
      .min(0.01)
      .max(1)
      .optional()
      .describe('The least probability. Default: 0.8; with against, 0.5.'),
    against: z.string().min(1).optional().describe('A file of earlier rows to look in.'),
    sort: z.array(z.string()).optional().describe('Keep the first by these columns: created, -votes.'),
    id_column: columnName.optional().describe('Names rows in duplicate_of.'),
    encoder: encoderName,
  }),
  output,
});

export type Input = InputOf<typeof findDuplicates>;
export type Result = ResultOf<typeof findDuplicates>;
