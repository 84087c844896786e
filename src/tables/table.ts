import type { DateOrder } from './dates.ts';
import type { DecimalMark } from './numbers.ts';

/** A cell as the file had it. null is a JSON null or a missing field; it reads as blank. */
export type Cell = string | null;

/** How one column of one file writes its dates and numbers. */
export interface Conventions {
  order?: DateOrder;
  isOrderStated?: boolean;
  /** Some of its dates start with the day, and others with the month. */
  isMixed?: boolean;
  mark?: DecimalMark;
  isMarkStated?: boolean;
  isMarkGuessed?: boolean;
  /** What the kind of file suggests: semicolons separate cells where commas mark decimals. */
  usualMark?: DecimalMark;
  /** Its percentages are a workbook's, where 80% is also 0.8. */
  isFraction?: boolean;
}

/** What a column of topics' labels cannot show. */
export interface LabelRecord {
  /** The labels of topics and themes that glossa made. Any other is the user's. */
  made: string[];
  /** By number. */
  topic_descriptions: Record<string, string>;
  theme_descriptions: Record<string, string>;
}

export interface Column {
  name: string;
  /** Its cells are JSON numbers, booleans or lists, and go back into JSON Lines as such. */
  literal?: boolean;
  /** Set on glossa's own columns: the name it has when no column of the user's is in the way. */
  role?: string;
  /** The tool that added it. */
  tool?: string;
  /** The name that it shares with others as one list: Jira's repeated Labels, or a question's tick boxes. */
  list?: string;
  /** For a tick box, the answer that any filled cell stands for. */
  option?: string;
  /** A survey's question, where the name is only its code. */
  wording?: string;
  /** By `source_file`, or under '' in a table that has none. */
  conventions?: Record<string, Conventions>;
  labels?: LabelRecord;
  /** What a workbook shows for the cells that it holds more exactly: 86% for 85.67%. */
  shown?: Map<string, string>;
}

/** How a table's rows were picked from the user's file, by every call that led to it. */
export interface Picked {
  filters: string[];
  /** The rows that the file had. */
  from: number;
  /**
   * If these are all the rows that a search found, the saved selection of those that it looked in. It is named from
   * the results folder, since a table that is sent on must not tell where the user keeps things.
   */
  searched?: string;
}

export interface Table {
  columns: Column[];
  rows: Cell[][];
  /** The columns that the previous tool took the text from. */
  textColumns?: string[];
  picked?: Picked;
  /** What the user should know about how it was read. */
  notes: string[];
}

export interface NewColumn extends Pick<Column, 'labels'> {
  role: string;
  values: readonly (string | number | null | undefined)[];
}

export const SOURCE_ROW = 'source_row';
export const SOURCE_FILE = 'source_file';
/** Whichever tool writes the columns of topics, they are this one's, and the next to write them replaces them all. */
export const TOPICS_OWNER = 'find_topics';

export const isBlank = (cell: Cell | undefined): boolean => !cell || cell.trim() === '';

export function cellsOf(table: Table, column: number): string[] {
  return table.rows.map((row) => row[column] ?? '');
}

/** The position of one of glossa's own columns, or -1. */
export function ownColumn(table: Table, role: string): number {
  return table.columns.findIndex((column) => column.role === role);
}

/** Tells which file a row came from, as `conventions` names it. */
export function fileOfRow(table: Table): (row: readonly Cell[]) => string {
  const column = ownColumn(table, SOURCE_FILE);
  return (row) => (column < 0 ? '' : (row[column] ?? ''));
}

export const shownCell = ({ shown }: Column, cell: Cell): string => shown?.get(cell ?? '') ?? cell ?? '';

export function addNote({ notes }: Table, note: string): void {
  if (!notes.includes(note)) notes.push(note);
}

/** A table of objects that all have the same fields. */
export function tableOfRecords(records: readonly object[]): Table {
  return {
    columns: Object.keys(records[0] ?? {}).map((name) => ({ name })),
    rows: records.map((record) => Object.values(record).map((value) => String(value ?? ''))),
    notes: [],
  };
}

export function withRows(table: Table, indexes: readonly number[]): Table {
  return { ...table, rows: indexes.map((index) => table.rows[index]) };
}

/** Some of a table's rows, with a record of the filters that they passed. */
export function pickRows(table: Table, indexes: readonly number[], filters: readonly string[]): Table {
  const { filters: earlier = [], from = table.rows.length } = table.picked ?? {};
  const all = [...new Set([...earlier, ...filters])];
  return { ...withRows(table, indexes), picked: all.length > 0 ? { ...table.picked, filters: all, from } : undefined };
}

/** Adds glossa's columns, in place of those from the tool's last run. The user's columns are never replaced. */
export function withColumns(table: Table, added: readonly NewColumn[], tool?: string): Table {
  const isReplaced = (column: Column): boolean =>
    (tool !== undefined && column.tool === tool) || added.some(({ role }) => role === column.role);
  const kept = [...table.columns.keys()].filter((index) => !isReplaced(table.columns[index]));
  const columns = kept.map((index) => table.columns[index]);
  for (const { role, values, labels } of added) {
    let name = role;
    while (columns.some((column) => column.name.toLowerCase() === name)) name = `glossa_${name}`;
    columns.push({
      name,
      role,
      tool,
      literal: values.some((value) => typeof value === 'number'),
      ...(labels && { labels }),
    });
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
