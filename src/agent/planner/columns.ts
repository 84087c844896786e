// What the planner knows of a table: enough to see that "open tickets by channel" names a value and a column.
import type { Access } from '../../io/access.ts';
import { foldName } from '../../tables/columns.ts';
import { type ColumnKind, profileColumn } from '../../tables/profile.ts';
import { readSource } from '../../tables/read/source.ts';
import { cellsOf } from '../../tables/table.ts';
import { escapePattern } from './request.ts';

/** A larger file is not worth reading twice. Its columns are then named as the user spelt them. */
const LARGEST_FILE = 30e6;
const MOST_VALUES = 100;

export interface KnownColumn {
  name: string;
  kind: ColumnKind;
  /** For a column of categories. */
  values: string[];
  /** The name it has when no column of the user's is in the way, if it is one of glossa's. */
  role?: string;
}

export async function peekColumns(path: string | undefined, access: Access): Promise<KnownColumn[]> {
  try {
    if (!path) return [];
    const { table } = await readSource(access, path, { mostBytes: LARGEST_FILE });
    return table.columns.map(({ name, role }, column) => {
      const cells = cellsOf(table, column);
      const { kind, meanWords } = profileColumn(cells);
      const values =
        kind === 'category' || (kind === 'text' && meanWords < 1.5)
          ? [...new Set(cells)].filter((cell) => /\p{L}{2}/u.test(cell))
          : [];
      return { name, role, kind, values: values.length <= MOST_VALUES ? values : [] };
    });
  } catch {
    // The tool will say what is wrong with the file.
    return [];
  }
}

/** A pattern for a name as people type it: any case, spaces for underscores, singular or plural. */
export function looseName(name: string): string {
  const words = escapePattern(foldName(name)).replaceAll(' ', '[ _-]');
  return `${words.replace(/y$/, '(?:y|ie)').replace(/(?<=\w{3}[^su])s$/, '')}(?:e?s)?`;
}

/** Finds the columns that a request names. */
export class ColumnNames {
  readonly columns: KnownColumn[];
  /** Matches one column's name: a known one, a quoted one, or with no table to go by, any word. */
  readonly pattern: string;
  readonly #aliases: [pattern: RegExp, column: KnownColumn][];

  constructor(columns: KnownColumn[]) {
    this.columns = columns;
    // "created" stands for created_at, and "rating" for "Star rating", when no other column has that word.
    const wordsOf = ({ name }: KnownColumn): string[] => foldName(name).match(/\p{L}{4,}/gu) ?? [];
    const isOwnWord = (word: string): boolean =>
      columns.filter((column) => wordsOf(column).includes(word)).length === 1;
    const parts = columns.flatMap((column) =>
      column.role?.startsWith('source_') || wordsOf(column).length > 3
        ? []
        : wordsOf(column)
            .filter(isOwnWord)
            .map((word): [string, KnownColumn] => [word, column]),
    );
    const whole = columns
      .map((column): [string, KnownColumn] => [column.name, column])
      .sort(([a], [b]) => b.length - a.length);
    const names = [...whole, ...parts].filter(([name]) => foldName(name) !== '');
    this.#aliases = names.map(([name, column]) => [new RegExp(`^${looseName(name)}$`, 'iu'), column]);
    const known =
      names.length > 0
        ? names.map(([name]) => looseName(name)).join('|')
        : '(?!(?:the|a|an|it|them|that|those|each|and)\\b)\\p{L}[\\p{L}\\p{N}_.]*(?<!\\.)';
    this.pattern = `(?<![\\p{L}\\p{N}_§])(?:§q\\d+§|${known})(?![\\p{L}\\p{N}_])`;
  }

  find(typed: string): KnownColumn | undefined {
    return this.#aliases.find(([pattern]) => pattern.test(typed))?.[1];
  }

  /** The column's own name, or else the name as typed, for the tool to judge. */
  resolve(typed: string): string {
    return this.find(typed)?.name ?? typed;
  }

  byRole(role: string): string {
    return this.columns.find((column) => column.role === role)?.name ?? role;
  }

  get dateColumn(): string | undefined {
    const dates = this.columns.filter(({ kind }) => kind === 'date');
    return (dates.find(({ name }) => /creat|submit|timestamp|^date$/i.test(name)) ?? dates[0])?.name;
  }
}
