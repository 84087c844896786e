// The rows that a call selected: their text, references to them, and the table that goes back out.

import { resolvePath } from '../../io/access.ts';
import { listNames, UsageError } from '../../io/errors.ts';
import { originsOf, type Provenance } from '../../io/results.ts';
import { listColumns } from '../../io/tables/columns.ts';
import { filterRows } from '../../io/tables/query/filter.ts';
import { readSource, type Source, sourceFromTexts } from '../../io/tables/read/source.ts';
import { type SelectingCall, saveSelection } from '../../io/tables/saved-selection.ts';
import {
  addNote,
  cellsOf,
  isBlank,
  type NewColumn,
  ownColumn,
  SOURCE_FILE,
  SOURCE_ROW,
  type Table,
  withColumns,
} from '../../io/tables/table.ts';
import { evidentTextColumns, findTextColumns } from '../../io/tables/text-columns.ts';
import { Destination } from '../../io/tables/write/destination.ts';
import { TABLE_FORMATS } from '../../io/tables/write/formats.ts';
import { saveResult, saveTo } from '../../io/tables/write/save.ts';
import { clip, excerpt } from './format.ts';
import type { QuotedRow, RowsInput, RowsOutput } from './schemas.ts';
import type { Settings } from './tool.ts';

const MOST_NOTES = 10;

export interface SelectOptions {
  /** False for a tool that can work with no text column. */
  needsText?: boolean;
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
  readonly #folder: string;

  constructor(source: Source, input: RowsInput, { access, overwrite }: Settings, options: SelectOptions) {
    const { needsText = true, outExtensions = Object.keys(TABLE_FORMATS), otherInputs = [] } = options;
    this.source = source;
    const whole = source.table;
    // Nothing can be named in a file with no header and no rows, and nothing is wrong with it either.
    const isVoid = whole.rows.length === 0 && whole.columns.every(({ role }) => role === SOURCE_ROW);
    const named = isVoid ? undefined : input.column;
    const { chosen, candidates } = needsText || named ? findTextColumns(whole, named) : evidentTextColumns(whole);
    const others = candidates.filter((column) => !chosen.includes(column));
    if (needsText && others.length > 0 && chosen.length > 0) {
      whole.notes.push(`Text is also in ${listColumns(whole, others, 4)}. Set column to use it, alone or joined.`);
    }
    this.textColumns = chosen;
    this.table = {
      ...(input.where && !isVoid ? filterRows(whole, input.where, input.date_order) : whole),
      textColumns: chosen.length > 0 ? chosen.map((column) => whole.columns[column].name) : undefined,
    };
    this.provenance = { stem: source.stem, origins: [...source.origins, ...otherInputs.flatMap(originsOf)] };
    this.#folder = access.base;
    const inputs = [...source.files, ...otherInputs];
    this.#destination = input.out
      ? new Destination(input.out, outExtensions, { access, overwrite, inputs })
      : undefined;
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
  save(table: Table, suffix: string): Promise<string> {
    return this.#destination ? saveTo(this.#destination, table) : saveResult(table, this.provenance, suffix);
  }

  /** For a call that changes no cell. Unless `out` asks for a copy, its output only refers to the rows. */
  async refer(call: Partial<SelectingCall>, table = this.table): Promise<RowsOutput> {
    const { path, sheet, encoding, date_order, decimal_mark, column, where, sort } = call;
    const isWholeFile = ![sheet, encoding, date_order, decimal_mark, column, where, sort].some(
      (given) => given?.length,
    );
    let output: string;
    if (this.#destination || !path) output = await this.save(table, 'rows');
    else if (isWholeFile) output = resolvePath(this.#folder, path);
    else output = await saveSelection({ ...call, path }, this.#folder, this.source);
    return { rows: this.count, text_columns: this.textColumnNames, skipped: {}, output, notes: this.notes };
  }

  /** Writes every selected row with the tool's columns added, and gives the fields that such results share. */
  async annotate(
    tool: string,
    columns: readonly NewColumn[],
    skipped: Record<string, number> = {},
    table = this.table,
  ): Promise<RowsOutput> {
    const annotated = withColumns(table, columns, tool);
    const renamed = annotated.columns.filter((column) => column.role && column.name !== column.role);
    if (renamed.length > 0) {
      this.note(
        `The file has its own ${listNames(renamed.map(({ role = '' }) => role))}, so glossa's is ${listNames(renamed.map(({ name }) => name))}.`,
      );
    }
    const output = await this.save(annotated, tool.replace(/^[a-z]+_/, ''));
    return { rows: this.count, text_columns: this.textColumnNames, skipped, output, notes: this.notes };
  }
}

const joinCells = (cells: readonly string[]): string => cells.filter((cell) => !isBlank(cell)).join('\n');

export async function selectRows(
  input: RowsInput,
  settings: Settings,
  options: SelectOptions = {},
): Promise<Selection> {
  // Models often fill an argument that they mean to leave out with an empty list.
  const texts = input.path && input.texts?.length === 0 ? undefined : input.texts;
  if (input.path && texts) throw new UsageError('Both path and texts were given. Give one of them.');
  if (!input.path && !texts) throw new UsageError('There is nothing to read. Give a path, or texts.');
  const source = input.path
    ? await readSource(settings.access, input.path, input)
    : sourceFromTexts(settings.access, texts ?? [], input);
  return new Selection(source, input, settings, options);
}
