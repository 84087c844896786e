import { Paragraph, type Table, TextRun } from 'docx';
import { ChartRun, type ChartSeries } from 'docx/charts';
import type { Chart, Panel, Panels, Plot } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { barTable, intervalTable, meansTable, UNFILLED } from './bars.ts';
import { FONT, TEXT_WIDTH } from './styles.ts';
import { CELL_MARGIN, gridOf, spacer } from './tables.ts';
import { styled } from './text.ts';

const PANELS_IN_A_ROW = 3;
const TWIPS_IN_A_PIXEL = 15;
const LINE_CHART = { width: Math.floor((TEXT_WIDTH / PANELS_IN_A_ROW - CELL_MARGIN) / TWIPS_IN_A_PIXEL), height: 165 };
const AXIS_TEXT = { size: 7, color: COLOURS.muted };

/** One of Word's own charts, which stays sharp and needs no font or rasteriser here. */
function lineChart({ groups, top }: Panels, { title, colour, estimates }: Panel): Paragraph {
  const line = (name: 'share' | 'low' | 'high', color: string, width: number): ChartSeries => ({
    name,
    values: estimates.map((each) => each?.[name] ?? null),
    color,
    line: { width },
  });
  const chart = new ChartRun({
    type: 'line',
    categories: groups,
    series: [line('low', COLOURS.neutral, 0.5), line('high', COLOURS.neutral, 0.5), line('share', colour, 1.75)],
    categoryAxis: { font: AXIS_TEXT, labelRotation: -45 },
    valueAxis: { minimum: 0, maximum: top, interval: top / 2, numberFormat: '0%', font: AXIS_TEXT },
    legend: false,
    font: { name: FONT },
    chartArea: { border: 'none' },
    transformation: LINE_CHART,
    altText: { name: 'Chart', description: `${title}: share of rows from ${groups[0]} to ${groups.at(-1)}` },
  });
  return new Paragraph({ children: [chart] });
}

function draw(plot: Plot): Table[] {
  switch (plot.kind) {
    case 'bars':
      return [barTable(plot.bars)];
    case 'means':
      return [meansTable(plot)];
    case 'lines':
      return [
        gridOf(
          plot.panels.map((panel) => [styled('PanelTitle', panel.title), lineChart(plot, panel)]),
          PANELS_IN_A_ROW,
        ),
      ];
    case 'intervals': {
      const tables = Math.ceil(plot.panels.length / PANELS_IN_A_ROW);
      const each = Math.ceil(plot.panels.length / tables);
      return Array.from({ length: tables }, (_, table) =>
        intervalTable({ ...plot, panels: plot.panels.slice(table * each, (table + 1) * each) }),
      );
    }
  }
}

export function chartOf({ title, legend, plot }: Chart): (Paragraph | Table)[] {
  const keys = legend.flatMap(({ name, colour }) => [
    new TextRun({ text: '■ ', color: colour === COLOURS.paper ? UNFILLED : colour }),
    new TextRun(`${name}    `),
  ]);
  return [
    styled('Caption', title),
    ...(keys.length > 0 ? [new Paragraph({ style: 'Note', keepNext: true, children: keys })] : []),
    ...draw(plot).flatMap((table) => [table, spacer()]),
  ];
}
