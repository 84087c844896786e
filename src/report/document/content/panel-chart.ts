// Shares by group or by period, in a small chart for each topic.
import { figure, roundPercent } from '../../../io/markdown.ts';
import { SENTIMENTS } from '../../../nlp/sentiment/labels.ts';
import type { Finding } from '../../facts.ts';
import { type Block, type Chart, figureTable, note, type Panel } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { capitalised, intervalOf } from '../wording.ts';
import { cellsOf, distinct, leftOut, type OfCells, partOf, shownLabel } from './chart-choices.ts';

/** With a longer name for a group, two panels stand side by side and not three. */
const SHORT_NAME = 13;
const MOST_PANELS = 6;
const MOST_GROUPS = 10;
/** A share of fewer rows swings so widely that it would flatten the rest of its line. */
const SMALLEST_PERIOD = 10;
/** Each halves to a whole percentage, for the middle of the axis. */
const AXIS_ENDS = [0.02, 0.04, 0.06, 0.1, 0.16, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8];

function chooseLabels({ of, cells }: OfCells, findings: readonly Finding[], columns: number): string[] {
  const counts = new Map<string, number>();
  for (const { label, count } of cells) counts.set(label, (counts.get(label) ?? 0) + count);
  if (of === 'sentiment')
    return SENTIMENTS.filter((label) => counts.has(label) && (columns > 2 || label !== 'neutral'));
  const found = distinct(findings.map(({ label }) => label));
  const largest = [...counts].sort(([, a], [, b]) => b - a).map(([label]) => label);
  const filledRows = columns * Math.max(1, Math.ceil(found.length / columns));
  return distinct([...found, ...largest]).slice(0, Math.min(MOST_PANELS, filledRows));
}

function chooseGroups(all: readonly string[], findings: readonly Finding[]): string[] {
  const chosen = distinct([...findings.map(({ group }) => group), ...all]).slice(0, MOST_GROUPS);
  const groups = all.filter((group) => chosen.includes(group));
  // Ages and scores have an order of their own.
  const areNumbered = groups.every((group) => /^\d/.test(group));
  return areNumbered ? groups.sort(new Intl.Collator('en', { numeric: true }).compare) : groups;
}

function panelOf(comparison: OfCells, label: string, groups: readonly string[], fewestRows: number): Panel {
  const cells = cellsOf(comparison).filter((cell) => cell.label === label && cell.groupRows >= fewestRows);
  const tone = comparison.of === 'sentiment' && (label === 'negative' || label === 'positive') ? label : 'accent';
  return {
    title: shownLabel(comparison, label),
    colour: COLOURS[comparison.kind === 'date' ? tone : 'accent'],
    estimates: groups.map((group) => cells.find((cell) => cell.group === group) ?? null),
  };
}

export function panelChart(comparison: OfCells, findings: readonly Finding[]): Block[] {
  const { cells, by } = comparison;
  const isDate = comparison.kind === 'date';
  const sizes = new Map(cells.map(({ group, groupRows }) => [group, groupRows]));
  const groups = isDate ? [...sizes.keys()] : chooseGroups([...sizes.keys()], findings);
  const thin = [...sizes.values()].filter((rows) => rows < SMALLEST_PERIOD).length;
  const hasGaps = isDate && thin > 0 && thin < sizes.size / 2;
  const columns = !isDate && groups.some(({ length }) => length > SHORT_NAME) ? 2 : 3;
  const panels = chooseLabels(comparison, findings, columns).map((label) =>
    panelOf(comparison, label, groups, hasGaps ? SMALLEST_PERIOD : 1),
  );
  if (panels.length === 0) return [];
  const highest = Math.max(...panels.flatMap(({ estimates }) => estimates.map((each) => each?.high ?? 0)));
  const rows = groups.map((group, place) => [
    group,
    figure(sizes.get(group) ?? 0),
    ...panels.map(({ estimates }) => {
      const each = estimates[place];
      return each ? `${roundPercent(each.share)} (${intervalOf(each)})` : '–';
    }),
  ]);
  const isMarked = !isDate && panels.some(({ estimates }) => estimates.some((each) => each?.isBeyondChance));
  const chart: Chart = {
    type: 'chart',
    title: `Share of each ${isDate ? comparison.period : 'group'}’s rows, with its 95% interval`,
    legend: isMarked
      ? [
          { name: 'Beyond chance', colour: COLOURS.accent },
          { name: 'Within chance', colour: COLOURS.neutral },
        ]
      : [],
    plot: {
      kind: isDate ? 'lines' : 'intervals',
      groups,
      panels,
      columns,
      top: AXIS_ENDS.find((end) => end >= highest) ?? 1,
    },
    table: figureTable(
      [isDate ? capitalised(comparison.period) : by, 'Rows', ...panels.map(({ title }) => title)],
      rows,
    ),
  };
  const topics = comparison.of === 'topics' ? distinct(cells.map(({ label }) => label)).length : 0;
  return [
    chart,
    ...leftOut([...partOf(panels.length, topics, 'topics'), ...partOf(groups.length, sizes.size, 'groups')]),
    ...(hasGaps ? [note(`A ${comparison.period} with fewer than ${SMALLEST_PERIOD} rows is left blank.`)] : []),
  ];
}
