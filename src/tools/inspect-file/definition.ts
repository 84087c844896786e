import { z } from 'zod';
import { notes, quotedRow, sourceInput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const output = z.object({
  path: z.string().optional(),
  rows: z.int().optional(),
  column_count: z.int().optional(),
  columns: z
    .array(
      z.object({
        name: z.string(),
        wording: z.string().optional(),
        kind: z.string(),
        filled: z.int(),
        distinct: z.int(),
        example: z.string(),
      }),
    )
    .optional(),
  text_columns: z.array(z.string()).optional().describe('What other tools will read if no column is given.'),
  language: z.string().optional(),
  samples: z.array(quotedRow).optional(),
  file_count: z.int().optional(),
  files: z
    .array(z.object({ path: z.string(), bytes: z.int() }))
    .optional()
    .describe("A folder's data files."),
  notes,
});

export const inspectFile = defineTool({
  name: 'inspect_file',
  description:
    'Describe a data file: its columns, row count, text column, language and a few samples. For a folder, list its data files.',
  examples: [
    'what columns does tickets.csv have?',
    'how many rows are in reviews.xlsx?',
    'describe the structure of export.json',
    'inspect this file',
    'take a quick look at data.csv',
    'what language is the file in?',
    'which data files are in this folder?',
    'how big is the data set?',
    'what fields are there?',
    'tell me about this file',
    'how many records does it hold?',
    'preview the file',
  ],
  hints: {
    trigger:
      /\b(?:inspect|peek|look like|describe(?= §p)|(?:open|load|about)(?= §p\d+§\W*$)|what(?:'s| is)? in(?:side)?(?= §p)|schema|structure|headers?|(?:what|which|list|show|many)(?: \w+){0,3} (?:columns|fields|files)|(?:what|which) (?:language|column)|how many (?:rows|lines|records|entries|tickets|reviews|responses|messages) (?:are (?:there )?in|does|in|is|has)(?! topic| each|.* (?:per|by|from|with|where) )|how (?:big|large|long) is (?:the|this) (?:file|data))\b/,
    needs: [[]],
  },
  readOnly: true,
  input: sourceInput,
  output,
});

export type Input = InputOf<typeof inspectFile>;
export type Result = ResultOf<typeof inspectFile>;
