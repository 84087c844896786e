import { listNames, UserError } from '../../io/errors.ts';
import { columnNamed, findColumns } from '../../tables/columns.ts';
import { tableOfRecords } from '../../tables/table.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { openSource, Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { hasOwnTopics } from '../shared/topic-columns.ts';
import { columnToCompareBy, comparerFor, kindOf } from './by-column.ts';
import { noteOnChangingMix } from './changing-mix.ts';
import type { Input, Result } from './definition.ts';
import { checkLabels, findTopicsFirst, type Labels, topicsIn, valuesIn } from './labels.ts';
import { render } from './render.ts';

export { render };

const MOST_GROUPS_SHOWN = 12;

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
