import { UserError } from '../../io/errors.ts';
import { findColumn, foldName } from '../../io/tables/columns.ts';
import { isMissing } from '../../io/tables/profile.ts';
import { type Dimension, dimensionsOf } from '../../io/tables/query/dimensions.ts';
import { parseSortKey } from '../../io/tables/query/sort.ts';
import { compareAnswers, type Group, type Summary, summarize, type Tally } from '../../io/tables/query/summary.ts';
import { hoursOf, numbersOf } from '../../io/tables/query/values.ts';
import { cellsOf, distinctNames, ownColumn, type Table } from '../../io/tables/table.ts';
import type { ReadRowsInput, ReadRowsResult } from '../read-rows.ts';
import { clip, countOf, largestThatFits, round } from '../shared/format.ts';
import type { Selection } from '../shared/selection.ts';

const MOST_COLUMNS_SHOWN = 12;
const MOST_GROUPS_SHOWN = 300;

function numbersToAverage(selection: Selection, column: number): (number | undefined)[] {
  const { name } = selection.table.columns[column];
  let numbers = numbersOf(selection.table, column);
  if (numbers.every((value) => value === undefined)) {
    numbers = hoursOf(selection.table, column);
    if (numbers.some((value) => value !== undefined)) selection.note(`Means of "${name}" are in hours.`);
  }
  const cells = cellsOf(selection.table, column);
  const others = cells.filter((cell, row) => numbers[row] === undefined && !isMissing(cell));
  const counted = numbers.filter((value) => value !== undefined).length;
  if (counted === 0 && others.length > 0) {
    throw new UserError(
      `"${name}" holds no numbers, only cells like "${clip(others[0], 40)}". Set mean to a column of numbers.`,
    );
  }
  if (counted < cells.length) {
    const example = others.length > 0 ? `, such as "${clip(others[0], 40)}"` : '';
    selection.note(`Means leave out ${countOf(cells.length - counted, 'row')} with no number in "${name}"${example}.`);
  }
  return numbers;
}

function sortGroups(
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
    else throw new UserError(`Groups cannot be sorted by "${name}". Sort by count, mean or the first group_by column.`);
  }
}

/** A topic's number says little without its label. */
function labelsOf(table: Table, dimension: Dimension | undefined): Map<string, string> {
  const labels = dimension ? ownColumn(table, `${table.columns[dimension.column].role}_label`) : -1;
  return new Map(
    dimension && labels >= 0 ? table.rows.map((row) => [row[dimension.column] ?? '', row[labels] ?? '']) : [],
  );
}

function summaryTable(
  summary: Summary,
  names: readonly string[],
  labels: Map<string, string>,
  meanName?: string,
): Table {
  const { groups, totals = [], answered, blank, mean } = summary;
  const figures = (tally: Omit<Tally, 'value'>): (number | undefined)[] => [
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

export async function showSummary(
  selection: Selection,
  input: ReadRowsInput,
  render: (result: ReadRowsResult) => string,
): Promise<ReadRowsResult> {
  const { table } = selection;
  const { offset, limit = MOST_GROUPS_SHOWN } = input;
  const grouping = { groupBy: input.group_by ?? [], period: input.period, split: input.split };
  const dimensions = dimensionsOf(table, selection.source.table, grouping);
  const averaged = input.mean ? findColumn(table, input.mean) : undefined;
  const meanName = averaged === undefined ? undefined : table.columns[averaged].name;
  const summary = summarize(
    selection.count,
    dimensions,
    averaged === undefined ? undefined : numbersToAverage(selection, averaged),
  );
  sortGroups(summary.groups, input.sort ?? [], table, dimensions[0]?.column, averaged);

  const names = dimensions.map(({ name }) => name);
  const labels = labelsOf(table, dimensions[0]);
  const output = await selection.save(summaryTable(summary, names, labels, meanName), 'summary');
  if (dimensions.some(({ answers }) => answers.some((ticked) => ticked.length > 1))) {
    selection.note('A row may have several answers, so shares can add up to more than 100%.');
  }
  const crossed = summary.totals?.length ?? 0;
  if (crossed > MOST_COLUMNS_SHOWN)
    selection.note(`${MOST_COLUMNS_SHOWN} of the cross-table's ${crossed} columns are shown. The output has all.`);

  const shownTally = ({ value, count, share, mean }: Tally): Tally => ({
    value: clip(value, 80),
    count,
    share: round(share),
    mean: mean === undefined ? undefined : round(mean),
  });
  return largestThatFits(
    Math.max(0, Math.min(limit, MOST_GROUPS_SHOWN, summary.groups.length - offset)),
    (count): ReadRowsResult => ({
      rows: selection.count,
      text_columns: [],
      group_by: names.map((name) => clip(name, 100)),
      group_count: summary.groups.length,
      groups: summary.groups.slice(offset, offset + count).map((group) => ({
        ...shownTally(group),
        label: labels.get(group.value),
        cells: group.cells?.slice(0, MOST_COLUMNS_SHOWN).map(shownTally),
      })),
      totals: summary.totals?.slice(0, MOST_COLUMNS_SHOWN).map(shownTally),
      answered: summary.answered,
      blank: summary.blank,
      mean_column: meanName && clip(meanName, 100),
      mean: summary.mean === undefined ? undefined : round(summary.mean),
      offset,
      next_offset: count > 0 && offset + count < summary.groups.length ? offset + count : undefined,
      skipped: {},
      output,
      notes: selection.notes,
    }),
    render,
  );
}
