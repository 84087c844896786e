// The columns that the explorer colours and filters by.

import { Tally } from '../../ml/tally.ts';
import { SENTIMENTS } from '../../nlp/sentiment/labels.ts';
import type { Facet } from '../../report/explorer/data.ts';
import { findColumns, type ProfiledColumn, profileUserColumns } from '../../tables/columns.ts';
import { listsIn } from '../../tables/lists.ts';
import { categoriesOf } from '../../tables/query/dimensions.ts';
import { compareText } from '../../tables/query/values.ts';
import { cellsOf, ownColumn, type Table } from '../../tables/table.ts';

/** A scale from 0 to 10 has the most points. */
const MOST_VALUES = { scale: 11, category: 500 };
/** One customer may write many times, which makes their id look like a category. */
const NAME_OF_ID = /(?:^|[\s_.-])(?:id|uuid|e-?mail)$/i;

interface FacetOptions {
  textColumns: readonly number[];
  named?: readonly string[];
  mask(text: string): string;
}

function placesIn(values: readonly string[], answers: readonly string[][]): number[][] {
  const places = new Map(values.map((value, place) => [value, place]));
  return answers.map((own) => own.flatMap((answer) => places.get(answer) ?? []));
}

function sentimentFacet(table: Table): Facet | undefined {
  const column = ownColumn(table, 'sentiment');
  if (column < 0) return undefined;
  const isOnlyOne = table.columns[column].name === 'sentiment';
  const answers = cellsOf(table, column).map((cell) => [cell]);
  return {
    name: isOnlyOne ? 'Sentiment' : 'Sentiment (glossa)',
    kind: 'sentiment',
    values: [...SENTIMENTS],
    ofRow: placesIn(SENTIMENTS, answers),
  };
}

function mayHoldCategories(table: Table, { index, kind }: ProfiledColumn): boolean {
  const { name, option } = table.columns[index];
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  if (!option && NAME_OF_ID.test(spaced)) return false;
  if (option || kind === 'category' || kind === 'number') return true;
  return kind !== 'date' && listsIn(table, [index]).some((items) => items !== undefined && items.length > 1);
}

/** Free text can pass for a category where half the rows say "Nothing", but most of its answers are given once. */
function doRecur(counts: Tally<string>): boolean {
  const givenOnce = [...counts.values()].filter((count) => count === 1).length;
  return givenOnce * 3 <= counts.size * 2;
}

function categoryFacet(table: Table, columns: readonly number[], mask: FacetOptions['mask']): Facet | undefined {
  const { name, answers, isOrdered } = categoriesOf(table, columns);
  const kind = isOrdered ? 'scale' : 'category';
  // Values that are masked alike become one.
  const masked = new Map([...new Set(answers.flat())].map((answer) => [answer, mask(answer)]));
  const shown = answers.map((own) => [...new Set(own.flatMap((answer) => masked.get(answer) ?? []))]);
  const counts = Tally.from(shown.flat());
  if (counts.size < 2 || masked.size > MOST_VALUES[kind] || !doRecur(Tally.from(answers.flat()))) return undefined;
  const ranked = counts.ranked();
  const values = isOrdered ? ranked.sort((a, b) => Number(a) - Number(b) || compareText(a, b)) : ranked;
  return { name: mask(name), kind, values, ofRow: placesIn(values, shown) };
}

export function facetsOf(table: Table, { textColumns, named, mask }: FacetOptions): Facet[] {
  const wanted = named?.flatMap((name) => findColumns(table, name));
  const usable = profileUserColumns(table)
    .filter(({ index }) => !textColumns.includes(index) && (wanted?.includes(index) ?? true))
    .filter((column) => mayHoldCategories(table, column))
    .map(({ index }) => index);
  // A question's tick boxes are several columns, and one facet.
  const questionOf = (column: number): string | number => table.columns[column].list ?? column;
  const categories = [...new Set(usable.map(questionOf))].map((question) =>
    categoryFacet(
      table,
      usable.filter((column) => questionOf(column) === question),
      mask,
    ),
  );
  return [sentimentFacet(table), ...categories].filter((facet) => facet !== undefined);
}
