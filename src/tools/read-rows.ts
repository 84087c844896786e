import { z } from 'zod';
import { UsageError } from '../io/errors.ts';
import { PERIODS } from '../io/tables/dates.ts';
import { pageOutput, renderPage, showPage } from './read-rows/page.ts';
import { renderSummary, summaryOutput } from './read-rows/summary-view.ts';
import { paragraphs, renderFooter } from './shared/format.ts';
import { columnName, rowsInput, rowsOutput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const input = rowsInput.extend({
  sort: z
    .array(z.string().min(1))
    .optional()
    .describe('Columns to sort by; "rating desc" for highest first. Groups also sort by count or mean.'),
  limit: z.int().min(0).optional().describe('How many to show. Default: 10 rows, or the groups that fit.'),
  offset: z.int().min(0).default(0).describe('How many to skip.'),
  group_by: z.array(columnName).max(2).optional().describe('One or two columns to count by.'),
  period: z.enum(PERIODS).optional().describe('Count dates by this period.'),
  split: z.string().min(1).optional().describe('The separator between tick-box answers in a cell, or "auto".'),
  mean: columnName.optional().describe('A column of numbers to average.'),
  decimal_mark: z.enum(['.', ',']).optional().describe('How to read 1,234, if asked.'),
});

const output = rowsOutput.extend({
  ...pageOutput,
  ...summaryOutput,
  offset: z.int(),
  next_offset: z.int().optional().describe('The offset of the next page, if there is one.'),
});

export type ReadRowsInput = z.output<typeof input>;
export type ReadRowsResult = z.output<typeof output>;

const render = (result: ReadRowsResult): string =>
  paragraphs(
    result.groups ? renderSummary(result) : renderPage(result),
    result.next_offset !== undefined && `For more, set offset to ${result.next_offset}.`,
    renderFooter(result, result.groups ? 'The whole summary' : 'All the selected rows'),
  );

export const readRows = defineTool({
  name: 'read_rows',
  description:
    "Show, filter, sort or count the rows of a file or of a tool's output. With group_by it gives exact counts, shares and " +
    'means (two columns make a cross-table), and out saves that summary, also as .md.',
  examples: [
    'show me the first 10 rows of tickets.csv',
    'show me five from topic 3',
    'list the rows where status is open',
    'print the newest tickets',
    'sort by rating',
    'show more',
    'count the rows by category',
    'how many tickets are there per month?',
    'how does that split by channel?',
    'break it down by country and plan',
    'what is the average rating for each topic?',
    'how many rows have priority=high?',
    'save that as results.xlsx',
    'convert it to another format',
    'show the trend over time',
    'show the head of the file',
    'show rows 20 to 30',
    'let me see a few examples',
    'what share of the rows are closed?',
    'how many of each status?',
    'only the ones from last year',
  ],
  hints: {
    trigger:
      /\b(?:count|tally|head|distributed|average|mean(?= \w)(?! (?:the same|that|in)\b)|sort\w*|cross-?tab\w*|pivot|breakdown|distribution|filter|(?:first|last|next|top) \d+ (?!topics|themes)|(?:per|by|each|every) (?:day|week|month|quarter|year)|daily|weekly|monthly|quarterly|yearly|over time|convert)\b/,
  },
  input,
  output,
  async run(input, context) {
    const { selectRows } = await import('./shared/selection.ts');
    const { SUMMARY_FORMATS } = await import('../io/tables/write/formats.ts');
    const isSummary = Boolean(input.group_by?.length || input.period || input.mean);
    if (input.split && !input.group_by?.length) throw new UsageError('split needs a column to split. Set group_by.');
    const outExtensions = isSummary ? Object.keys(SUMMARY_FORMATS) : undefined;
    const selection = await selectRows(input, context, { needsText: false, outExtensions });
    if (!isSummary) return showPage(selection, input, render);
    return (await import('./read-rows/summary.ts')).showSummary(selection, input, render);
  },
  render,
});
