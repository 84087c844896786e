// What a loose word might stand for: each of the user's columns, and each value of those that hold categories.
import type { Stem } from '../../../text/stems.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { answering } from '../conditions/yes-or-no.ts';
import { isIdentifier, type KnownColumn, type KnownTable } from '../known-table.ts';
import { wordsIn } from '../mentions/names.ts';
import type { Piece } from '../pieces.ts';

/** Among more than this, some name is near any word. */
const MOST = { columns: 80, values: 40, targets: 500, valuesShown: 5 };

export interface Target {
  column: KnownColumn;
  /** Left out for the column itself. */
  value?: string;
  /** The words of its name, those that say something, and their stems. */
  words: string[];
  telling: string[];
  stems: string[];
}

const known = new WeakMap<KnownColumn, Target[]>();

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const countryOf = (code: string): string | undefined => (/^[A-Z]{2}$/.test(code) ? COUNTRIES.of(code) : undefined);

function targetsIn(column: KnownColumn, stem: Stem): Target[] {
  const isOfCountries = column.kind === 'category' && column.values.every(countryOf);
  const named = (name: string, value?: string): Target => {
    const words = wordsIn(`${name} ${value && isOfCountries ? countryOf(value) : ''}`.replaceAll('.', ' '));
    const telling = words.filter((word) => !FUNCTION_WORDS.has(word));
    return { column, value, words, telling, stems: telling.map(stem) };
  };
  // A column of yes and no is spoken of by its own name.
  const hasNames = column.kind === 'category' && column.values.length <= MOST.values && !answering(column, 'yes');
  const values = hasNames ? column.values : [];
  return [named(column.wording ?? column.name), ...values.map((value) => named(value, value))];
}

/** In a wide table, the columns with the most values are known only by their names. */
export function targetsOf({ columns }: KnownTable, stem: Stem): Target[] {
  const byColumn = columns
    .filter((column) => !column.role && !isIdentifier(column))
    .slice(0, MOST.columns)
    .map((column) => {
      const targets = known.get(column) ?? targetsIn(column, stem);
      known.set(column, targets);
      return targets;
    });
  const countUpTo = (most: number): number =>
    byColumn.reduce((sum, { length }) => sum + (length <= most ? length : 1), 0);
  return byColumn.flatMap((targets) => (countUpTo(targets.length) <= MOST.targets ? targets : targets[0]));
}

export const nameOf = ({ words }: Target): string => words.join(' ');

/** A column's values say what it is about where its name does not, as "Old Town Inn" does for `property`. */
export function descriptionOf(target: Target): string {
  const { column, value } = target;
  if (value !== undefined) return `${wordsIn(column.name).join(' ')}: ${nameOf(target)}`;
  const shown = column.kind === 'category' ? column.values.slice(0, MOST.valuesShown) : [];
  return [nameOf(target), ...shown].join(', ');
}

export function columnOf(piece: Piece): KnownColumn | undefined {
  if (piece.kind === 'filter') return piece.conditions[0].column;
  return piece.kind === 'column' ? piece.column : undefined;
}

/** Mentions with the same key stand for the same thing. */
export const keyOf = (piece: Piece): string =>
  JSON.stringify([columnOf(piece)?.name, piece.kind === 'filter' && piece.conditions[0].values.toSorted()]);
