import { z } from 'zod';
import { PERIODS } from '../../tables/dates.ts';
import { columnName, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const input = rowsInput.extend({
  sort: z
    .array(z.string().min(1))
    .optional()
    .describe('Columns; "rating desc" for highest first. Groups also sort by count or mean.'),
  limit: z.int().min(0).optional().describe('Default: 10 rows, or the groups that fit.'),
  offset: z.int().min(0).default(0).describe('How many to skip.'),
  group_by: z.array(columnName).max(2).optional().describe('One or two columns to count by.'),
  share_of: columnName
    .optional()
    .describe("The group_by column that a cross-table's shares are of. Default: the first."),
  period: z.enum(PERIODS).optional().describe('Count dates by this period.'),
  split: z.string().min(1).optional().describe('The separator between tick-box answers in a cell, or "auto".'),
  mean: columnName.optional().describe('A column of numbers to average.'),
  decimal_mark: z.enum(['.', ',']).optional().describe('How to read 1,234, if asked.'),
});

const tally = z.object({
  value: z.string(),
  count: z.int(),
  share: z.number(),
  mean: z.number().optional(),
  label: z.string().optional(),
});

export type GroupCount = z.output<typeof tally>;

const output = rowsOutput.extend({
  page: z
    .array(z.record(z.string(), z.union([z.string(), z.number()])))
    .optional()
    .describe('The rows shown, by column.'),
  minor_columns: z.array(z.string()).optional().describe("glossa's own columns in page that the text leaves out."),
  among: z
    .array(z.object({ where: z.array(z.string()), rows: z.int(), share: z.number() }))
    .optional()
    .describe('The selected rows as a share of all, and of those that the filters before the last leave.'),
  group_by: z.array(z.string()).optional(),
  group_count: z.int().optional(),
  groups: z
    .array(
      tally.extend({
        cells: z.array(tally).optional(),
        out_of: z.int().optional().describe("The group's rows before the search, or the filter, that picked these."),
      }),
    )
    .optional()
    .describe("Shares are of the rows that answered; a cell's is of its value of share_of."),
  share_of: z.string().optional(),
  totals: z.array(tally).optional().describe("A cross-table's column totals."),
  answered: z.int().optional(),
  blank: z.int().optional().describe('Rows with no answer in a grouped column.'),
  mean_column: z.string().optional(),
  mean: z.number().optional(),
  offset: z.int(),
  next_offset: z.int().optional().describe('The offset of the next page, if there is one.'),
});

export const readRows = defineTool({
  name: 'read_rows',
  description:
    "Show, filter, sort or count the rows of a file or of a tool's output. With group_by it gives exact counts, shares and " +
    'means (two columns make a cross-table), and out saves that summary, also as .md.',
  examples: [
    'show me the first [10](limit) rows of tickets.csv',
    'show me [five](limit) from topic 3',
    'list the rows where channel is email',
    'sort by [rating](sort)',
  ],
  input,
  output,
});

export type Input = InputOf<typeof readRows>;
export type Result = ResultOf<typeof readRows>;
