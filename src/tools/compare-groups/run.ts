import { listNames, UserError } from '../../io/errors.ts';
import { columnNamed, findColumns } from '../../tables/columns.ts';
import { type Table, tableOfRecords } from '../../tables/table.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { openSource, Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { hasOwnTopics } from '../shared/topic-columns.ts';
import { columnToCompareBy, comparerFor, kindOf } from './by-column.ts';
import { noteOnChangingMix } from './changing-mix.ts';
import { type Input, MENTIONS, type Result } from './definition.ts';
import { checkLabels, findTopicsFirst, type Labels, topicsIn, valuesIn } from './labels.ts';
import { mentionsIn } from './mentions.ts';
import { overviewOf } from './overview.ts';
import { render } from './render.ts';

export { render };

const MOST_GROUPS_SHOWN = 12;

async function labelsFor(selection: Selection, { of }: Input, context: ToolContext): Promise<Labels> {
  if (of) return checkLabels(valuesIn(selection, of));
  const whole = selection.source.table;
  return hasOwnTopics(whole) ? topicsIn(selection.table, whole) : findTopicsFirst(selection, context);
}

function checkColumns(whole: Table, column: number, kind: Result['by_kind'], { period, of }: Input): void {
  if (period && kind !== 'date')
    throw new UserError(
      'conflicting_arguments',
      `period needs dates, and ${listNames([whole.columns[column].name])} holds none. Leave it out.`,
    );
  if (of && findColumns(whole, of).includes(column))
    throw new UserError('conflicting_arguments', 'by and of are the same column. Choose two different ones.');
}

export async function run(given: Input, context: ToolContext): Promise<Result> {
  const source = await openSource(given, context);
  const special = given.of && columnNamed(source.table, given.of) < 0 ? given.of.toLowerCase() : undefined;
  const input = { ...given, of: special === 'topics' || special === MENTIONS ? undefined : given.of };
  const needsText = !input.of && special !== MENTIONS && !hasOwnTopics(source.table);
  const selected = new Selection(source, input, context, { needsText });
  const mentions = special === MENTIONS ? await mentionsIn(selected, input, context) : undefined;
  const selection = mentions?.selection ?? selected;
  const whole = selection.source.table;
  const column = columnToCompareBy(whole, input.by);
  const kind = kindOf(whole, column);
  checkColumns(whole, column, kind, input);
  const compare = comparerFor(selection, column, kind, input);
  const labels = mentions?.labels ?? (await labelsFor(selection, input, context));
  const comparison = compare(labels);
  const { records, findings, groups, too_small, ...figures } = comparison;

  const warning = kind === 'date' && findings.length > 0 && noteOnChangingMix(selection.table, column, labels.name);
  if (warning) selection.note(warning);
  const output = await selection.save(
    records.length > 0 ? tableOfRecords(records) : { columns: [{ name: 'label' }], rows: [], notes: [] },
    'comparison',
  );
  const overview = overviewOf(comparison);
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
    overview,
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
