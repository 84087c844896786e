// The rows that a selection was picked from. "Forty complaints from the north" says little without the north's size.
import { resolve } from 'node:path';
import { UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import { filterRows, parseCondition } from '../../tables/query/filter.ts';
import { readSource } from '../../tables/read/source.ts';
import { ownColumn, SOURCE_FILE, SOURCE_ROW, type Table } from '../../tables/table.ts';
import type { RowsInput } from './schemas.ts';
import type { Selection } from './selection.ts';
import type { ToolContext } from './tool.ts';

/** The filters that say who answered, or when. The others say what was said, and so are what is being counted. */
const filtersOnUsersColumns = (table: Table, where: readonly string[] = []): string[] =>
  where.filter((filter) => !table.columns[parseCondition(table, filter).columns[0]].role);

/** Undefined unless the table is a search's, and the rows that it searched are still as they were. */
export async function rowsSearched(
  { table }: Selection,
  { date_order }: Pick<RowsInput, 'date_order'>,
  { access }: ToolContext,
): Promise<Table | undefined> {
  if (!table.picked?.searched) return undefined;
  try {
    const path = resolve(glossaFolders().results, table.picked.searched);
    const { table: searched } = await readSource(access, path, { date_order });
    // The filters are those of the rows that were searched, then the search's own, then those of every call since.
    const since = table.picked.filters.slice((searched.picked?.filters.length ?? 0) + 1);
    return filterRows(searched, filtersOnUsersColumns(table, since), date_order);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** What a count by `column` is set against: the rows before the search or the filters on what was said, or else all of them. */
export async function rowsBeforePicking(
  selection: Selection,
  column: number,
  input: Pick<RowsInput, 'where' | 'date_order'>,
  context: ToolContext,
): Promise<Table | undefined> {
  const { table } = selection.source;
  if (table.picked?.searched) return rowsSearched(selection, input, context);
  const { where = [], date_order } = input;
  const onOthers = where.filter((filter) => parseCondition(table, filter).columns[0] !== column);
  if (onOthers.length === 0) return undefined;
  const onWho = filtersOnUsersColumns(table, onOthers);
  return filterRows({ ...table, notes: [] }, onWho.length < onOthers.length ? onWho : [], date_order);
}

/** What tells each row from the others of its source. */
export function keysOfRows(table: Table): string[] {
  const [file, row] = [ownColumn(table, SOURCE_FILE), ownColumn(table, SOURCE_ROW)];
  return table.rows.map((cells) => JSON.stringify([cells[file], cells[row]]));
}
