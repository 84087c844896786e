import { z } from 'zod';

export const columnName = z.string().min(1);

export const method = z.enum(['best', 'classic']).default('best').describe('classic is the textbook method.');

export const encoderName = z.string().min(1).optional().describe('A Hugging Face model or folder.');

export const sourceInput = z.object({
  path: z.string().min(1).optional().describe("A file, glob, folder of documents or tool's output."),
  texts: z.array(z.string()).optional().describe('Texts, instead of a file.'),
  column: z.array(columnName).optional().describe('The text column, or several to join.'),
  sheet: z.string().min(1).optional().describe("A workbook's sheet."),
  encoding: z.string().min(1).optional().describe('Such as gbk, if misread.'),
  where: z
    .array(z.string())
    .optional()
    .describe('All must hold: = != < <= > >= ~ (contains) !~, as topic=3. a|b is either.'),
  date_order: z.enum(['dmy', 'mdy']).optional().describe('How to read 01/02/2024, if asked.'),
});

export const rowsInput = sourceInput.extend({
  out: z.string().min(1).optional().describe('A .csv, .tsv, .xlsx or .jsonl to write.'),
});

export type RowsInput = z.output<typeof rowsInput>;

export const notes = z.array(z.string()).describe('What to tell the user about how the input was read.');

export const rowsOutput = z.object({
  rows: z.int().describe('The rows selected.'),
  text_columns: z.array(z.string()),
  skipped: z.record(z.string(), z.int()).describe('Rows that were not analysed, by reason.'),
  output: z.string().describe('The table with the new columns. Any tool takes it as its path.'),
  notes,
});

export type RowsOutput = z.output<typeof rowsOutput>;

export const quotedRow = z.object({
  source_row: z.int(),
  source_file: z.string().optional(),
  text: z.string(),
});

export type QuotedRow = z.output<typeof quotedRow>;

export const labelCounts = z.object({
  label: z.string(),
  mentions: z.int().describe('The rows that raise it.'),
  mention_share: z.number().describe('Of the rows analysed.'),
  size: z.int().describe('The rows that have it as their main one.'),
  share: z.number(),
});
