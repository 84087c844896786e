// The few columns that are worth comparing by, where the user named none.
import { listNames, UserError } from '../../io/errors.ts';
import { Tally } from '../../ml/tally.ts';
import type { Comparison } from '../../report/facts.ts';
import { profileUserColumns } from '../../tables/columns.ts';
import { cellsOf } from '../../tables/table.ts';
import { maskContacts } from '../../text/masking.ts';
import { datedColumn, kindOf } from '../compare-groups/by-column.ts';
import { SMALLEST_GROUP } from '../compare-groups/definition.ts';
import { valuesIn } from '../compare-groups/labels.ts';
import type { Selection } from '../shared/selection.ts';
import type { Compare } from './comparisons.ts';

const MOST = { tried: 20, categories: 3, groups: 30, scalePoints: 11 };
const LEAST = { filled: 0.3, inLargeGroups: 0.7 };
const CHANCE = 0.05;
const RATING = /rating|rated|stars|score|\bnps\b|csat|satisf|recommend|overall/i;

export interface Choice {
  name: string;
  comparison: Comparison;
}

function holdsGroups(selection: Selection, name: string): boolean {
  const sizes = [...Tally.from(valuesIn(selection, name).ofRow.flatMap((own) => own ?? []))];
  const large = sizes.filter(([, size]) => size >= SMALLEST_GROUP);
  const rowsIn = (groups: typeof sizes): number => groups.reduce((sum, [, size]) => sum + size, 0);
  return (
    large.length >= 2 &&
    large.length <= MOST.groups &&
    rowsIn(large) >= Math.max(LEAST.inLargeGroups * rowsIn(sizes), LEAST.filled * selection.count) &&
    large.every(([group]) => maskContacts(group) === group)
  );
}

/** Each list of names is in the file's order, but for a column that is called a rating, which leads. */
function candidatesIn(selection: Selection): Record<Comparison['kind'], string[]> {
  const { table, source, textColumns } = selection;
  const dated = datedColumn(source.table);
  const columns = profileUserColumns(table)
    .filter(({ index, kind }) => !textColumns.includes(index) && kind !== 'empty' && kind !== 'id')
    .map(({ index, filledShare }) => {
      const { name, list = name, wording = '' } = table.columns[index];
      const isRating = RATING.test(`${name} ${wording}`);
      return { index, name: list, filledShare, isRating, kind: kindOf(source.table, index) };
    });
  // In a small file, ids have few values too, but none is repeated.
  const isScale = (index: number): boolean => {
    const cells = cellsOf(table, index).filter(Boolean);
    return new Set(cells).size <= Math.min(MOST.scalePoints, cells.length / 2);
  };
  const namesOf = (some: typeof columns): string[] => [...new Set(some.map(({ name }) => name))];
  const filled = columns.filter(({ filledShare }) => filledShare >= LEAST.filled);
  const numbers = filled.filter(({ kind, isRating, index }) => kind === 'number' && (isRating || isScale(index)));
  const dates = filled.filter(({ kind }) => kind === 'date');
  return {
    category: namesOf(columns.filter(({ kind }) => kind === 'category'))
      .filter((name) => holdsGroups(selection, name))
      .slice(0, MOST.tried),
    date: namesOf(dates.filter(({ index }) => dated === undefined || index === dated)).slice(0, 1),
    number: namesOf(numbers.toSorted((a, b) => Number(b.isRating) - Number(a.isRating))).slice(0, 1),
  };
}

/** Its largest difference. Among many columns one differs by luck, so a finding must stand after allowing for them all. */
function worthOf({ comparison }: Choice, tried: number): number {
  const tests = 'cells' in comparison ? comparison.cells.length : 1;
  if (!comparison.findings.some(({ p }) => p * tests * tried <= CHANCE)) return 0;
  return Math.max(...comparison.findings.map(({ share, other_share = share }) => Math.abs(share - other_share)));
}

export function chooseColumns(selection: Selection, compare: Compare): Choice[] {
  const attempt = (name: string): Choice[] => {
    try {
      return [{ name, comparison: compare(name) }];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      selection.note(`${listNames([name])} was not compared. ${error.message}`);
      return [];
    }
  };
  const { category, date, number } = candidatesIn(selection);
  const ranked = category
    .flatMap(attempt)
    .map((choice) => ({ choice, worth: worthOf(choice, category.length) }))
    .sort((a, b) => b.worth - a.worth);
  const shown = ranked.slice(0, MOST.categories).filter(({ worth }, place) => worth > 0 || place === 0);
  const others = ranked.slice(shown.length).map(({ choice }) => choice.name);
  if (others.length > 0)
    selection.note(`These columns were tried too, and differ less or not at all: ${listNames(others, 8)}.`);
  return [...shown.map(({ choice }) => choice), ...[...date, ...number].flatMap(attempt)];
}
