// The rows that a call selected: their text, references to them, and where its table goes.

import { resolvePath } from '../../io/access.ts';
import { listNames, UserError } from '../../io/errors.ts';
import { originOfTexts, originsOf, type Provenance } from '../../io/results.ts';
import { listColumns, namesOf } from '../../tables/columns.ts';
import { checkCells } from '../../tables/limits.ts';
import { filterRows } from '../../tables/query/filter.ts';
import { numberRows } from '../../tables/read/file.ts';
import { readSource, type Source, sourceFromTexts } from '../../tables/read/source.ts';
import { type SelectingCall, saveSelection } from '../../tables/saved-selection.ts';
import {
  addNote,
  cellsOf,
  isBlank,
  type NewColumn,
  ownColumn,
  SOURCE_FILE,
  SOURCE_ROW,
  type Table,
  tableOfRecords,
  withColumns,
} from '../../tables/table.ts';
import { evidentTextColumns, findTextColumns } from '../../tables/text-columns.ts';
import { Destination } from '../../tables/write/destination.ts';
import { TABLE_FORMATS } from '../../tables/write/formats.ts';
import { saveResult, saveTo } from '../../tables/write/save.ts';
import { clip, excerpt } from './format.ts';
import type { QuotedRow, RowsInput, RowsOutput } from './schemas.ts';
import type { ToolContext } from './tool.ts';

const MOST_NOTES = 10;

export interface SelectOptions {
  /** False for a tool that can work with no text column. */
  needsText?: boolean;
  /** The tool's own choice of text columns, for a call that names none. */
  preferredColumns?(table: Table): string[] | undefined;
  outExtensions?: string[];
  /** Other files that the call reads, which `out` must not replace. */
  otherInputs?: string[];
}

export class Selection {
  /** The selected rows. */
  readonly table: Table;
  readonly source: Source;
  readonly textColumns: number[];
  /** What its results are made from. */
  readonly provenance: Provenance;
  readonly #destination: Destination | undefined;
  readonly #context: ToolContext;

  constructor(source: Source, input: RowsInput, context: ToolContext, options: SelectOptions = {}) {
    const { needsText = true, outExtensions = Object.keys(TABLE_FORMATS), otherInputs = [] } = options;
    this.source = source;
    const whole = source.table;
    // Nothing can be named in a file with no header and no rows, and nothing is wrong with it either.
    const isVoid = whole.rows.length === 0 && whole.columns.every(({ role }) => role === SOURCE_ROW);
    const named = isVoid ? undefined : input.column?.length ? input.column : options.preferredColumns?.(whole);
    const { chosen, candidates } = needsText || named ? findTextColumns(whole, named) : evidentTextColumns(whole);
    const others = candidates.filter((column) => !chosen.includes(column));
    if (needsText && others.length > 0 && chosen.length > 0) {
      whole.notes.push(`Text is also in ${listColumns(whole, others, 4)}. Set column to use it, alone or joined.`);
    }
    this.textColumns = chosen;
    this.table = {
      ...(input.where && !isVoid ? filterRows(whole, input.where, input.date_order) : whole),
      textColumns: chosen.length > 0 ? namesOf(whole, chosen) : undefined,
    };
    this.provenance = { stem: source.stem, origins: [...source.origins, ...otherInputs.flatMap(originsOf)] };
    this.#context = context;
    const inputs = [...source.files, ...otherInputs];
    this.#destination = input.out ? new Destination(input.out, outExtensions, { ...context, inputs }) : undefined;
  }

  get count(): number {
    return this.table.rows.length;
  }

  get notes(): string[] {
    const { notes } = this.table;
    // The last ones are about this call's own work, and the first about how its files were read.
    const left = notes.length - MOST_NOTES;
    const shown = left > 0 ? notes.toSpliced(3, left + 1, `${left + 1} more notes are not shown.`) : notes;
    return shown.map((note) => clip(note, 300));
  }

  get textColumnNames(): string[] {
    return (this.table.textColumns ?? []).slice(0, 10).map((name) => clip(name, 100));
  }

  note(text: string): void {
    addNote(this.table, text);
  }

  /** Each row's text columns, joined. `prepare` sees each column whole, before the join. */
  texts(prepare = (cells: string[]): string[] => cells): string[] {
    const columns = this.textColumns.map((column) => prepare(cellsOf(this.table, column)));
    if (columns.length === 1) return columns[0].map((cell) => (isBlank(cell) ? '' : cell));
    return this.table.rows.map((_, row) => joinCells(columns.map((cells) => cells[row])));
  }

