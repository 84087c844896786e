import { statSync } from 'node:fs';
import { permitTable } from '../../io/results.ts';
import { isDocument } from '../../tables/formats.ts';
import { profileColumn } from '../../tables/profile.ts';
import { spanOf } from '../../tables/query/span.ts';
import { findInFolder } from '../../tables/read/find-files.ts';
import { cellsOf, isBlank, SOURCE_ROW, shownCell } from '../../tables/table.ts';
import { languageName } from '../../text/language.ts';
import { clip, excerpt, largestThatFits } from '../shared/format.ts';
import { readProse } from '../shared/prose.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { render } from './render.ts';

export { render };

const SAMPLES = 3;

async function describeTable(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context, { needsText: false });
  const { table } = selection;
  if (selection.textColumns.length === 0 && selection.count > 0)
    selection.note('No one column is evidently the text, so tools will need column.');
  const { rows, languages } = await readProse(selection, { keepCode: true });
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
      span: kind === 'date' ? spanOf(table, column) : undefined,
    };
  });
  return {
    rows: selection.count,
    column_count: columns.length,
    columns,
    text_columns: selection.textColumnNames,
    language: rows.items.length > 0 ? languageName(languages.main) : undefined,
    samples: rows.items.slice(0, SAMPLES).map((_, index) => rows.quote(index, 200)),
    notes: selection.notes,
  };
}

async function describeFolder(input: Input, folder: string, context: ToolContext): Promise<Result> {
  const { files: found, notes: skipped } = await findInFolder(context.access, folder);
  const isCollection = found.filter(({ name }) => isDocument(name)).length * 2 > found.length;
  const listed = found.toSorted((a, b) => Number(isDocument(a.name)) - Number(isDocument(b.name)));
  return {
    ...(isCollection ? await describeTable(input, context) : { notes: skipped }),
    file_count: found.length,
    files: listed.slice(0, isCollection ? 10 : 100).map(({ name, bytes }) => ({ path: name, bytes })),
  };
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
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
}
