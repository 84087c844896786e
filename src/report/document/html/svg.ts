// ECharts on the server, with only the parts that the report uses.
import type { BarSeriesOption, LineSeriesOption, ScatterSeriesOption } from 'echarts/charts';
import { BarChart, LineChart, ScatterChart } from 'echarts/charts';
import { GridComponent, type GridComponentOption } from 'echarts/components';
import { type ComposeOption, init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { COLOURS } from '../palette.ts';

use([BarChart, LineChart, ScatterChart, GridComponent, SVGRenderer]);

export type Series = BarSeriesOption | LineSeriesOption | ScatterSeriesOption;
export type Option = ComposeOption<Series | GridComponentOption>;

export const AXIS_TEXT = { color: COLOURS.muted, fontSize: 11 };
export const GRID_LINES = { lineStyle: { color: COLOURS.rule } };

export const axisPercent = (share: number): string => `${Math.round(100 * share)}%`;

/** Styles and clipping paths serve hovering and animation, and are named by how many charts the process has drawn. */
const NUMBERED_PARTS = /<(style|defs)\b.*?<\/\1>| (?:class|clip-path|ecmeta_\w+)="[^"]*"/gs;

export function drawSvg(width: number, height: number, option: Option): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height });
  try {
    chart.setOption({ animation: false, textStyle: { fontFamily: 'inherit' }, ...option });
    return chart.renderToSVGString().replace(NUMBERED_PARTS, '');
  } finally {
    chart.dispose();
  }
}
