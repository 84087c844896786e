// Which rows pass the search and the filters.
import type { Facet } from '../data.ts';
import { allRows, answersOf, data } from './given.ts';
import { fold } from './search.ts';

/** A row needs one of the ticked answers in every facet. */
export type Filters = Map<Facet, Set<number>>;

/** Made at the first search, so that a large page opens sooner. */
let foldedTexts: string[] | undefined;

function holdsAll(row: number, terms: readonly string[]): boolean {
  foldedTexts ??= data.rows.text.map(fold);
  const text = foldedTexts[row];
  return terms.every((term) => text.includes(term));
}

export function matchingRows(terms: readonly string[], filters: Filters): number[] {
  const ticked = [...filters];
  return allRows.filter(
    (row) =>
      ticked.every(([facet, answers]) => answersOf(facet, row).some((answer) => answers.has(answer))) &&
      (terms.length === 0 || holdsAll(row, terms)),
  );
}
