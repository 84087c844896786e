// From cells as they lie in a CSV file or a sheet to a table: its header, and empty, ragged and total rows.

import { checkShape } from '../limits.ts';
import { describesHeader, type Sidecar } from '../sidecar.ts';
import { type Column, distinctNames, isBlank, type Table } from '../table.ts';
import { type Heading, readHeading } from './header.ts';
import { withoutTotals } from './totals.ts';

/** In a table of one column, an empty line between answers is how a spreadsheet saves a blank answer. */
function dropEmptyRows(grid: readonly string[][]): string[][] {
  const isFilled = (cells: readonly string[]): boolean => !cells.every(isBlank);
  if (grid.some((cells) => cells.length > 1)) return grid.filter(isFilled);
  const rows = grid.slice(Math.max(0, grid.findIndex(isFilled)), grid.findLastIndex(isFilled) + 1);
  const isDoubleSpaced = rows.length > 3 && rows.every((cells, index) => isFilled(cells) === (index % 2 === 0));
  return isDoubleSpaced ? rows.filter(isFilled) : rows;
}

/** Gives each column a name of its own. Those that shared one, as Jira's Labels do, also make up a list. */
function nameColumns(columns: readonly Column[]): Column[] {
  const given = columns.map(({ name }) => name);
  const repeated = new Set(given.filter((name, index) => !isBlank(name) && given.indexOf(name) < index));
  return distinctNames(given).map((name, index) => ({
    ...columns[index],
    name,
    ...(repeated.has(given[index]) && { list: given[index] }),
  }));
}

/** `describe` gives what the file's format knows of a column, by its place in the grid. */
export function gridToTable(
  grid: readonly string[][],
  name: string,
  sidecar?: Sidecar,
  describe: (column: number) => Partial<Column> = () => ({}),
): Table {
  const rows = dropEmptyRows(grid);
  if (rows.length === 0) return { columns: [], rows: [], notes: [] };

  const isOwn = describesHeader(sidecar, rows[0]);
  const own: Heading = { columns: rows[0].map((cell) => ({ name: cell })), height: 1, notes: [] };
  const { columns: header, height, notes } = isOwn ? own : readHeading(rows);
  const { rows: body, notes: skipped } = isOwn
    ? { rows: rows.slice(height), notes: [] }
    : withoutTotals(rows.slice(height));
  notes.push(...skipped);

  // Columns with no name and no content are margins and trailing delimiters.
  const isUsed = header.map((column) => !isBlank(column.name));
  for (const cells of body) {
    cells.forEach((cell, column) => {
      isUsed[column] ||= !isBlank(cell);
    });
  }
  const used = [...isUsed.keys()].filter((column) => isUsed[column]);
  checkShape(name, body.length, used.length);
  const overlong = header.length > 0 ? body.findIndex((cells) => !cells.slice(header.length).every(isBlank)) : -1;
  if (overlong >= 0) {
    notes.push(
      `Some rows, the first being row ${overlong + 1}, have more cells than the header. Those cells are kept in extra columns.`,
    );
  }
  return {
    columns: nameColumns(used.map((column) => ({ ...(header[column] ?? { name: '' }), ...describe(column) }))),
    rows: body.map((cells) => used.map((column) => cells[column] ?? '')),
    notes,
  };
}
