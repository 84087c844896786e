// Word measures the page in twentieths of a point, and type in half points.
import { BorderStyle, type IBorderOptions, type IParagraphStyleOptions, type IStylesOptions } from 'docx';
import { COLOURS } from '../palette.ts';

export const FONT = 'Arial';
export const A4 = { width: 11_906, height: 16_838 };
export const MARGIN = 1_134;
export const TEXT_WIDTH = A4.width - 2 * MARGIN;

export const rule = (color = COLOURS.rule, size = 4, space = 0): IBorderOptions => ({
  style: BorderStyle.SINGLE,
  color,
  size,
  space,
});

const style = (
  id: string,
  run: IParagraphStyleOptions['run'],
  paragraph: IParagraphStyleOptions['paragraph'],
): IParagraphStyleOptions => ({
  id,
  name: id.replace(/(?<=.)[A-Z]/g, ' $&'),
  basedOn: 'Normal',
  run,
  paragraph,
});

const headingStyle = (level: number, size: number, color: string, before: number, after: number) => ({
  run: { font: FONT, size, bold: true, color },
  paragraph: { keepNext: true, outlineLevel: level - 1, spacing: { before, after } },
});

export const STYLES: IStylesOptions = {
  default: {
    document: { run: { font: FONT, size: 20, color: COLOURS.ink, language: { value: 'en-GB' } } },
    title: { run: { size: 48, bold: true }, paragraph: { spacing: { after: 120 } } },
    heading1: headingStyle(1, 30, COLOURS.accent, 440, 140),
    heading2: headingStyle(2, 24, COLOURS.ink, 320, 80),
    heading3: headingStyle(3, 21, COLOURS.accent, 240, 40),
    hyperlink: { run: { color: COLOURS.accent, underline: {} } },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    style('BodyText', {}, { spacing: { after: 120, line: 276 } }),
    style('Subtitle', { color: COLOURS.muted }, { spacing: { after: 320 } }),
    style('Headline', { size: 22 }, { spacing: { after: 160, line: 276 } }),
    style('Note', { size: 17, color: COLOURS.muted }, { spacing: { before: 40, after: 80 } }),
    style('Caption', { size: 19, bold: true }, { keepNext: true, spacing: { before: 200, after: 60 } }),
    style('KeyFigure', { size: 44, bold: true, color: COLOURS.accent }, { spacing: { before: 120 } }),
    style('TableText', { size: 18 }, { spacing: { before: 60, after: 60 } }),
    style('ChartText', { size: 17 }, { keepNext: true, spacing: { before: 45, after: 45 } }),
    style(
      'PanelTitle',
      { size: 17, bold: true, color: COLOURS.accent },
      { keepNext: true, spacing: { before: 60, after: 50 } },
    ),
    style('TopicFigures', { size: 17, color: COLOURS.muted }, { keepNext: true, spacing: { after: 80 } }),
    style('ModelText', { size: 19, italics: true }, { spacing: { before: 60, after: 100 } }),
    style(
      'Quote',
      { size: 19 },
      { keepLines: true, indent: { left: 200 }, spacing: { before: 100, after: 100, line: 259 } },
    ),
    style('Code', { font: 'Courier New', size: 18 }, { shading: { fill: COLOURS.wash } }),
  ],
};
