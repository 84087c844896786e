// Rows as the duplicate model takes them, and its links as columns.

import { MULTILINGUAL_ENCODER } from '../../encoder/catalog.ts';
import { countOf } from '../../io/markdown.ts';
import { round } from '../../ml/round.ts';
import type { Row } from '../../nlp/duplicates/collection.ts';
import type { DuplicateOptions, Link } from '../../nlp/duplicates/duplicates.ts';
import { findSites } from '../../nlp/pairs/reading.ts';
import { readWeights } from '../../nlp/weights.ts';
import { findColumn } from '../../tables/columns.ts';
import { sortedOrder } from '../../tables/query/sort.ts';
import { cellsOf, withRows } from '../../tables/table.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { ENGLISH } from '../../text/language.ts';
import { clip } from '../shared/format.ts';
import { chooseEncoder, isEnglishByDefault, loadForeignTests } from '../shared/languages.ts';
import type { Answers, Rows } from '../shared/rows.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, NamedRow } from './definition.ts';

export interface Names {
  /** The rows, those to keep first. */
  order: number[];
  /** What `duplicate_of` holds for a row: its id, or else its number. */
  label(index: number): string | number;
  quote(index: number): NamedRow;
}

export function nameRows(rows: Rows<string>, { sort = [], id_column }: Pick<Input, 'sort' | 'id_column'>): Names {
  const table = withRows(rows.selection.table, rows.positions);
  const hasRows = rows.selection.count > 0;
  const ids = id_column && hasRows ? cellsOf(table, findColumn(table, id_column)) : undefined;
  return {
    order: sortedOrder(table, hasRows ? sort : []),
    label(index) {
      const { source_row, source_file } = rows.reference(index);
      if (ids?.[index].trim()) return ids[index];
      // A bare number would pass for an id.
      return source_file ? `${source_file}:${source_row}` : ids ? `row ${source_row}` : source_row;
    },
    quote: (index) => ({
      ...rows.quote(index, 110, rows.items[index]),
      ...(ids?.[index].trim() && { id: clip(ids[index], 40) }),
    }),
  };
}

export interface Comparing extends DuplicateOptions {
  toRows(rows: Rows<string>): Row[];
}

export async function prepareComparing(
  selection: Selection,
  languages: LanguageProfile,
  { threshold, encoder: named }: Input & { threshold: number },
  { loadEncoder, progress }: ToolContext,
): Promise<Comparing> {
  const encoder = await loadEncoder(chooseEncoder(selection, languages, named));
  const isForeign = await loadForeignTests();
  const toRows = (rows: Rows<string>): Row[] => {
    const raw = rows.selection.texts();
    const read = rows.keep((text, row) => ({
      text,
      sites: /:\/\/|www\./.test(raw[row]) ? findSites(raw[row]) : undefined,
      // To an encoder that knows only English, any two texts in an unknown script look alike.
      isUnreadable: isEnglishByDefault(encoder.name, named) && isForeign.among(text, languages),
    })).items;
    const foreign = read.filter(({ isUnreadable }) => isUnreadable).length;
    const nextStep = `For more, set encoder to ${MULTILINGUAL_ENCODER}.`;
    if (foreign > 0)
      rows.selection.note(`${countOf(foreign, 'row')} not in English matched only identical text. ${nextStep}`);
    return read;
  };
  return {
    encoder,
    weights: await readWeights('duplicates'),
    threshold,
    progress,
    isEnglish: languages.main === ENGLISH,
    toRows,
  };
}

export function linkColumns(rows: Rows<string>, duplicates: Link[], nearMisses: Link[], names: Names): Answers {
  const byRow = (links: Link[]): (Link | undefined)[] => {
    const found = new Map(links.map((link) => [link.row, link]));
    return rows.items.map((_, index) => found.get(index));
  };
  const [repeats, misses] = [byRow(duplicates), byRow(nearMisses)];
  return {
    duplicate_of: repeats.map((link) => link && names.label(link.other)),
    duplicate_probability: repeats.map((link) => link && round(link.probability, 3)),
    near_miss_of: misses.map((link) => link && names.label(link.other)),
    near_miss_reason: misses.map((link) => link?.reason),
  };
}
