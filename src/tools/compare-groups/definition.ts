import { z } from 'zod';
import { PERIODS } from '../../tables/dates.ts';
import { columnName, rowsInput, rowsOutput } from '../shared/schemas.ts';
import { defineTool, type InputOf, type ResultOf } from '../shared/tool.ts';

/** A group with fewer rows is named, and not compared. */
export const SMALLEST_GROUP = 10;

/** As `of`, this compares how often a search's subject is raised. */
export const MENTIONS = 'mentions';

const finding = z.object({
  label: z.string(),
  topic: z.int().optional(),
  group: z.string().describe('A category, some periods, or high or low.'),
  kind: z.enum(['more', 'less', 'rising', 'falling', 'new', 'spike', 'higher', 'lower']),
  statement: z.string().describe('The finding in plain words.'),
  count: z.int().describe("The group's rows that have the label."),
  share: z.number().describe('Of the rows in the group.'),
  interval: z.array(z.number()).describe('95%.'),
  other_share: z.number().optional().describe('In the other groups, or earlier.'),
  mean_with: z.number().optional(),
  mean_without: z.number().optional().describe('What the mean would be without these rows.'),
  p: z.number(),
});

const sized = z.object({ group: z.string(), rows: z.int() });

const output = rowsOutput.extend({
  by: z.string(),
  of: z.string(),
  by_kind: z.enum(['category', 'date', 'number']),
  period: z.enum(PERIODS).optional(),
  compared: z.int().describe('The rows that have a value in both.'),
  label_count: z.int(),
  mean: z.number().optional(),
  range: z.array(z.number()).optional().describe('The lowest and highest numbers.'),
  finding_count: z.int(),
  findings: z.array(finding).describe('What is beyond chance, largest first, as many as fit.'),
  overview: z
    .object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) })
    .optional()
    .describe('The figures of the commonest labels, as a table to show.'),
  group_count: z.int(),
  groups: z.array(sized).describe('The largest groups, or the latest periods.'),
  too_small_count: z.int(),
  too_small: z.array(sized),
  output: z.string().describe("A table of every label's share in every group, with intervals."),
  topics_output: z.string().optional().describe('The rows with their topics, if those had to be found first.'),
});

export const compareGroups = defineTool({
  name: 'compare_groups',
  description:
    'Find which topics differ between groups, rise or fall over time, or go with high or low ratings. Reports only ' +
    'what is beyond chance. Finds topics first if the table has none.',
  examples: [
    'how do the topics differ by [plan](by)?',
    'what goes with low [ratings](by)?',
    'does [sentiment](of) differ between [regions](by)?',
    'compare the topics across [channels](by)',
  ],
  needs: [['path']],
  input: rowsInput.omit({ texts: true }).extend({
    by: columnName.optional().describe('A column of categories, dates or numbers. Default: the dates.'),
    of: columnName
      .optional()
      .describe(`A column, such as sentiment, or ${MENTIONS} for a search's output. Default: topics.`),
    period: z.enum(PERIODS).optional().describe('For dates. Default: what suits their span.'),
  }),
  output,
});

export type Input = InputOf<typeof compareGroups>;
export type Result = ResultOf<typeof compareGroups>;
export type Finding = Result['findings'][number];
