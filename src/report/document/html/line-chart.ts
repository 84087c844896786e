import type { Panel, Panels } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { AXIS_TEXT, axisPercent, drawSvg, GRID_LINES } from './svg.ts';

const HEIGHT = 140;
const MOST_DOTS = 24;

/** A share over time, in a band that is its interval. */
export function drawLine({ groups, top }: Panels, { estimates, colour }: Panel, width: number): string {
  const line = { type: 'line' } as const;
  const band = { ...line, stack: 'band', symbol: 'none', lineStyle: { width: 0 } };
  const last = groups.length - 1;
  const isNamed = (period: number): boolean => period === 0 || period === last;
  return drawSvg(width, HEIGHT, {
    grid: { left: 36, right: 6, top: 8, bottom: 22, outerBoundsMode: 'none' },
    xAxis: {
      type: 'category',
      data: groups,
      boundaryGap: false,
      axisLine: { lineStyle: { color: COLOURS.neutral } },
      axisTick: { show: groups.length <= MOST_DOTS, interval: 0, length: 3 },
      axisLabel: { ...AXIS_TEXT, interval: isNamed, alignMinLabel: 'left', alignMaxLabel: 'right' },
    },
    yAxis: {
      type: 'value',
      min: 0,
      max: top,
      interval: top / 2,
      axisLabel: { ...AXIS_TEXT, formatter: axisPercent },
      splitLine: GRID_LINES,
    },
    series: [
      { ...band, data: estimates.map((each) => each?.low ?? '-') },
      {
        ...band,
        stackStrategy: 'all',
        data: estimates.map((each) => (each ? each.high - each.low : '-')),
        areaStyle: { color: colour, opacity: 0.14 },
      },
      {
        ...line,
        data: estimates.map((each) => each?.share ?? '-'),
        color: colour,
        symbol: 'circle',
        showAllSymbol: true,
        symbolSize: groups.length <= MOST_DOTS ? 5 : 2,
      },
    ],
  });
}
