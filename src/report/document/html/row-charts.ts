import { roundPercent } from '../../../io/markdown.ts';
import type { Bar, Means, Panel, Panels } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { mean } from '../wording.ts';
import { drawRows, ROW_TEXT, roomFor } from './rows.ts';
import { axisPercent, type Series } from './svg.ts';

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
    right: roomFor(bars.map(({ caption }) => caption)),
    axis: { min: 0, max: Math.max(...lengths) || 1 },
    series: Array.from({ length: layers }, (_, layer) => ({
      type: 'bar',
      stack: 'parts',
      stackStrategy: 'all',
      barWidth: 15,
      label: {
        ...ROW_TEXT,
        show: layer === layers - 1,
        position: 'right',
        formatter: ({ dataIndex }) => bars[dataIndex].caption,
      },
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
    right: roomFor(['100%']),
    captions: estimates.map((each) => (each ? roundPercent(each.share) : '–')),
    axis: { min: 0, max: top, interval: top / 2 },
    tick: axisPercent,
    series: [...spans(intervals, colourOf), dots(shares, colourOf)],
  });
}

export function drawMeans({ rows }: Means, width: number): string {
  const colourOf = (row: number): string => (rows[row].isBeyondChance ? COLOURS.accent : COLOURS.neutral);
  const pairs = rows.map(({ meanWith, meanWithout }) => [meanWith, meanWithout]);
  const captions = pairs.map((pair) => pair.map(mean).join(' vs '));
  const [means, others] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  return drawRows(width, {
    labels: rows.map(({ label }) => label),
    right: roomFor(captions),
    captions,
    axis: { scale: true, splitNumber: 4 },
    tick: (value) => value.toLocaleString('en-US'),
    series: [...spans(pairs, colourOf), dots(others, () => COLOURS.paper), dots(means, colourOf)],
  });
}
