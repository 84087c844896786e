import { z } from 'zod';
import { spendingOutput } from '../shared/prompting.ts';
import { columnName, encoderName, rowsOutput, sourceInput } from '../shared/schemas.ts';
import { defineTool, type InputOf, type ResultOf } from '../shared/tool.ts';

export const MOST_COLUMNS = 12;

const input = sourceInput.omit({ texts: true }).extend({
  out: z.string().min(1).optional().describe('An .html (the default), .docx, .md or .xlsx file to write.'),
  by: z
    .array(columnName)
    .max(MOST_COLUMNS)
    .optional()
    .describe('Columns to compare by. Default: a few that are worth it.'),
  like: z.string().optional().describe('Earlier rows: keep their topics, and report what changed.'),
  label_column: columnName.optional().describe('Labels to use as the topics.'),
  title: z.string().min(1).max(200).optional().describe("The document's title."),
  explorer: z.boolean().optional().describe('Add every row to the .html, to browse.'),
  one_page: z.boolean().optional().describe('Only the summary and top topics.'),
  without_quotes: z.boolean().optional().describe('Quote no row.'),
  encoder: encoderName,
});

const output = rowsOutput.extend({
  output: z.string().describe('The document.'),
  summary: z.array(z.string()).describe('Its main findings.'),
  topic_count: z.int(),
  coverage: z.number().describe('The share of the rows analysed that have a topic.'),
  by: z.array(z.string()).describe('The columns that were compared by.'),
  topics_output: z.string().describe('The rows with their topics and sentiment, to correct or to give as like.'),
  topics_table: z.string().describe('The codebook.'),
  ...spendingOutput,
});

export const writeReport = defineTool({
  name: 'write_report',
  description:
    'Write one document to send: findings, topics with sentiment and quotes, who differs and what is rising. ' +
    "Takes a raw file, or another tool's output, whose topics and names it keeps.",
  examples: [
    'write this up as a report',
    'make a report on tickets.csv for my manager',
    'write a report comparing [regions](by)',
    'put the findings in a Word document',
  ],
  needs: [['path']],
  reachesOut: true,
  input,
  output,
});

export type Input = InputOf<typeof writeReport>;
export type Result = ResultOf<typeof writeReport>;
