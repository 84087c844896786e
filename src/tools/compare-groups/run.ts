import { listNames, UserError } from '../../io/errors.ts';
import { columnNamed, evidentDateColumn, findColumns, namesOf, profileUserColumns } from '../../tables/columns.ts';
import { isJoined } from '../../tables/lists.ts';
import { profileColumn } from '../../tables/profile.ts';
import { datesOf, noteUnreadable, numbersOf } from '../../tables/query/values.ts';
import { cellsOf, type Table, tableOfRecords } from '../../tables/table.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { openSource, Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { hasOwnTopics } from '../shared/topic-columns.ts';
import { noteOnChangingMix } from './changing-mix.ts';
import { byCategory, byDate, byNumber, type Compared, type Comparison } from './comparisons.ts';
import type { Input, Result } from './definition.ts';
import { checkLabels, findTopicsFirst, type Labels, topicsIn, valuesIn } from './labels.ts';
import { render } from './render.ts';

export { render };

const MOST_GROUPS_SHOWN = 12;
/** Numbers in a column with such a name stand for things, and have no order. */
const NAMES_THINGS =
  /(?:^|[\s_-])(?:id|code|zip|postcode|version|release|store|ward|team|group|cohort|region|branch)(?:[\s_-](?:id|no|number))?$/i;

function datedColumn(table: Table): number | undefined {
  try {
    return evidentDateColumn(table);
  } catch {
    return undefined;
  }
}

function columnToCompareBy(table: Table, named: string | undefined): number {
  const column = named ? findColumns(table, named)[0] : datedColumn(table);
  if (column !== undefined) return column;
  const usable = profileUserColumns(table).filter(({ kind }) => ['category', 'number', 'date'].includes(kind));
  const choices = namesOf(
    table,
    usable.map(({ index }) => index),
  );
  const offer =
    choices.length > 0 ? `Set by to one of ${listNames(choices)}.` : 'The table has no categories, dates or numbers.';
  throw new UserError('missing_argument', `There is nothing to compare by. ${offer}`, { argument: 'by', choices });
}

function kindOf(table: Table, column: number): Result['by_kind'] {
  const { name, role = '', list } = table.columns[column];
  const cells = cellsOf(table, column);
  const { kind } = profileColumn(cells);
  if (kind === 'date' || (kind === 'number' && column === datedColumn(table))) return 'date';
  const isCode =
    Boolean(list) || isJoined(table.columns[column]) || /^(?:topic|theme)$/.test(role) || NAMES_THINGS.test(name);
  return kind === 'number' && !isCode && new Set(cells.filter(Boolean)).size > 2 ? 'number' : 'category';
}

/** Reads the column at once, so that a question about its dates does not wait until topics have been found. */
function comparerFor(
  selection: Selection,
  column: number,
  kind: Result['by_kind'],
  input: Input,
): (labels: Labels) => Comparison {
  const { table } = selection;
  const { name, list = name } = table.columns[column];
  const paired = <Value>(labels: Labels, values: readonly (Value | undefined)[]): Compared<Value>[] => {
    const rows = values.flatMap((value, row) => {
      const own = labels.ofRow[row];
      return own && value !== undefined ? { labels: own, value } : [];
    });
    if (rows.length > 1) return rows;
    throw new UserError(
      'unsuitable',
      `Fewer than two rows have a value in both ${listNames([name])} and ${listNames([labels.name])}. Check the columns and any filter.`,
    );
  };
  if (kind === 'category') {
    const groups = valuesIn(selection, input.by ?? name).ofRow.map((own) => (own?.length ? own : undefined));
    return (labels) => byCategory(paired(labels, groups), list);
  }
  const values = (kind === 'date' ? datesOf : numbersOf)(table, column);
  noteUnreadable(table, column, values, `a ${kind}`, 'left out');
  return (labels) =>
    kind === 'date' ? byDate(paired(labels, values), name, input.period) : byNumber(paired(labels, values), name);
}

async function labelsFor(selection: Selection, { of }: Input, context: ToolContext): Promise<Labels> {
  if (of) return checkLabels(valuesIn(selection, of));
  const whole = selection.source.table;
  return hasOwnTopics(whole) ? topicsIn(selection.table, whole) : findTopicsFirst(selection, context);
}

export async function run(given: Input, context: ToolContext): Promise<Result> {
  const source = await openSource(given, context);
  const whole = source.table;
  const input = {
    ...given,
    of: /^topics$/i.test(given.of ?? '') && columnNamed(whole, 'topics') < 0 ? undefined : given.of,
  };
  const column = columnToCompareBy(whole, input.by);
  const kind = kindOf(whole, column);
  if (input.period && kind !== 'date')
    throw new UserError(
      'conflicting_arguments',
      `period needs dates, and ${listNames([whole.columns[column].name])} holds none. Leave it out.`,
    );
  if (input.of && findColumns(whole, input.of).includes(column))
    throw new UserError('conflicting_arguments', 'by and of are the same column. Choose two different ones.');
  const selection = new Selection(source, input, context, { needsText: !input.of && !hasOwnTopics(whole) });
  const compare = comparerFor(selection, column, kind, input);
  const labels = await labelsFor(selection, input, context);
  const { records, findings, groups, too_small, ...figures } = compare(labels);

  const warning = kind === 'date' && findings.length > 0 && noteOnChangingMix(selection.table, column, labels.name);
  if (warning) selection.note(warning);
  const output = await selection.save(
    records.length > 0 ? tableOfRecords(records) : { columns: [{ name: 'label' }], rows: [], notes: [] },
    'comparison',
  );
  const leftOut = selection.count - figures.compared;
  const shownOf = (sized: Result['groups']): Result['groups'] =>
    (kind === 'date' ? sized.slice(-MOST_GROUPS_SHOWN) : sized.slice(0, MOST_GROUPS_SHOWN)).map(({ group, rows }) => ({
      group: clip(group, 60),
      rows,
    }));
  const build = (shown: number): Result => ({
    by: clip(input.by && whole.columns[column].list ? input.by : whole.columns[column].name, 100),
    of: clip(labels.name, 100),
    by_kind: kind,
    ...figures,
    label_count: new Set(labels.ofRow.flatMap((own) => own ?? [])).size,
    finding_count: findings.length,
    findings: findings.slice(0, shown).map((each) => ({
      ...each,
      label: clip(each.label, 100),
      topic: labels.numbers?.get(each.label),
      group: clip(each.group, 100),
    })),
    group_count: groups.length,
    groups: shownOf(groups),
    too_small_count: too_small.length,
    too_small: shownOf(too_small),
    ...selection.summary(leftOut > 0 ? { with_nothing_to_compare: leftOut } : {}),
    output,
    topics_output: labels.saved,
  });
  return largestThatFits(Math.min(findings.length, 40), build, render);
}
