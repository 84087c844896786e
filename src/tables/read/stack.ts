// The tables that a glob matched, as one.
import { listNames } from '../../io/errors.ts';
import { foldName } from '../columns.ts';
import { checkShape } from '../limits.ts';
import { type Column, ownColumn, SOURCE_FILE, type Table, withColumns } from '../table.ts';

export interface Part {
  name: string;
  table: Table;
}

/** Each distinct note once, with the files that it is about. */
export function notesByFile(files: readonly { name: string; notes: readonly string[] }[]): string[] {
  const filesByNote = new Map<string, string[]>();
  for (const { name, notes } of files) {
    for (const note of notes) if (!filesByNote.get(note)?.push(name)) filesByNote.set(note, [name]);
  }
  return [...filesByNote].map(([note, names]) => `${listNames(names, 3)}: ${note}`);
}

/** Marks the rows and the conventions as this file's, unless they already name an earlier one. */
function traced({ name, table }: Part): Table {
  if (ownColumn(table, SOURCE_FILE) >= 0) return table;
  const columns = table.columns.map((column) =>
    column.conventions?.[''] ? { ...column, conventions: { [name]: column.conventions[''] } } : column,
  );
  return withColumns({ ...table, columns }, [{ role: SOURCE_FILE, values: table.rows.map(() => name) }]);
}

function mergeColumns(seen: Column, column: Column): Column {
  const merged = { ...column, ...seen, literal: seen.literal && column.literal };
  if (seen.conventions) merged.conventions = Object.assign(seen.conventions, column.conventions);
  if (seen.shown && column.shown) merged.shown = new Map([...seen.shown, ...column.shown]);
  return merged;
}

/** Columns are matched by name, in any case. */
export function stack(name: string, named: readonly Part[]): Table {
  const parts = named.map(traced);
  const merged = new Map<string, Column>();
  const keysByPart = parts.map(({ columns }) => {
    const keys: string[] = [];
    for (const column of columns) {
      let key = column.role ? `\0${column.role}` : foldName(column.name);
      while (keys.includes(key)) key += '\0';
      keys.push(key);
      merged.set(key, mergeColumns(merged.get(key) ?? column, column));
    }
    return keys;
  });
  const order = [...merged].sort(([, a], [, b]) => Number(Boolean(a.role)) - Number(Boolean(b.role)));
  const rowCount = parts.reduce((sum, part) => sum + part.rows.length, 0);
  checkShape(name, rowCount, order.length);
  const userNames = new Set(order.flatMap(([, column]) => (column.role ? [] : [column.name])));
  return {
    columns: order.map(([, column]) =>
      column.role && userNames.has(column.name) ? { ...column, name: `glossa_${column.name}` } : column,
    ),
    rows: parts.flatMap((part, index) => {
      const positions = order.map(([key]) => keysByPart[index].indexOf(key));
      return part.rows.map((row) => positions.map((position) => row[position] ?? null));
    }),
    textColumns: parts[0].textColumns,
    notes: notesByFile(named.map((part) => ({ name: part.name, notes: part.table.notes }))),
  };
}
