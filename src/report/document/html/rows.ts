// The frame of a chart that has a labelled row for each thing.
import { format } from 'echarts/core';
import { COLOURS } from '../palette.ts';
import { AXIS_TEXT, drawSvg, GRID_LINES, type Option, type Series } from './svg.ts';

export const ROW_TEXT = { color: COLOURS.ink, fontSize: 13, fontFamily: 'inherit' };
const MEASURED_FONT = `${ROW_TEXT.fontSize}px sans-serif`;
const GAP = 12;
/** Text is measured as Arial, and the reader's font may be wider. */
const FONT_ALLOWANCE = 1.06;
const MOST_LABEL_SHARE = 0.45;
/** Under this width, long labels go above their rows. Over it, they take two lines beside them. */
const NARROW = 400;

export const roomFor = (texts: readonly string[]): number =>
  GAP + Math.ceil(FONT_ALLOWANCE * Math.max(...texts.map((text) => format.getTextRect(text, MEASURED_FONT).width)));

const cutTo = (width: number, text: string): string =>
  format.truncateText(text, width / FONT_ALLOWANCE, MEASURED_FONT, '…').replace(/\p{Cs}/gu, '');

function inTwoLines(width: number, text: string): string {
  const fitting = cutTo(width, text);
  const space = fitting.lastIndexOf(' ');
  return fitting === text || space <= 0 ? fitting : `${text.slice(0, space)}\n${cutTo(width, text.slice(space + 1))}`;
}

interface LabelLayout {
  texts: string[];
  left: number;
  top: number;
  rowHeight: number;
  style: object;
}

function layOut(labels: readonly string[], width: number): LabelLayout {
  const texts = labels.map((label) => label.replace(/\s+/g, ' '));
  const most = Math.floor(MOST_LABEL_SHARE * width);
  if (roomFor(texts) <= most) return { texts, left: roomFor(texts), top: 0, rowHeight: 26, style: {} };
  if (width < NARROW) {
    const style = { verticalAlign: 'bottom', padding: [0, 0, 10, 0] };
    return { texts: texts.map((text) => cutTo(width, text)), left: 1, top: 8, rowHeight: 40, style };
  }
  const wrapped = texts.map((text) => inTwoLines(most - GAP, text));
  return { texts: wrapped, left: most, top: 0, rowHeight: 32, style: { lineHeight: 14 } };
}

/** Users' text is given through a function, since ECharts would read a string as a template. */
const textAxis = (texts: readonly string[], style: object): Extract<Option['yAxis'], unknown[]>[number] => ({
  type: 'category',
  data: texts.map((_, row) => String(row)),
  inverse: true,
  axisLine: { show: false },
  axisTick: { show: false },
  axisLabel: { ...ROW_TEXT, interval: 0, formatter: (row: string) => texts[Number(row)], ...style },
});

interface Rows {
  labels: string[];
  /** The room at the right, and a column of text to stand in it. */
  right: number;
  captions?: string[];
  axis: { min?: number; max?: number; interval?: number; scale?: boolean; splitNumber?: number };
  /** With none, the axis is not drawn. */
  tick?: (value: number) => string;
  series: Series[];
}

export function drawRows(width: number, { labels, right, captions, axis, tick, series }: Rows): string {
  const { texts, left, top, rowHeight, style } = layOut(labels, width);
  const bottom = tick ? 22 : 0;
  return drawSvg(width, top + bottom + texts.length * rowHeight, {
    grid: { left, right, top, bottom, outerBoundsMode: 'none' },
    xAxis: {
      type: 'value',
      ...axis,
      show: Boolean(tick),
      axisLine: { show: false },
      axisTick: { show: false },
      axisLabel: { ...AXIS_TEXT, formatter: tick, hideOverlap: true },
      splitLine: GRID_LINES,
    },
    yAxis: [
      textAxis(texts, { ...style, margin: left, align: 'left' }),
      ...(captions ? [textAxis(captions, { margin: GAP })] : []),
    ],
    series,
  });
}
