import { countOf } from '../../io/markdown.ts';
import { roundShare } from '../../ml/round.ts';
import { findColumns } from '../../tables/columns.ts';
import { filterRows, parseCondition } from '../../tables/query/filter.ts';
import { parseSortKey, sortedOrder } from '../../tables/query/sort.ts';
import { distinctNames, isBlank, ownColumn, SOURCE_ROW, shownCell, withRows } from '../../tables/table.ts';
import { clip, fits, largestThatFits } from '../shared/format.ts';
import { noteOtherMentions } from '../shared/other-mentions.ts';
import type { Selection } from '../shared/selection.ts';
import type { Input, Result } from './definition.ts';
import { render } from './render.ts';

const MOST_COLUMNS = 16;
const MOST_FILTERS = 6;
const MOST_ROWS = 500;
/** Cells are shortened by these steps before rows are dropped from a page. */
const CELL_LENGTHS = [6000, 2000, 800, 400, 240, 160];

/** These only repeat or qualify another of glossa's columns, so they are shown when they are asked about. */
const MINOR_ROLES = /^(?:theme(?:_label)?|\w+_score|topic_sentiments|all_\w+|matched_(?:by|text)|confidence)$/;

function sharesOf({ source, count }: Selection, { where = [], date_order }: Input): Result['among'] {
  if (where.length === 0 || source.table.rows.length === 0) return undefined;
  // A range is two filters on one column, and counts as one.
  const columnOf = (filter: string): string => parseCondition(source.table, filter).columns.join();
  const before = where.filter((filter) => columnOf(filter) !== columnOf(where[where.length - 1]));
  return (before.length > 0 ? [[], before] : [[]]).flatMap((filters) => {
    const rows = filterRows({ ...source.table, notes: [] }, filters, date_order).rows.length;
    return rows > 0
      ? {
          where: [...(source.table.picked?.filters ?? []), ...filters]
            .slice(0, MOST_FILTERS)
            .map((filter) => clip(filter, 80)),
          rows,
          share: roundShare(count / rows),
        }
      : [];
  });
}

export async function showPage(selection: Selection, input: Input): Promise<Result> {
  noteOtherMentions(selection, input);
  const { sort, limit = 10, offset } = input;
  const table = sort ? withRows(selection.table, sortedOrder(selection.table, sort)) : selection.table;
  const rows = table.rows.slice(offset, offset + Math.min(limit, MOST_ROWS));

  const numbering = ownColumn(table, SOURCE_ROW);
  const asked = [
    ...(table.rows.length > 0 ? (input.where ?? []) : []).flatMap((filter) => parseCondition(table, filter).columns),
    ...(sort ?? []).flatMap((key) => findColumns(table, parseSortKey(key).name)),
  ];
  const others = [...table.columns.keys()].filter((column) => column !== numbering);
  const rank = (column: number): number => {
    if (selection.textColumns.includes(column)) return 0;
    if (asked.includes(column)) return 1;
    if (table.columns[column].role) return 2;
    return rows.some((row) => !isBlank(row[column])) ? 3 : 4;
  };
  const chosen = others.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_COLUMNS);
  if (chosen.length < others.length) {
    selection.note(
      `${countOf(others.length - chosen.length, 'more column')} did not fit. Name one in column to see it.`,
    );
  }
  // The text and the columns that were asked about lead, and the others keep the file's order.
  const shown = [numbering, ...chosen.sort((a, b) => Math.min(2, rank(a)) - Math.min(2, rank(b)) || a - b)];
  const names = distinctNames(shown.map((column) => clip(table.columns[column].name, 60)));
  const isMinor = (column: number): boolean => {
    const { role } = table.columns[column];
    return (
      role !== undefined && rank(column) > 1 && (MINOR_ROLES.test(role) || rows.every((row) => isBlank(row[column])))
    );
  };
  const minor = names.filter((_, place) => isMinor(shown[place]));
  const summary = await selection.refer(input, table);

  const among = sharesOf(selection, input);
  const build = (count: number, cellLength: number): Result => ({
    ...summary,
    among,
    minor_columns: minor.length > 0 && rows.length > 0 ? minor : undefined,
    page: rows.slice(0, count).map((row) =>
      Object.fromEntries(
        shown.map((column, index) => {
          const cell = shownCell(table.columns[column], row[column]);
          const { role, literal } = table.columns[column];
          return [
            names[index],
            role && literal && cell !== '' && Number.isFinite(Number(cell)) ? Number(cell) : clip(cell, cellLength),
          ];
        }),
      ),
    ),
    offset,
    next_offset: count > 0 && offset + count < table.rows.length ? offset + count : undefined,
  });
  const whole = CELL_LENGTHS.map((length) => build(rows.length, length)).find((result) => fits(result, render));
  if (whole) return whole;
  const shortest = fits(build(1, 160), render) ? 160 : 20;
  return largestThatFits(rows.length, (count) => build(count, shortest), render);
}
