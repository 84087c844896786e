import { z } from 'zod';
import { output, render } from './find-duplicates/result.ts';
import { columnName, encoderName, rowsInput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

export const findDuplicates = defineTool({
  name: 'find_duplicates',
  description:
    'Find the rows of a file that say the same thing, even in other words. Rows that differ in a number, a name or a ' +
    '"not" are reported as near misses. With against, says whether each text is already in that file.',
  examples: [
    'find duplicates in tickets.csv',
    'which issues are duplicates of each other?',
    'dedupe the questions in faq.xlsx',
    'are there repeated bug reports in issues.jsonl?',
    'has "the app crashes on start" been reported before in bugs.csv?',
    'check new.csv against archive.csv for things we already have',
    'remove near-duplicate rows, keeping the oldest',
    'how many of these messages say the same thing?',
    'is there already a ticket about this?',
    'merge the reviews that were posted twice',
    'did anyone ask this question before?',
  ],
  input: rowsInput.extend({
    threshold: z.number().min(0.01).max(1).default(0.8).describe('The least probability of a duplicate.'),
    against: z.string().min(1).optional().describe('A file of earlier rows to look in.'),
    sort: z.array(z.string()).optional().describe('Keep the first by these columns: created, -votes.'),
    id_column: columnName.optional().describe('Names rows in duplicate_of.'),
    encoder: encoderName,
  }),
  output,
  async run(input, context) {
    const { runAgainst, runWithin } = await import('./find-duplicates/run.ts');
    return input.against ? runAgainst(input, input.against, context) : runWithin(input, context);
  },
  render,
});
