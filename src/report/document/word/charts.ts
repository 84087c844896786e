// Word's own charts, which stay sharp, need no font or rasteriser here, and can be restyled by the reader.
import { Paragraph, type Table, TextRun } from 'docx';
import { ChartRun, type ChartRunOptions, type ChartValueAxis } from 'docx/charts';
import type { Bar, Chart, Means, Panel, Panels } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { mean, percent } from '../wording.ts';
import { FONT, TEXT_WIDTH } from './styles.ts';
import { gridOf } from './tables.ts';
import { styled } from './text.ts';

/** Charts are measured in pixels, of which one is 15 twentieths of a point. */
const WIDTH = Math.floor(TEXT_WIDTH / 15);
const LONGEST_LABEL = 48;
/** With a longer name for a group, two panels stand in a row and not three. */
const SHORT_LABEL = 12;
/** A bar can have no outline, so what is hollow on the web page is pale here. */
const UNFILLED = COLOURS.rule;
const TEXT = { size: 8, color: COLOURS.ink };
const ROW_AXIS = { reverseOrder: true, font: TEXT };

function shortened(label: string): string {
  const characters = [...label.replace(/\s+/g, ' ')];
  return characters.length > LONGEST_LABEL
    ? `${characters.slice(0, LONGEST_LABEL - 1).join('')}…`
    : characters.join('');
}

const rowHeight = (labels: readonly string[], fitting: number): number =>
  labels.some(({ length }) => length > fitting) ? 32 : 21;

function barChart(bars: readonly Bar[]): ChartRunOptions {
  const longest = Math.max(...bars.map(({ parts }) => parts.reduce((sum, { share }) => sum + share, 0))) || 1;
  const layers = Array.from({ length: Math.max(...bars.map(({ parts }) => parts.length)) }, (_, layer) => ({
    name: `Part ${layer + 1}`,
    values: bars.map(({ parts }) => parts[layer]?.share ?? 0),
    colors: bars.map(({ parts }) => parts[layer]?.colour),
  }));
  // A stack has no label of its own, so the captions sit on one more part, in the paper's colour.
  const captions = {
    name: 'Room for the label',
    values: bars.map(() => longest / 4),
    color: COLOURS.paper,
    pointLabels: bars.map(({ caption }) => ({ text: caption, position: 'insideBase' as const, font: TEXT })),
  };
  return {
    type: 'bar',
    stacking: 'stacked',
    gapWidth: 55,
    categories: bars.map(({ label }) => shortened(label)),
    series: [...layers, captions],
    categoryAxis: ROW_AXIS,
    valueAxis: { visible: false, gridlines: false, minimum: 0, maximum: 1.25 * longest },
    transformation: { width: WIDTH, height: 20 + 21 * bars.length },
  };
}

function meansChart({ rows }: Means): ChartRunOptions {
  const labelled = (name: string, values: number[]) => ({
    name,
    values,
    pointLabels: values.map((value) => ({ text: mean(value), position: 'outsideEnd' as const, font: TEXT })),
  });
  const [means, others] = [rows.map((row) => row.meanWith), rows.map((row) => row.meanWithout)];
  return {
    type: 'bar',
    gapWidth: 50,
    categories: rows.map(({ label }) => shortened(label)),
    series: [
      {
        ...labelled('With', means),
        colors: rows.map((row) => (row.isBeyondChance ? COLOURS.accent : COLOURS.neutral)),
      },
      { ...labelled('Without', others), color: UNFILLED },
    ],
    categoryAxis: ROW_AXIS,
    valueAxis: { visible: false, gridlines: false, minimum: Math.min(...means, ...others) < 0 ? undefined : 0 },
    transformation: { width: WIDTH, height: 20 + 32 * rows.length },
  };
}

function panelChart(
  { kind, groups, top }: Panels,
  { title, colour, estimates }: Panel,
  width: number,
): ChartRunOptions {
  const valueAxis: ChartValueAxis = {
    minimum: 0,
    maximum: top,
    interval: top / 2,
    numberFormat: '0%',
    font: { size: 7, color: COLOURS.muted },
  };
  const shares = { name: title, values: estimates.map((each) => each?.share ?? null), color: colour };
  if (kind === 'lines') {
    const bound = (name: 'low' | 'high') => ({
      name,
      values: estimates.map((each) => each?.[name] ?? null),
      line: { color: COLOURS.neutral, width: 0.5 },
    });
    return {
      type: 'line',
      categories: groups,
      series: [bound('low'), bound('high'), { ...shares, line: { width: 1.75 } }],
      categoryAxis: { font: valueAxis.font, labelRotation: -45 },
      valueAxis,
      transformation: { width, height: 165 },
    };
  }
  const errorBars = {
    type: 'custom' as const,
    plus: estimates.map((each) => each && Math.max(0, each.high - each.share)),
    minus: estimates.map((each) => each && Math.max(0, each.share - each.low)),
    line: { color: COLOURS.ink, width: 0.75 },
  };
  const categories = groups.map((group, row) => `${shortened(group)}: ${percent(estimates[row]?.share ?? 0)}`);
  return {
    type: 'bar',
    gapWidth: 70,
    categories,
    series: [
      { ...shares, errorBars, colors: estimates.map((each) => (each?.isBeyondChance ? colour : COLOURS.neutral)) },
    ],
    categoryAxis: ROW_AXIS,
    valueAxis,
    transformation: { width, height: 40 + rowHeight(groups, 24) * groups.length },
  };
}

function drawn(options: ChartRunOptions, description: string): Paragraph {
  const plain = { legend: false, font: { name: FONT }, chartArea: { border: 'none' } } as const;
  return new Paragraph({ children: [new ChartRun({ ...options, ...plain, altText: { name: 'Chart', description } })] });
}

function panelGrid(plot: Panels, title: string): Table {
  const columns = plot.groups.some(({ length }) => length > SHORT_LABEL) ? 2 : 3;
  const cells = plot.panels.map((panel) => [
    styled('TableText', panel.title),
    drawn(panelChart(plot, panel, Math.floor(WIDTH / columns) - 8), `${panel.title}: ${title}`),
  ]);
  return gridOf(cells, columns);
}

export function chartOf({ title, legend, plot, table }: Chart): (Paragraph | Table)[] {
  const keys = legend.flatMap(({ name, colour }) => [
    new TextRun({ text: '■ ', color: colour === COLOURS.paper ? UNFILLED : colour }),
    new TextRun(`${name}    `),
  ]);
  const above = [
    styled('Caption', title),
    ...(keys.length > 0 ? [new Paragraph({ style: 'Note', keepNext: true, children: keys })] : []),
  ];
  if (plot.kind !== 'bars' && plot.kind !== 'means') return [...above, panelGrid(plot, title)];
  const description = [table.columns.map(({ name }) => name), ...table.rows].map((row) => row.join(', ')).join('; ');
  return [...above, drawn(plot.kind === 'bars' ? barChart(plot.bars) : meansChart(plot), description)];
}
