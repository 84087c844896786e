// Charts with a labelled row for each thing. Labels are given as functions: ECharts reads a string as a template.
import { format } from 'echarts/core';
import type { Bar, Means, Panel, Panels } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { mean, percent } from '../wording.ts';
import { AXIS_TEXT, axisPercent, drawSvg, GRID_LINES, type Option, type Series } from './svg.ts';

const FONT_SIZE = 13;
const LABEL_GAP = 12;
/** Text is measured as Arial, and the reader's font may be wider. */
const FONT_ALLOWANCE = 1.06;
/** Labels that need more of a chart's width go above their rows, where they have all of it. */
const MOST_LABEL_SHARE = 0.42;

const textWidth = (text: string): number =>
  Math.ceil(FONT_ALLOWANCE * format.getTextRect(text, `${FONT_SIZE}px sans-serif`).width);

interface Rows {
  labels: string[];
  /** In a column at the right. */
  captions: string[];
  axis: { min?: number; max?: number; interval?: number; scale?: boolean; splitNumber?: number };
  /** With none, the axis is not drawn. */
  tick?: (value: number) => string;
  series: Series[];
}

function drawRows(width: number, { captions, axis, tick, series, ...rows }: Rows): string {
  const labels = rows.labels.map((label) => label.replace(/\s+/g, ' '));
  const labelWidth = Math.max(...labels.map(textWidth)) + LABEL_GAP;
  const isAbove = labelWidth > MOST_LABEL_SHARE * width;
  const right = Math.max(...captions.map(textWidth)) + LABEL_GAP;
  const grid = { left: isAbove ? 8 : labelWidth, right, top: isAbove ? 8 : 0, bottom: tick ? 22 : 0 };
  const beside = { margin: labelWidth, align: 'left' } as const;
  const above = {
    margin: 8,
    align: 'left',
    verticalAlign: 'bottom',
    padding: [0, 0, 9, 0],
    width: width / FONT_ALLOWANCE,
    overflow: 'truncate',
    ellipsis: '…',
  } satisfies object;
  const textAxis = (texts: string[], layout: object): Extract<Option['yAxis'], unknown[]>[number] => ({
    type: 'category',
    data: texts.map((_, row) => String(row)),
    inverse: true,
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: {
      color: COLOURS.ink,
      fontSize: FONT_SIZE,
      interval: 0,
      formatter: (row: string) => texts[Number(row)],
      ...layout,
    },
  });
  return drawSvg(width, grid.top + grid.bottom + labels.length * (isAbove ? 38 : 26), {
    grid: { ...grid, outerBoundsMode: 'none' },
    xAxis: {
      type: 'value',
      ...axis,
      show: Boolean(tick),
      axisLine: { show: false },
      axisTick: { show: false },
      axisLabel: { ...AXIS_TEXT, formatter: tick, hideOverlap: true },
      splitLine: GRID_LINES,
    },
    yAxis: [textAxis(labels, isAbove ? above : beside), textAxis(captions, { margin: right - 1, align: 'right' })],
    series,
  });
}

/** A thin line across each row, as a bar that stands on an unseen one. */
const spans = (ends: readonly number[][], colour: (row: number) => string): Series[] => [
  {
    type: 'bar',
    stack: 'span',
    stackStrategy: 'all',
    data: ends.map((pair) => Math.min(...pair)),
    itemStyle: { color: 'none' },
  },
  {
    type: 'bar',
    stack: 'span',
    stackStrategy: 'all',
    barWidth: 2,
    data: ends.map(([from, to], row) => ({ value: Math.abs(to - from), itemStyle: { color: colour(row) } })),
  },
];

const dots = (values: readonly (number | undefined)[], colour: (row: number) => string): Series => ({
  type: 'scatter',
  symbolSize: 10,
  data: values.map((value, row) => ({
    value: [value ?? '-', row],
    itemStyle: {
      color: colour(row),
      opacity: 1,
      borderColor: colour(row) === COLOURS.accent ? COLOURS.accent : COLOURS.muted,
    },
  })),
});

export function drawBars(bars: readonly Bar[], width: number): string {
  const lengths = bars.map(({ parts }) => parts.reduce((sum, { share }) => sum + share, 0));
  const layers = Math.max(...bars.map(({ parts }) => parts.length));
  return drawRows(width, {
    labels: bars.map(({ label }) => label),
    captions: bars.map(({ caption }) => caption),
    axis: { min: 0, max: Math.max(...lengths) || 1 },
    series: Array.from({ length: layers }, (_, layer) => ({
      type: 'bar',
      stack: 'parts',
      barWidth: 14,
      data: bars.map(({ parts }) => ({ value: parts[layer]?.share ?? 0, itemStyle: { color: parts[layer]?.colour } })),
    })),
  });
}

export function drawIntervals({ groups, top }: Panels, { estimates, colour }: Panel, width: number): string {
  const colourOf = (row: number): string => (estimates[row]?.isBeyondChance ? colour : COLOURS.neutral);
  const intervals = estimates.map((each) => [each?.low ?? 0, each?.high ?? 0]);
  const shares = estimates.map((each) => each?.share);
  return drawRows(width, {
    labels: groups,
    captions: estimates.map((each) => (each ? percent(each.share) : '–')),
    axis: { min: 0, max: top, interval: top / 2 },
    tick: axisPercent,
    series: [...spans(intervals, colourOf), dots(shares, colourOf)],
  });
}

export function drawMeans({ rows }: Means, width: number): string {
  const colourOf = (row: number): string => (rows[row].isBeyondChance ? COLOURS.accent : COLOURS.neutral);
  const pairs = rows.map(({ meanWith, meanWithout }) => [meanWith, meanWithout]);
  const [means, others] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  return drawRows(width, {
    labels: rows.map(({ label }) => label),
    captions: pairs.map((pair) => pair.map(mean).join(' vs ')),
    axis: { scale: true, splitNumber: 4 },
    tick: (value) => value.toLocaleString('en-US'),
    series: [...spans(pairs, colourOf), dots(others, () => COLOURS.paper), dots(means, colourOf)],
  });
}
