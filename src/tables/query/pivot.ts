// A summary's order, and its layout as a table.

import { UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import { findColumn, foldName } from '../columns.ts';
import { isJoined, splitItems } from '../lists.ts';
import type { Cell, Table } from '../table.ts';
import { distinctNames, ownColumn } from '../table.ts';
import type { Dimension } from './dimensions.ts';
import { parseSortKey } from './sort.ts';
import type { Count, Group, Summary } from './summary.ts';
import { compareAnswers } from './summary.ts';
export function sortGroups(
  groups: Group[],
  keys: readonly string[],
  table: Table,
  grouped: number | undefined,
  averaged: number | undefined,
): void {
  for (const { name, descending } of keys.map(parseSortKey).reverse()) {
    const sign = descending ? -1 : 1;
    const column = /^(?:count|share|total|mean)$/.test(foldName(name)) ? undefined : findColumn(table, name);
    if (column !== undefined && column === grouped) groups.sort((a, b) => sign * compareAnswers(a.value, b.value));
    else if (column === undefined ? foldName(name) === 'mean' : column === averaged) {
      groups.sort(
        (a, b) => Number(a.mean === undefined) - Number(b.mean === undefined) || sign * ((a.mean ?? 0) - (b.mean ?? 0)),
      );
    } else if (column === undefined) groups.sort((a, b) => sign * (a.count - b.count));
    else
      throw new UserError(
        'unsuitable',
        `Groups cannot be sorted by "${name}". Sort by count, mean or the first group_by column.`,
      );
  }
}

/** For each column of numbers, the columns of numbers and labels that name them. Later pairs are trusted more. */
const NAMED_BY: Record<string, [numbers: string, labels: string][]> = {
  topic: [['topic', 'topic_label']],
  theme: [['theme', 'theme_label']],
  all_topics: [
    ['all_topics', 'all_topic_labels'],
    ['topic', 'topic_label'],
  ],
  all_themes: [['theme', 'theme_label']],
};

/** A topic's number says little without its label. `table` is the whole table, in which every topic has rows. */
export function labelsOf(table: Table, dimension: Dimension | undefined): Map<string, string> {
  const pairs = NAMED_BY[table.columns[dimension?.column ?? -1]?.role ?? ''] ?? [];
  return new Map(
    pairs.flatMap((roles) => {
      const [numbers, labels] = roles.map((role) => ownColumn(table, role));
      if (numbers < 0 || labels < 0) return [];
      const itemsOf = (cell: Cell): string[] =>
        isJoined(table.columns[numbers]) ? splitItems(cell ?? '') : [cell ?? ''];
      return table.rows.flatMap((row) =>
        itemsOf(row[numbers]).map((number, place): [string, string] => [number, itemsOf(row[labels])[place] ?? '']),
      );
    }),
  );
}

export function summaryTable(
  summary: Summary,
  names: readonly string[],
  labels: Map<string, string>,
  meanName?: string,
): Table {
  const { groups, totals = [], answered, blank, mean } = summary;
  const figures = (tally: Omit<Count, 'value'>): (number | undefined)[] => [
    tally.count,
    round(100 * tally.share, 1),
    ...(meanName ? [tally.mean === undefined ? undefined : round(tally.mean)] : []),
  ];
  const headings = (prefix: string, count: string): string[] => [
    count,
    `${prefix}percent`,
    ...(meanName ? [`${prefix}mean ${meanName}`] : []),
  ];
  const leading = [names[0] ?? 'group', ...(labels.size > 0 ? ['label'] : [])];
  const header = [
    ...leading,
    ...totals.flatMap(({ value }) => headings(`${value} `, value)),
    ...headings('', totals.length > 0 ? 'total' : 'count'),
  ];
  const line = (value: string, cells: (number | undefined)[]): (string | null)[] => {
    const all = [value, ...(labels.size > 0 ? [labels.get(value)] : []), ...cells];
    return header.map((_, column) => all[column]?.toString() ?? null);
  };
  return {
    columns: distinctNames(header).map((name, column) => ({ name, literal: column >= leading.length })),
    rows: [
      ...groups.map((group) => line(group.value, [...(group.cells ?? []), group].flatMap(figures))),
      line('Total', [...totals, { count: answered, share: Number(answered > 0), mean }].flatMap(figures)),
      ...(blank > 0 ? [line('(blank)', [...totals.flatMap(figures).map(() => undefined), blank])] : []),
    ],
    notes: [],
  };
}
