import { UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import { round, roundShare } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import { columnNamed, findColumn, findColumns } from '../../tables/columns.ts';
import { splitItems } from '../../tables/lists.ts';
import { isMissing } from '../../tables/profile.ts';
import { type Dimension, dimensionsOf, foldAnswer, type Grouping } from '../../tables/query/dimensions.ts';
import { labelsOf, sortGroups, summaryTable } from '../../tables/query/pivot.ts';
import type { Count } from '../../tables/query/summary.ts';
import { summarize } from '../../tables/query/summary.ts';
import { hoursOf, numbersOf } from '../../tables/query/values.ts';
import { cellsOf, ownColumn, type Table } from '../../tables/table.ts';
import { rowsBeforePicking } from '../shared/before-picking.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { render } from './render.ts';

const MOST_COLUMNS_SHOWN = 12;
const MOST_GROUPS_SHOWN = 300;

const groupingOf = ({ group_by = [], period, split }: Input): Grouping => ({ groupBy: group_by, period, split });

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
      'unsuitable',
      `"${name}" holds no numbers, only cells like "${clip(others[0], 40)}". Set mean to a column of numbers.`,
      { argument: 'mean' },
    );
  }
  if (counted < cells.length) {
    const example = others.length > 0 ? `, such as "${clip(others[0], 40)}"` : '';
    selection.note(`Means leave out ${countOf(cells.length - counted, 'row')} with no number in "${name}"${example}.`);
  }
  return numbers;
}

function sideOfShares(table: Table, dimensions: readonly Dimension[], named: string | undefined): 'line' | 'column' {
  const place = named ? dimensions.findIndex(({ column }) => findColumns(table, named).includes(column)) : 0;
  if (place === 0 || place === 1) return place === 0 ? 'line' : 'column';
  throw new UserError('invalid_argument', `share_of must be one of the columns in group_by, and "${named}" is not.`, {
    argument: 'share_of',
    choices: dimensions.map(({ name }) => name),
  });
}

/** Says where counts may not be the ones that were meant. */
function noteLists(selection: Selection, dimensions: readonly Dimension[]): void {
  const { table } = selection;
  const lists = cellsOf(table, ownColumn(table, 'all_topics'));
  for (const { column, name, answers, answeredNone } of dimensions) {
    const none = answers.filter((own, row) => own.length === 0 && answeredNone?.(row)).length;
    if (none > 0)
      selection.note(`"${name}" is empty in ${countOf(none, 'row')} that glossa read, and shares count those too.`);
    if (
      /^topic(?:_label)?$/.test(table.columns[column].role ?? '') &&
      lists.some((cell) => splitItems(cell).length > 1)
    )
      selection.note("This counts each row's main topic. To count every mention, group by all_topics.");
  }
}

/** Each group's size before the rows were picked, which turns its count into a rate. */
async function sizesBefore(
  selection: Selection,
  [dimension, crossed]: readonly Dimension[],
  input: Input,
  context: ToolContext,
): Promise<Tally<string> | undefined> {
  if (!dimension || crossed || input.mean) return undefined;
  const before = await rowsBeforePicking(selection, dimension.column, input, context);
  if (!before || columnNamed(before, dimension.name) < 0) return undefined;
  const [{ answers }] = dimensionsOf(before, before, groupingOf(input));
  return Tally.from(answers.flat().map(foldAnswer));
}

export async function showSummary(selection: Selection, input: Input, context: ToolContext): Promise<Result> {
  const { table } = selection;
  const { offset, limit = MOST_GROUPS_SHOWN } = input;
  const dimensions = dimensionsOf(table, selection.source.table, groupingOf(input));
  const averaged = input.mean ? findColumn(table, input.mean) : undefined;
  const meanName = averaged === undefined ? undefined : table.columns[averaged].name;
  const side = sideOfShares(table, dimensions, input.share_of);
  const summary = summarize(
    selection.count,
    dimensions,
    averaged === undefined ? undefined : numbersToAverage(selection, averaged),
    side,
  );
  sortGroups(summary.groups, input.sort ?? [], table, dimensions[0]?.column, averaged);

  const names = dimensions.map(({ name }) => name);
  const labels = labelsOf(selection.source.table, dimensions[0]);
  const crossLabels = labelsOf(selection.source.table, dimensions[1]);
  const output = await selection.save(summaryTable(summary, names, labels, meanName), 'summary');
  if (dimensions.some(({ answers }) => answers.some((ticked) => ticked.length > 1))) {
    selection.note('A row may have several answers, so shares can add up to more than 100%.');
  }
  noteLists(selection, dimensions);
  const crossed = summary.totals?.length ?? 0;
  // Of many periods the latest matter most, and of other answers the commonest, which come first.
  const showsLast = dimensions[1]?.isDated;
  const shownColumns = (counts: Count[] | undefined): Count[] | undefined =>
    (showsLast ? counts?.slice(-MOST_COLUMNS_SHOWN) : counts?.slice(0, MOST_COLUMNS_SHOWN))?.map(shownCount);
  if (crossed > MOST_COLUMNS_SHOWN)
    selection.note(
      `The ${showsLast ? 'latest' : 'first'} ${MOST_COLUMNS_SHOWN} of the cross-table's ${crossed} columns are shown. The output has all.`,
    );

  const sizes = await sizesBefore(selection, dimensions, input, context);
  const shownCount = ({ value, count, share, mean }: Count): Count => ({
    value: clip(value, 80),
    count,
    share: roundShare(share),
    mean: mean === undefined ? undefined : round(mean),
  });
  return largestThatFits(
    Math.max(0, Math.min(limit, MOST_GROUPS_SHOWN, summary.groups.length - offset)),
    (count): Result => ({
      ...selection.summary(),
      text_columns: [],
      group_by: names.map((name) => clip(name, 100)),
      group_count: summary.groups.length,
      groups: summary.groups.slice(offset, offset + count).map((group) => ({
        ...shownCount(group),
        label: labels.get(group.value),
        cells: shownColumns(group.cells),
        out_of: sizes?.of(foldAnswer(group.value)),
      })),
      totals: shownColumns(summary.totals)?.map((total) => ({ ...total, label: crossLabels.get(total.value) })),
      share_of: summary.totals && clip(names[Number(side === 'column')], 100),
      answered: summary.answered,
      blank: summary.blank,
      mean_column: meanName && clip(meanName, 100),
      mean: summary.mean === undefined ? undefined : round(summary.mean),
      offset,
      next_offset: count > 0 && offset + count < summary.groups.length ? offset + count : undefined,
      output,
    }),
    render,
  );
}
