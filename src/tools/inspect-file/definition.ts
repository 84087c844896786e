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
        span: z.array(z.string()).optional().describe('The first and last day.'),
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
    'what language is the file in?',
    'which data files are in this folder?',
    'describe the structure of export.json',
  ],
  needs: [[]],
  readOnly: true,
  input: sourceInput,
  output,
});

export type Input = InputOf<typeof inspectFile>;
export type Result = ResultOf<typeof inspectFile>;