  reference(row: number): Omit<QuotedRow, 'text'> {
    const cell = (role: string): string | undefined => this.table.rows[row][ownColumn(this.table, role)] ?? undefined;
    const file = cell(SOURCE_FILE);
    return {
      source_row: Number.parseInt(cell(SOURCE_ROW) ?? '', 10) || row + 1,
      ...(file ? { source_file: clip(file, 100) } : {}),
    };
  }

  quote(
    row: number,
    length: number,
    text = joinCells(this.textColumns.map((column) => this.table.rows[row][column] ?? '')),
  ): QuotedRow {
    // On one line, a title would run into its body.
    const parted = this.textColumns.length > 1 ? text.replace(/^(.*[\p{L}\p{N}])\n/u, '$1 — ') : text;
    return { ...this.reference(row), text: excerpt(parted, length) };
  }

  /** Writes a table to `out`, or else to the results folder. */
  async save(table: Table, kind: string): Promise<string> {
    await this.#context.checkpoint();
    return this.#destination ? saveTo(this.#destination, table) : saveResult(table, this.provenance, kind);
  }

  /** Writes a second table, such as a list of topics, to the results folder. */
  saveBeside(table: Table, kind: string): Promise<string> {
    return saveResult(table, this.provenance, kind);
  }

  /** The fields that results about rows share. */
  summary(skipped: Record<string, number> = {}): Omit<RowsOutput, 'output'> {
    return { rows: this.count, text_columns: this.textColumnNames, skipped, notes: this.notes };
  }

  /** For a call that changes no cell. Unless `out` asks for a copy, its output only refers to the rows. */
  async refer(call: Partial<SelectingCall>, table = this.table): Promise<RowsOutput> {
    const { path, sheet, encoding, date_order, decimal_mark, column, where, sort } = call;
    const isWholeFile = ![sheet, encoding, date_order, decimal_mark, column, where, sort].some(
      (given) => given?.length,
    );
    let output: string;
    if (this.#destination || !path) output = await this.save(table, 'rows');
    else if (isWholeFile) output = resolvePath(this.#context.access.base, path);
    else output = await saveSelection({ ...call, path }, this.#context.access.base, this.source);
    return { ...this.summary(), output };
  }

  /** Writes the rows with the tool's columns added, and gives the path. They replace the columns that `tool` last wrote. */
  annotate(columns: readonly NewColumn[], table = this.table, tool = this.#context.tool): Promise<string> {
    const annotated = withColumns(table, columns, tool);
    const renamed = annotated.columns.filter((column) => column.role && column.name !== column.role);
    if (renamed.length > 0) {
      const [roles, names] = [renamed.map(({ role = '' }) => role), renamed.map(({ name }) => name)];
      this.note(`The file has its own ${listNames(roles)}, so glossa's is ${listNames(names)}.`);
    }
    return this.save(annotated, tool.replace(/^[a-z]+_/, ''));
  }
}

const joinCells = (cells: readonly string[]): string => cells.filter((cell) => !isBlank(cell)).join('\n');

/** All the rows that a call's path or texts hold. */
export async function openSource(input: RowsInput, context: ToolContext): Promise<Source> {
  // Models often fill an argument that they mean to leave out with an empty list.
  const texts = input.path && input.texts?.length === 0 ? undefined : input.texts;
  if (input.path && texts)
    throw new UserError('conflicting_arguments', 'Both path and texts were given. Give one of them.');
  if (!input.path && !texts)
    throw new UserError('missing_argument', 'There is nothing to read. Give a path, or texts.', { argument: 'path' });
  return input.path
    ? readSource(context.access, input.path, input)
    : sourceFromTexts(context.access, texts ?? [], input);
}

export const selectRows = async (input: RowsInput, context: ToolContext, options?: SelectOptions): Promise<Selection> =>
  new Selection(await openSource(input, context), input, context, options);

/** One row, made of a call's own arguments. Each field is a text column. */
export function selectRecord(
  record: Record<string, string>,
  stem: string,
  out: string | undefined,
  context: ToolContext,
  options?: SelectOptions,
): Selection {
  const table = numberRows(tableOfRecords([record]));
  checkCells(stem, table.rows);
  const source = { table, stem, files: [], origins: [originOfTexts(context.access)] };
  return new Selection(source, { column: Object.keys(record), out }, context, options);
}
