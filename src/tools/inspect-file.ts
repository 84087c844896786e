import { statSync } from 'node:fs';
import { z } from 'zod';
import { codeSpan, markdownTable } from '../io/markdown.ts';
import { permitTable } from '../io/results.ts';
import { isDocument } from '../io/tables/formats.ts';
import {
  clip,
  countOf,
  excerpt,
  figure,
  largestThatFits,
  nameList,
  paragraphs,
  quote,
  renderNotes,
} from './shared/format.ts';
import { notes, quotedRow, type SourceInput, sourceInput } from './shared/schemas.ts';
import { defineTool, type ToolContext } from './shared/tool.ts';

const SAMPLES = 3;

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

type Result = z.output<typeof output>;

function render({ path, rows, columns = [], column_count = 0, files = [], file_count, ...rest }: Result): string {
  const subject = path ? codeSpan(path) : 'The list';
  const more = (total: number, shown: number): string | false => total > shown && `…and ${figure(total - shown)} more.`;
  return paragraphs(
    file_count !== undefined && `${subject} holds ${countOf(file_count, 'data file')}.`,
    files.length > 0 &&
      markdownTable(
        ['file', 'bytes'],
        files.map((file) => [file.path, figure(file.bytes)]),
      ),
    more(file_count ?? 0, files.length),
    rows !== undefined && `${subject} has ${countOf(rows, 'row')} and ${countOf(column_count, 'column')}.`,
    columns.length > 0 &&
      markdownTable(
        ['column', 'kind', 'filled', 'distinct', 'example'],
        columns.map(({ name, wording, kind, filled, distinct, example }) => [
          wording ? `${name}: ${wording}` : name,
          kind,
          figure(filled),
          figure(distinct),
          example,
        ]),
      ),
    more(column_count, columns.length),
    Boolean(rest.text_columns?.length) &&
      `The text is in ${nameList(rest.text_columns ?? [])}${rest.language ? `, in ${rest.language}` : ''}.`,
    rest.samples?.map((sample) => `- ${quote(sample)}`).join('\n'),
    renderNotes(rest.notes),
  );
}

async function describeTable(input: SourceInput, context: ToolContext): Promise<Result> {
  const { selectRows } = await import('./shared/selection.ts');
  const { readProse } = await import('./shared/prose.ts');
  const { profileColumn } = await import('../io/tables/profile.ts');
  const { cellsOf, isBlank, SOURCE_ROW, shownCell } = await import('../io/tables/table.ts');
  const { languageName } = await import('../text/language.ts');

  const selection = await selectRows(input, context, { needsText: false });
  const { table } = selection;
  if (selection.textColumns.length === 0 && selection.count > 0)
    selection.note('No one column is evidently the text, so tools will need column.');
  const { texts, languages } = await readProse(selection, { keepCode: true });
  const withText = [...texts.keys()].filter((row) => texts[row] !== '');
  const isAnnotated = table.columns.some(({ tool }) => tool);
  const columns = table.columns.flatMap(({ name, role, wording }, column) => {
    if (role === SOURCE_ROW && !isAnnotated) return [];
    const cells = cellsOf(table, column);
    const filled = cells.filter((cell) => !isBlank(cell));
    const { kind } = profileColumn(cells);
    return {
      name: clip(name, 100),
      wording: wording && clip(wording, 100),
      kind,
      filled: filled.length,
      distinct: new Set(filled).size,
      example: excerpt(shownCell(table.columns[column], filled[0]), 40),
    };
  });
  return {
    rows: selection.count,
    column_count: columns.length,
    columns,
    text_columns: selection.textColumnNames,
    language: withText.length > 0 ? languageName(languages.main) : undefined,
    samples: withText.slice(0, SAMPLES).map((row) => selection.quote(row, 200)),
    notes: selection.notes,
  };
}

async function describeFolder(input: SourceInput, folder: string, context: ToolContext): Promise<Result> {
  const { findInFolder } = await import('../io/tables/read/find-files.ts');
  const { files: found, notes: skipped } = await findInFolder(context.access, folder);
  const isCollection = found.filter(({ name }) => isDocument(name)).length * 2 > found.length;
  const listed = found.toSorted((a, b) => Number(isDocument(a.name)) - Number(isDocument(b.name)));
  return {
    ...(isCollection ? await describeTable(input, context) : { notes: skipped }),
    file_count: found.length,
    files: listed.slice(0, isCollection ? 10 : 100).map(({ name, bytes }) => ({ path: name, bytes })),
  };
}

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
  async run(input, context) {
    const path = input.path ?? (input.texts ? undefined : '.');
    const absolute = path && permitTable(context.access, path);
    const isFolder = absolute && statSync(absolute, { throwIfNoEntry: false })?.isDirectory();
    const whole = isFolder
      ? await describeFolder({ ...input, path }, absolute, context)
      : await describeTable(input, context);
    return largestThatFits(
      200,
      (shown): Result => ({
        path: path && clip(path, 500),
        ...whole,
        columns: whole.columns?.slice(0, shown),
        files: whole.files?.slice(0, shown),
      }),
      render,
    );
  },
  render,
});
