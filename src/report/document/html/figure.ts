import type { Chart, Plot } from '../blocks.ts';
import { element, escapeHtml, tableOf } from './elements.ts';
import { drawLine } from './line-chart.ts';
import { drawBars, drawIntervals, drawMeans } from './row-charts.ts';

/** In pixels. A chart that shrank to fit a phone could not be read, so it is drawn twice, and the style sheet picks. */
const WIDTHS = { wide: 840, narrow: 350 };
const PANEL_WIDTHS = { 2: 408, 3: 264 };

const picture = (kind: string, description: string, svg: string): string =>
  `<div class="${kind}" role="img" aria-label="${escapeHtml(description)}">${svg}</div>`;

function draw(plot: Plot, title: string): string {
  if (plot.kind === 'bars' || plot.kind === 'means') {
    const drawAt = (width: number): string =>
      plot.kind === 'bars' ? drawBars(plot.bars, width) : drawMeans(plot, width);
    return Object.entries(WIDTHS)
      .map(([kind, width]) => picture(kind, title, drawAt(width)))
      .join('\n');
  }
  const drawPanel = plot.kind === 'lines' ? drawLine : drawIntervals;
  const panels = plot.panels.map((panel) => {
    const svg = drawPanel(plot, panel, PANEL_WIDTHS[plot.columns]);
    return `<div>${element('p', panel.title, 'class="panel-title"')}${picture('panel', `${panel.title}: ${title}`, svg)}</div>`;
  });
  return `<div class="panels by-${plot.columns}">${panels.join('\n')}</div>`;
}

export function figureOf({ title, legend, plot, table }: Chart): string {
  const keys = legend.map(({ name, colour }) => `<li><i style="background:${colour}"></i>${escapeHtml(name)}</li>`);
  return `<figure>${element('figcaption', title)}
${keys.length > 0 ? `<ul class="legend">${keys.join('')}</ul>` : ''}
${draw(plot, title)}
<details><summary>The figures as a table</summary>${tableOf(table)}</details></figure>`;
}
