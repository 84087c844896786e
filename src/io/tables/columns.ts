import { listNames, UserError } from '../errors.ts';
import { type ColumnProfile, profileColumn } from './profile.ts';
import { cellsOf, type Table } from './table.ts';

const TEXT_NAME =
  /(?:^| )(?:text|texts|body|content|description|message|comments?|review|feedback|tweet|sentence|texte|texto|testo)$/;
/** How many times more words a column must hold than the next to be the evident one. */
const CLEAR_LEAD = 2;

export const foldName = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

const namesOf = (table: Table, columns: readonly number[]): string[] =>
  columns.map((index) => table.columns[index].name);

/** The columns that a name could mean: its own, else those it matches in any case, else those it is part of. */
export function matchColumns(table: Table, name: string): number[] {
  const folded = foldName(name);
  const tests = [
    (other: string): boolean => other === name,
    (other: string): boolean => foldName(other) === folded,
    (other: string): boolean => folded !== '' && foldName(other).includes(folded),
  ];
  const matches = tests.map((test) => [...table.columns.keys()].filter((index) => test(table.columns[index].name)));
  const best = matches.find((columns) => columns.length > 0) ?? [];
  // Part of a name means the user's column, when glossa's source_row is the only rival.
  const rivals = best.filter((index) => !table.columns[index].role?.startsWith('source_'));
  return rivals.length > 0 ? rivals : best;
}

export function findColumn(table: Table, name: string): number {
  const matches = matchColumns(table, name);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    throw new UserError(`"${name}" could be the column ${listNames(namesOf(table, matches))}. Give more of the name.`);
  }
  throw new UserError(
    `There is no column "${name}". Choose from ${listNames(table.columns.map((column) => column.name))}.`,
  );
}

function profileUserColumns(table: Table): (ColumnProfile & { index: number })[] {
  return [...table.columns.keys()]
    .filter((index) => !table.columns[index].role)
    .map((index) => ({ index, ...profileColumn(cellsOf(table, index)) }));
}

export interface TextChoice {
  /** Empty when no column is the evident one. */
  chosen: number[];
  /** The columns that hold text, fullest first. */
  candidates: number[];
}

export function evidentTextColumns(table: Table): TextChoice {
  const remembered = table.textColumns?.map((name) => findColumn(table, name));
  if (remembered) return { chosen: remembered, candidates: remembered };

  const profiles = profileUserColumns(table);
  const hasTextName = ({ index }: { index: number }): boolean =>
    TEXT_NAME.test(foldName(table.columns[index].name.replaceAll('.', ' ')));
  const words = (profile: ColumnProfile & { index: number }): number =>
    profile.meanWords * Math.sqrt(profile.filledShare) * (hasTextName(profile) ? CLEAR_LEAD : 1);
  // With no column of sentences, one that is named for text will do, then one of single words.
  const pools = [
    profiles.filter((profile) => profile.kind === 'text' && (profile.meanWords >= 2 || hasTextName(profile))),
    profiles.filter((profile) => hasTextName(profile) || profiles.length === 1),
    profiles.filter(({ kind }) => kind === 'text'),
    profiles.filter(({ kind }) => kind === 'category'),
  ];
  const ranked = (pools.find((pool) => pool.length > 0) ?? []).sort((a, b) => words(b) - words(a));
  const isEvident = ranked.length === 1 || (ranked.length > 1 && words(ranked[0]) > CLEAR_LEAD * words(ranked[1]));
  const candidates = ranked.map(({ index }) => index);
  return { chosen: isEvident ? candidates.slice(0, 1) : [], candidates };
}

/** The named columns, or else the evident one. */
export function findTextColumns(table: Table, names: readonly string[] | undefined): TextChoice {
  if (names?.length) {
    const chosen = [...new Set(names.map((name) => findColumn(table, name)))];
    return { chosen, candidates: chosen };
  }
  const choice = evidentTextColumns(table);
  if (choice.chosen.length > 0 || table.rows.length === 0) return choice;
  throw new UserError(
    choice.candidates.length > 0
      ? `Several columns hold text: ${listNames(namesOf(table, choice.candidates))}. Set column to one or more of them.`
      : `No column seems to hold text. Set column to one of ${listNames(table.columns.map(({ name }) => name))}.`,
  );
}

/** The only column of dates, or the one that says when a row was made. */
export function evidentDateColumn(table: Table): number {
  const dates = profileUserColumns(table)
    .filter(({ kind }) => kind === 'date')
    .map(({ index }) => index);
  const created = dates.filter((index) => /creat|submit|timestamp|^date$/i.test(table.columns[index].name));
  if (dates.length === 1 || created.length === 1) return created[0] ?? dates[0];
  throw new UserError(
    dates.length > 0
      ? `Several columns hold dates: ${listNames(namesOf(table, dates))}. Put one of them in group_by.`
      : `No column seems to hold dates. Put one in group_by: ${listNames(table.columns.map(({ name }) => name))}.`,
  );
}
