// Chooses the part of a comparison that fits in a chart: what the findings speak of, then the largest.
import { figure } from '../../../io/markdown.ts';
import type { Cell, Comparison, Finding } from '../../facts.ts';
import { type Block, type Chart, figureTable, note, type Panel } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { capitalised, IN_WORKBOOK, mean, percent, SENTIMENTS } from '../wording.ts';

type OfCells = Extract<Comparison, { cells: Cell[] }>;
type OfNumber = Extract<Comparison, { kind: 'number' }>;

const PANELS_IN_A_ROW = 3;
const MOST_PANELS = 6;
const MOST_GROUPS = 10;
const MOST_MEANS = 12;
/** A share of fewer rows swings so widely that it would flatten the rest of its line. */
const SMALLEST_PERIOD = 10;
/** Each halves to a whole percentage, for the middle of the axis. */
const AXIS_ENDS = [0.02, 0.04, 0.06, 0.1, 0.16, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8];

const distinct = (names: readonly string[]): string[] => [...new Set(names)];
const shownLabel = ({ of }: Comparison, label: string): string => (of === 'sentiment' ? capitalised(label) : label);
const partOf = (shown: number, all: number, noun: string): string[] =>
  shown < all ? [`${shown} of the ${figure(all)} ${noun}`] : [];

function leftOut(parts: readonly string[]): Block[] {
  if (parts.length === 0) return [];
  return [note(`Shown: ${parts.join(' and ')}, chosen by their findings and then by size. ${IN_WORKBOOK}`)];
}

function chooseLabels({ of, cells }: OfCells, findings: readonly Finding[]): string[] {
  const counts = new Map<string, number>();
  for (const { label, count } of cells) counts.set(label, (counts.get(label) ?? 0) + count);
  if (of === 'sentiment') return SENTIMENTS.filter((label) => counts.has(label));
  const found = distinct(findings.map(({ label }) => label));
  const largest = [...counts].sort(([, a], [, b]) => b - a).map(([label]) => label);
  return distinct([...found, ...largest]).slice(0, found.length > PANELS_IN_A_ROW ? MOST_PANELS : PANELS_IN_A_ROW);
}

function chooseGroups(all: readonly string[], findings: readonly Finding[]): string[] {
  const chosen = distinct([...findings.map(({ group }) => group), ...all]).slice(0, MOST_GROUPS);
  const groups = all.filter((group) => chosen.includes(group));
  // Ages and scores have an order of their own.
  const areNumbered = groups.every((group) => /^\d/.test(group));
  return areNumbered ? groups.sort(new Intl.Collator('en', { numeric: true }).compare) : groups;
}

function panelOf(comparison: OfCells, label: string, groups: readonly string[], fewestRows: number): Panel {
  const cells = comparison.cells.filter((cell) => cell.label === label && cell.groupRows >= fewestRows);
  const tone = comparison.of === 'sentiment' && (label === 'negative' || label === 'positive') ? label : 'accent';
  return {
    title: shownLabel(comparison, label),
    colour: COLOURS[comparison.kind === 'date' ? tone : 'accent'],
    estimates: groups.map((group) => cells.find((cell) => cell.group === group) ?? null),
  };
}

function panelChart(comparison: OfCells, findings: readonly Finding[]): Block[] {
  const { cells, by } = comparison;
  if (cells.length === 0) return [];
  const isDate = comparison.kind === 'date';
  const sizes = new Map(cells.map(({ group, groupRows }) => [group, groupRows]));
  const groups = isDate ? [...sizes.keys()] : chooseGroups([...sizes.keys()], findings);
  const thin = [...sizes.values()].filter((rows) => rows < SMALLEST_PERIOD).length;
  const hasGaps = isDate && thin > 0 && thin < sizes.size / 2;
  const panels = chooseLabels(comparison, findings).map((label) =>
    panelOf(comparison, label, groups, hasGaps ? SMALLEST_PERIOD : 1),
  );
  const highest = Math.max(...panels.flatMap(({ estimates }) => estimates.map((each) => each?.high ?? 0)));
  const rows = groups.map((group, place) => [
    group,
    figure(sizes.get(group) ?? 0),
    ...panels.map(({ estimates }) => {
      const each = estimates[place];
      return each ? `${percent(each.share)} (${percent(each.low)}–${percent(each.high)})` : '–';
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
    plot: { kind: isDate ? 'lines' : 'intervals', groups, panels, top: AXIS_ENDS.find((end) => end >= highest) ?? 1 },
    table: figureTable(
      [isDate ? capitalised(comparison.period) : by, 'Rows', ...panels.map(({ title }) => title)],
      rows,
    ),
  };
  const labelCount = distinct(cells.map(({ label }) => label)).length;
  return [
    chart,
    ...leftOut([...partOf(panels.length, labelCount, 'topics'), ...partOf(groups.length, sizes.size, 'groups')]),
    ...(hasGaps ? [note(`A ${comparison.period} with fewer than ${SMALLEST_PERIOD} rows is left blank.`)] : []),
  ];
}

function meansChart(comparison: OfNumber, findings: readonly Finding[]): Block[] {
  const { by, of, effects, tooSmall } = comparison;
  const large = effects.filter(({ label }) => !tooSmall.some(({ group }) => group === label));
  if (large.length === 0) return [];
  const bySize = large.toSorted((a, b) => b.count - a.count);
  const chosen = distinct([...findings, ...bySize].map(({ label }) => label)).slice(0, MOST_MEANS);
  const rows = large
    .filter(({ label }) => chosen.includes(label))
    .map((effect) => ({ ...effect, label: shownLabel(comparison, effect.label) }))
    .sort((a, b) => b.meanWith - a.meanWith);
  const noun = of === 'topics' ? 'topic' : 'sentiment';
  const chart: Chart = {
    type: 'chart',
    title: `Mean of “${by}” in the rows with and without each ${noun}`,
    legend: [
      { name: 'With it, beyond chance', colour: COLOURS.accent, isUsed: rows.some((row) => row.isBeyondChance) },
      { name: 'With it, within chance', colour: COLOURS.neutral, isUsed: rows.some((row) => !row.isBeyondChance) },
      { name: 'Without it', colour: COLOURS.paper, isUsed: true },
    ].filter(({ isUsed }) => isUsed),
    plot: { kind: 'means', rows },
    table: figureTable(
      [capitalised(noun), 'Rows', 'Mean with', 'Mean without', 'Beyond chance'],
      rows.map((row) => [
        row.label,
        figure(row.count),
        mean(row.meanWith),
        mean(row.meanWithout),
        row.isBeyondChance ? 'yes' : 'no',
      ]),
    ),
  };
  return [chart, ...leftOut(partOf(rows.length, effects.length, of === 'topics' ? of : 'sentiments'))];
}

export const chartOf = (comparison: Comparison, findings: readonly Finding[]): Block[] =>
  comparison.kind === 'number' ? meansChart(comparison, findings) : panelChart(comparison, findings);
