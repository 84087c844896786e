import { Bookmark, type IParagraphOptions, type IRunOptions, Paragraph, TextRun } from 'docx';

const RIGHT_TO_LEFT = '[\\p{sc=Arabic}\\p{sc=Hebrew}\\p{sc=Syriac}\\p{sc=Thaana}\\p{sc=Nko}]';
const STARTS_RIGHT_TO_LEFT = new RegExp(`^\\P{L}*${RIGHT_TO_LEFT}`, 'u');

/** By its first letter, as a browser decides. */
export const isRightToLeft = (text: string): boolean => STARTS_RIGHT_TO_LEFT.test(text);

/** Word ignores a line break inside a run. */
export const runsOf = (text: string, options: IRunOptions = {}): TextRun[] =>
  text.split('\n').map((line, place) => new TextRun({ ...options, text: line, break: place > 0 ? 1 : undefined }));

export const styled = (style: string, text: string, options: IParagraphOptions = {}): Paragraph =>
  new Paragraph({ style, children: runsOf(text), ...options });

export const headingOf = (level: 1 | 2 | 3, text: string, anchor?: string): Paragraph =>
  new Paragraph({
    heading: `Heading${level}`,
    children: anchor ? [new Bookmark({ id: anchor, children: runsOf(text) })] : runsOf(text),
  });
