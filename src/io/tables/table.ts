/** A cell as the file had it. null is a JSON null or a missing field; it reads as blank. */
export type Cell = string | null;

export interface Column {
  name: string;
  /** Its cells are JSON numbers, booleans or lists, and go back into JSON Lines as such. */
  literal?: boolean;
  /** Set on glossa's own columns: the name it has when no column of the user's is in the way. */
  role?: string;
  /** The tool that added it. */
  tool?: string;
}

export interface Table {
  columns: Column[];
  rows: Cell[][];
  /** The columns that the previous tool took the text from. */
  textColumns?: string[];
  /** What the user should know about how it was read. */
  notes: string[];
}

export interface NewColumn {
  role: string;
  values: readonly (string | number | null | undefined)[];
}

export const SOURCE_ROW = 'source_row';
export const SOURCE_FILE = 'source_file';

export const isBlank = (cell: Cell | undefined): boolean => !cell || cell.trim() === '';

export function cellsOf(table: Table, column: number): string[] {
  return table.rows.map((row) => row[column] ?? '');
}

/** The position of one of glossa's own columns, or -1. */
export function ownColumn(table: Table, role: string): number {
  return table.columns.findIndex((column) => column.role === role);
}

export function withRows(table: Table, indexes: readonly number[]): Table {
  return { ...table, rows: indexes.map((index) => table.rows[index]) };
}

/** Adds glossa's columns, in place of those from the tool's last run. The user's columns are never replaced. */
export function withColumns(table: Table, added: readonly NewColumn[], tool?: string): Table {
  const isReplaced = (column: Column): boolean =>
    (tool !== undefined && column.tool === tool) || added.some(({ role }) => role === column.role);
  const kept = [...table.columns.keys()].filter((index) => !isReplaced(table.columns[index]));
  const columns = kept.map((index) => table.columns[index]);
  for (const { role, values } of added) {
    let name = role;
    while (columns.some((column) => column.name.toLowerCase() === name)) name = `glossa_${name}`;
    columns.push({ name, role, tool, literal: values.some((value) => typeof value === 'number') });
  }
  const rows = table.rows.map((row, index) => [
    ...kept.map((column) => row[column]),
    ...added.map(({ values }) => values[index]?.toString() ?? null),
  ]);
  return { ...table, columns, rows };
}

/** Names for a header in which some are blank or repeated. A name that is already distinct is kept. */
export function distinctNames(header: readonly Cell[]): string[] {
  const taken = new Set(header);
  const used = new Set<string>();
  return header.map((cell, index) => {
    const base = cell?.trim() ? cell : `column_${index + 1}`;
    let name = base;
    for (let copy = 2; used.has(name) || (name !== cell && taken.has(name)); copy++) name = `${base}_${copy}`;
    used.add(name);
    return name;
  });
}
