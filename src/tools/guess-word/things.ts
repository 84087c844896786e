import { UsageError } from '../../io/errors.ts';
import { cellsOf, isBlank } from '../../io/tables/table.ts';
import { Tally } from '../../text/tally.ts';
import { findForeignTexts } from '../shared/english.ts';
import { excerpt } from '../shared/format.ts';
import type { Selection } from '../shared/selection.ts';

const LONGEST_DEFINITION = 1000;

export interface Things {
  /** Each row's definitions; undefined for a row that was set aside. */
  things: (string[] | undefined)[];
  skipped: Record<string, number>;
}

/** `definitions` all describe one thing. With none, each row is a thing, and each of its text columns defines it. */
export async function readThings(selection: Selection, definitions: readonly string[]): Promise<Things> {
  const columns = selection.textColumns.map((column) => cellsOf(selection.table, column));
  const rows =
    definitions.length > 0 ? [definitions] : selection.table.rows.map((_, row) => columns.map((cells) => cells[row]));
  if (rows.some((cells) => cells.some((cell) => cell.length > LONGEST_DEFINITION))) {
    selection.note(`Only the first ${LONGEST_DEFINITION} characters of a definition are read.`);
  }
  const usable = rows.map((cells) =>
    cells.filter((cell) => /\p{L}/u.test(cell)).map((cell) => excerpt(cell, LONGEST_DEFINITION)),
  );
  if (definitions.length > 0 && usable[0].length === 0)
    throw new UsageError('The definitions have no words. Describe the thing in a phrase.');

  const isForeign = await findForeignTexts(
    'guess_word',
    usable.map((thing) => thing.toSorted().join(' ')),
  );
  const skipped = new Tally<string>();
  const things = usable.map((thing, row) => {
    if (thing.length > 0 && !isForeign[row]) return thing;
    skipped.add(thing.length > 0 ? 'not_english' : rows[row].every(isBlank) ? 'blank' : 'with_no_words');
    return undefined;
  });
  return { things, skipped: Object.fromEntries([...skipped].sort()) };
}
