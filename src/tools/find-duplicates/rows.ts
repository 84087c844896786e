// Rows as the duplicate model takes them, and its links as columns.

import { MPNET, MULTILINGUAL_ENCODER } from '../../encoder/catalog.ts';
import { countOf } from '../../io/markdown.ts';
import { round } from '../../ml/round.ts';
import type { Row } from '../../nlp/duplicates/collection.ts';
import type { DuplicateOptions, Duplicates, Link } from '../../nlp/duplicates/duplicates.ts';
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

const NAMES_AN_ID = /^(?:(?:issue|ticket|bug|case)[ _-]?(?:id|key|number)|id)$/i;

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
  const evident = table.columns.findIndex(({ name }) => NAMES_AN_ID.test(name));
  const shownIds = ids ?? (evident < 0 ? undefined : cellsOf(table, evident));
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
      ...(shownIds?.[index].trim() && { id: clip(shownIds[index], 40) }),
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
  encoder.expect?.(selection.texts());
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
    loadLargerEncoder: () => loadEncoder(MPNET),
    weights: await readWeights('duplicates'),
    threshold,
    progress,
    isEnglish: languages.main === ENGLISH,
    toRows,
  };
}

type Links = Pick<Duplicates, 'duplicates' | 'nearMisses'> & { borderline?: Link[] };

/** Of a row's several links of one kind, the first is written. */
export function linkColumns(rows: Rows<string>, { duplicates, nearMisses, borderline }: Links, names: Names): Answers {
  const byRow = (links: Link[]): (Link | undefined)[] => {
    const found = new Map(links.toReversed().map((link) => [link.row, link]));
    return rows.items.map((_, index) => found.get(index));
  };
  const others = (links: Link[]): Answers[string] => byRow(links).map((link) => link && names.label(link.other));
  const chances = (links: Link[]): Answers[string] => byRow(links).map((link) => link && round(link.probability, 3));
  return {
    duplicate_of: others(duplicates),
    duplicate_probability: chances(duplicates),
    near_miss_of: others(nearMisses),
    near_miss_reason: byRow(nearMisses).map((link) => link?.reason),
    ...(borderline && { borderline_with: others(borderline), borderline_probability: chances(borderline) }),
  };
}
