// How often a search's subject is raised. Its table holds only the rows that were found, so the others are read again.
import { UserError } from '../../io/errors.ts';
import { keysOfRows, rowsSearched } from '../shared/before-picking.ts';
import { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { type Input, MENTIONS } from './definition.ts';
import type { Labels } from './labels.ts';

export interface Mentions {
  /** Every row that was searched. */
  selection: Selection;
  labels: Labels;
}

export async function mentionsIn(found: Selection, input: Input, context: ToolContext): Promise<Mentions> {
  const table = await rowsSearched(found, input, context);
  if (!table)
    throw new UserError(
      'unsuitable',
      `To compare ${MENTIONS}, give the output of search_texts with all, on a file that has not changed since.`,
      { argument: 'path' },
    );
  const isFound = new Set(keysOfRows(found.table));
  return {
    selection: new Selection({ ...found.source, table }, { out: input.out }, context, { needsText: false }),
    labels: { name: MENTIONS, ofRow: keysOfRows(table).map((key) => (isFound.has(key) ? ['The subject'] : [])) },
  };
}
