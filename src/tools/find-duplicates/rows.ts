// A selection's rows as the duplicate model takes them, and references back to them.
import { MULTILINGUAL_ENCODER } from '../../encoder/catalog.ts';
import { findColumn } from '../../io/tables/columns.ts';
import { sortedOrder } from '../../io/tables/query/sort.ts';
import { cellsOf } from '../../io/tables/table.ts';
import type { Row } from '../../nlp/duplicates/collection.ts';
import { findSites } from '../../nlp/pairs/reading.ts';
import { ENGLISH, type LanguageProfile, loadLanguageDetector } from '../../text/language.ts';
import { clip, countOf } from '../shared/format.ts';
import type { Selection } from '../shared/selection.ts';
import type { NamedRow } from './result.ts';

export interface Names {
  /** The rows, those to keep first. */
  order: number[];
  /** What `duplicate_of` holds for a row: its id, or else its number. */
  label(row: number): string | number;
  quote(row: number): NamedRow;
}

export function nameRows(
  selection: Selection,
  texts: readonly string[],
  input: { sort?: string[]; id_column?: string },
): Names {
  const { table } = selection;
  const ids = input.id_column && selection.count > 0 ? cellsOf(table, findColumn(table, input.id_column)) : [];
  return {
    order: sortedOrder(table, selection.count > 0 ? (input.sort ?? []) : []),
    label(row) {
      const { source_row, source_file } = selection.reference(row);
      if (ids[row]?.trim()) return ids[row];
      // A bare number would pass for an id.
      return source_file ? `${source_file}:${source_row}` : ids.length > 0 ? `row ${source_row}` : source_row;
    },
    quote: (row) => ({ ...selection.quote(row, 110, texts[row]), ...(ids[row]?.trim() && { id: clip(ids[row], 40) }) }),
  };
}

/** `languages` is given when the encoder knows only English. To it, any two texts in an unknown script look alike. */
export async function toRows(
  selection: Selection,
  texts: readonly string[],
  languages?: LanguageProfile,
): Promise<Row[]> {
  const detect = await loadLanguageDetector();
  const isForeign = (text: string): boolean =>
    languages !== undefined &&
    (languages.all.length > 1 || /[^\p{ASCII}\P{L}]/u.test(text)) &&
    (detect(text) ?? ENGLISH) !== ENGLISH;
  const rows = selection.texts().map((raw, row) => ({
    text: texts[row],
    sites: /:\/\/|www\./.test(raw) ? findSites(raw) : undefined,
    isUnreadable: isForeign(texts[row]),
  }));
  const foreign = rows.filter(({ isUnreadable }) => isUnreadable).length;
  if (foreign > 0) {
    selection.note(
      `${countOf(foreign, 'row')} not in English matched only identical text. For more, set encoder to ${MULTILINGUAL_ENCODER}.`,
    );
  }
  return rows;
}
