// Bars are shaded tabs in a table, so that labels wrap and every figure is text. LibreOffice also distorts
// native charts once a document has more than about twenty.

import { Paragraph, type ParagraphChild, Tab, type Table, TabStopType, TextRun } from 'docx';
import { roundPercent } from '../../../io/markdown.ts';
import type { Bar, Estimate, Means, Panels } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { intervalOf, mean } from '../wording.ts';
import { TEXT_WIDTH } from './styles.ts';
import { CELL_MARGIN, tableOfCells } from './tables.ts';
import { runsOf, styled } from './text.ts';

/** A bar has no outline, so what is hollow on the web page is pale here. */
export const UNFILLED = COLOURS.rule;
const THINNEST_PART = 12;
const LABEL_WIDTH = { least: 1_500, most: 3_400, perCharacter: 95 };
/** What a bar leaves for the figures at its end. */
const ROOM = { caption: 1_500, estimate: 1_330, mean: 1_200 };

/** A share of 1 is `width` long. */
export function barLine(parts: Bar['parts'], width: number, after: ParagraphChild[], style = 'ChartText'): Paragraph {
  const drawn = parts.filter(({ share }) => share > 0);
  let position = 0;
  const tabStops = drawn.map(({ share }) => {
    position += Math.max(THINNEST_PART, Math.round(share * width));
    return { type: TabStopType.LEFT, position };
  });
  const tabs = drawn.map(({ colour }) => new TextRun({ children: [new Tab()], shading: { fill: colour } }));
  return new Paragraph({ style, tabStops, children: [...tabs, new TextRun(' '), ...after] });
}

function labelWidth(labels: readonly string[], most = LABEL_WIDTH.most): number {
  const needed = CELL_MARGIN + LABEL_WIDTH.perCharacter * Math.max(...labels.map(({ length }) => length));
  return Math.min(most, Math.max(LABEL_WIDTH.least, needed));
}

export function barTable(bars: readonly Bar[]): Table {
  const left = labelWidth(bars.map(({ label }) => label));
  const longest = Math.max(...bars.map(({ parts }) => parts.reduce((sum, { share }) => sum + share, 0))) || 1;
  const rows = bars.map(({ label, parts, caption }) => [
    [styled('ChartText', label)],
    [barLine(parts, (TEXT_WIDTH - left - ROOM.caption) / longest, runsOf(caption))],
  ]);
  return tableOfCells([left, TEXT_WIDTH - left], rows);
}

/** A row for each group, and a column for each of a few panels. */
export function intervalTable({ groups, panels, top }: Panels): Table {
  const left = labelWidth(groups, Math.floor(TEXT_WIDTH / (panels.length + 1)));
  const width = Math.floor((TEXT_WIDTH - left) / panels.length);
  const cellOf = (estimate: Estimate | null): Paragraph => {
    if (!estimate) return styled('ChartText', '–');
    const { share, isBeyondChance } = estimate;
    const figures = [
      new TextRun({ text: roundPercent(share), bold: isBeyondChance }),
      new TextRun({ text: ` (${intervalOf(estimate)})`, color: COLOURS.muted, size: 14 }),
    ];
    return barLine(
      [{ share, colour: isBeyondChance ? COLOURS.accent : COLOURS.neutral }],
      (width - ROOM.estimate) / top,
      figures,
    );
  };
  const rows = groups.map((group, row) => [
    [styled('ChartText', group)],
    ...panels.map(({ estimates }) => [cellOf(estimates[row])]),
  ]);
  const header = ['', ...panels.map(({ title }) => title)].map((title) => [styled('PanelTitle', title)]);
  return tableOfCells([left, ...panels.map(() => width)], rows, { header });
}

export function meansTable({ rows }: Means): Table {
  const left = labelWidth(rows.map(({ label }) => label));
  const width = Math.floor((TEXT_WIDTH - left) / 2);
  const means = rows.flatMap(({ meanWith, meanWithout }) => [meanWith, meanWithout]);
  // Bars start at zero, so a scale that goes below it has only its figures.
  const highest = Math.min(...means) < 0 ? 0 : Math.max(...means);
  const cellOf = (value: number, colour: string): Paragraph[] => [
    barLine([{ share: highest && value / highest, colour }], width - ROOM.mean, runsOf(mean(value))),
  ];
  const cells = rows.map(({ label, meanWith, meanWithout, isBeyondChance }) => [
    [styled('ChartText', label)],
    cellOf(meanWith, isBeyondChance ? COLOURS.accent : COLOURS.neutral),
    cellOf(meanWithout, UNFILLED),
  ]);
  const header = ['', 'Mean with', 'Mean without'].map((title) => [styled('PanelTitle', title)]);
  return tableOfCells([left, width, width], cells, { header });
}
