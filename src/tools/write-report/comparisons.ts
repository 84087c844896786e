// compare_groups' work on one column, in the form that a report takes.
import type { Comparison } from '../../report/facts.ts';
import { findColumns } from '../../tables/columns.ts';
import { ownColumn, type Table } from '../../tables/table.ts';
import { maskContacts } from '../../text/masking.ts';
import { comparerFor, kindOf } from '../compare-groups/by-column.ts';
import { noteOnChangingMix } from '../compare-groups/changing-mix.ts';
import type { Comparison as Compared, MeanRecord, ShareRecord } from '../compare-groups/comparisons.ts';
import { type Labels, topicsIn, valuesIn } from '../compare-groups/labels.ts';
import type { Selection } from '../shared/selection.ts';

const MAY_HOLD_CODES = `If one of these scores stands for "don't know", it bends the means.`;
const MIXED_DATES = 'These dates mix day-first and month-first, so some rows may be in the wrong month.';

export const hasMixedDates = (table: Table, column: number): boolean =>
  Object.values(table.columns[column].conventions ?? {}).some(({ isMixed }) => isMixed);

export type Compare = (by: string) => Comparison;

const isShare = (record: ShareRecord | MeanRecord): record is ShareRecord => 'group' in record;
const isMean = (record: ShareRecord | MeanRecord): record is MeanRecord => !isShare(record);

function labelsFor(selection: Selection, of: Comparison['of']): Labels {
  const { table, source } = selection;
  if (of === 'sentiment') return valuesIn(selection, table.columns[ownColumn(table, 'sentiment')].name);
  const topics = topicsIn(table, source.table);
  return { ...topics, ofRow: topics.ofRow.map((own) => own?.map(maskContacts)) };
}

function cellsOf({ records, groups }: Compared): Extract<Comparison, { kind: 'category' }>['cells'] {
  const places = new Map(groups.map(({ group }, place) => [group, place]));
  return records
    .filter(isShare)
    .sort((a, b) => (places.get(a.group) ?? 0) - (places.get(b.group) ?? 0))
    .map(({ label, group, count, group_rows: groupRows, low, high, beyond_chance = false }) => ({
      ...{ label, group, count, groupRows, low, high },
      share: count / groupRows,
      isBeyondChance: beyond_chance,
    }));
}

/** Reads a column as a comparison would, so that a fault in it is found before any slow work. */
export function checkColumn(selection: Selection, by: string): void {
  const [column] = findColumns(selection.table, by);
  comparerFor(selection, column, kindOf(selection.source.table, column), { by });
}

export function comparerOf(selection: Selection, of: Comparison['of']): Compare {
  const { table, source } = selection;
  const labels = labelsFor(selection, of);
  return (by) => {
    const [column] = findColumns(table, by);
    const kind = kindOf(source.table, column);
    const result = comparerFor(selection, column, kind, { by })(labels);
    const { findings } = result;
    const mix = kind === 'date' && findings.length > 0 && noteOnChangingMix(table, column, labels.name);
    const { name, list, wording } = table.columns[column];
    const shared = {
      by: list ?? wording ?? name,
      of,
      compared: result.compared,
      findings,
      tooSmall: result.too_small.map(({ group, rows }) => ({ group: maskContacts(group), rows })),
      notes: [
        mix,
        kind === 'number' && of === 'topics' && MAY_HOLD_CODES,
        hasMixedDates(table, column) && MIXED_DATES,
      ].filter((note) => typeof note === 'string'),
    };
    if (kind === 'category') return { ...shared, kind, cells: cellsOf(result) };
    if (kind === 'date') return { ...shared, kind, cells: cellsOf(result), period: result.period ?? '' };
    const effects = result.records.filter(isMean).map(({ label, count, mean_with, mean_without, beyond_chance }) => ({
      ...{ label, count },
      meanWith: mean_with,
      meanWithout: mean_without,
      isBeyondChance: beyond_chance,
    }));
    return { ...shared, kind, effects, mean: result.mean ?? 0, range: result.range ?? [] };
  };
}
