// Turns a report's facts into a document. The wording is in content/, and each format only lays it out.
import { UserError } from '../../io/errors.ts';
import type { CodedRows, ReportFacts } from '../facts.ts';
import { outline } from './content/outline.ts';

export interface Extras {
  /** For the workbook. */
  codedRows?: CodedRows;
  /** A self-contained fragment, which ends the HTML. It is trusted, and pasted as it is. */
  explorer?: string;
  isOnePage?: boolean;
}

type Format = (facts: ReportFacts, extras: Extras) => Promise<Buffer>;

const html: Format = async (facts, { explorer, isOnePage }) =>
  (await import('./html/page.ts')).renderHtml(outline(facts, isOnePage), explorer);

const FORMATS: Record<string, Format> = {
  '.html': html,
  '.htm': html,
  '.docx': async (facts, { isOnePage }) => (await import('./word/document.ts')).renderWord(outline(facts, isOnePage)),
  '.md': async (facts, { isOnePage }) => (await import('./markdown.ts')).renderMarkdown(outline(facts, isOnePage)),
  '.xlsx': async (facts, { codedRows }) => (await import('./workbook/workbook.ts')).renderWorkbook(facts, codedRows),
};

export const REPORT_EXTENSIONS = Object.keys(FORMATS);

export async function renderReport(facts: ReportFacts, extension: string, extras: Extras = {}): Promise<Buffer> {
  const format = FORMATS[extension.toLowerCase()];
  if (format) return format(facts, extras);
  throw new UserError(
    'invalid_argument',
    `A report cannot be a ${extension} file. Use ${REPORT_EXTENSIONS.join(', ')}.`,
  );
}
