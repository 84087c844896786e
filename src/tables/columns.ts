import { listNames, UserError } from '../io/errors.ts';
import { numberAsDate } from './dates.ts';
import { type ColumnProfile, profileColumn } from './profile.ts';
import { addNote, type Column, cellsOf, isBlank, type Table } from './table.ts';

export const foldName = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

/** The column with just that name, in any case, or -1. */
export const columnNamed = (table: Table, name: string): number =>
  table.columns.findIndex((column) => foldName(column.name) === foldName(name));

export const namesOf = (table: Table, columns: readonly number[] = [...table.columns.keys()]): string[] =>
  columns.map((index) => table.columns[index].name);

/** Names for a message. A survey's codes come with their questions. */
export const listColumns = (
  table: Table,
  columns: readonly number[] = [...table.columns.keys()],
  most?: number,
): string =>
  listNames(
    columns.map((index) => table.columns[index]).map(({ name, wording }) => (wording ? `${name}: ${wording}` : name)),
    most,
  );

/** The columns that a name could mean: its own, else those it matches in any case, else those it is part of. */
function candidatesFor(table: Table, name: string): number[] {
  const folded = foldName(name);
  const aliasesOf = ({ name: own, list, wording }: Column): string[] =>
    [own, list, wording, wording && `${own}: ${wording}`].flatMap((alias) => (alias ? foldName(alias) : []));
  const tests = [
    (column: Column): boolean => column.name === name || column.list === name,
    (column: Column): boolean => aliasesOf(column).includes(folded),
    (column: Column): boolean => folded !== '' && foldName(column.name).includes(folded),
    (column: Column): boolean => folded !== '' && aliasesOf(column).some((alias) => alias.includes(folded)),
  ];
  const matches = tests.map((test) => [...table.columns.keys()].filter((index) => test(table.columns[index])));
  const best = matches.find((columns) => columns.length > 0) ?? [];
  // Part of a name means the user's column, when glossa's source_row is the only rival.
  const rivals = best.filter((index) => !table.columns[index].role?.startsWith('source_'));
  return rivals.length > 0 ? rivals : best;
}

const isOneThing = (table: Table, columns: readonly number[]): boolean =>
  new Set(columns.map((index) => table.columns[index].list ?? index)).size === 1;

export const hasColumn = (table: Table, name: string): boolean => isOneThing(table, candidatesFor(table, name));

/** The column of that name, or all the columns of the list of that name. */
export function findColumns(table: Table, name: string): number[] {
  const matches = candidatesFor(table, name);
  if (isOneThing(table, matches)) return matches;
  if (matches.length > 1)
    throw new UserError(
      'ambiguous',
      `"${name}" could be the column ${listColumns(table, matches)}. Give more of the name.`,
      { value: name, choices: namesOf(table, matches) },
    );
  throw new UserError('not_found', `There is no column "${name}". Choose from ${listColumns(table)}.`, {
    value: name,
    choices: namesOf(table),
  });
}

/** For a use that takes one cell from each row. */
export function findColumn(table: Table, name: string): number {
  const [first, ...others] = findColumns(table, name);
  if (others.length > 0)
    addNote(table, `Of the columns that share the name "${name}", only ${listColumns(table, [first])} was used here.`);
  return first;
}

export type ProfiledColumn = ColumnProfile & { index: number };

/** A file's rows are kept between calls, and never change. */
const profilesOfRows = new WeakMap<Table['rows'], ColumnProfile[]>();

export function profileUserColumns(table: Table): ProfiledColumn[] {
  const profiles = profilesOfRows.get(table.rows) ?? [];
  profilesOfRows.set(table.rows, profiles);
  return [...table.columns.keys()]
    .filter((index) => !table.columns[index].role)
    .map((index) => {
      profiles[index] ??= profileColumn(cellsOf(table, index));
      return { index, ...profiles[index] };
    });
}

/** The only column of dates, or the one that says when a row was made. */
export function evidentDateColumn(table: Table): number {
  const saysWhenMade = (index: number): boolean =>
    /creat|submit|timestamp|^(?:date|ts|time)$/i.test(table.columns[index].name);
  const isUnixTime = (index: number): boolean =>
    saysWhenMade(index) && cellsOf(table, index).every((cell) => isBlank(cell) || numberAsDate(cell) !== undefined);
  const dates = profileUserColumns(table)
    .filter(({ kind, index }) => kind === 'date' || (kind === 'number' && isUnixTime(index)))
    .map(({ index }) => index);
  const created = dates.filter(saysWhenMade);
  if (dates.length === 1 || created.length === 1) return created[0] ?? dates[0];
  throw new UserError(
    'ambiguous',
    dates.length > 0
      ? `Several columns hold dates: ${listColumns(table, dates)}. Put one of them in group_by.`
      : `No column seems to hold dates. Put one in group_by: ${listColumns(table)}.`,
    { argument: 'group_by', choices: namesOf(table, dates.length > 0 ? dates : undefined) },
  );
}
