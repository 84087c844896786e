import { codeSpan, escapeMarkdown, figure } from '../../io/markdown.ts';
import type { QuotedRow, RowsOutput } from './schemas.ts';

/** Each half of a result, the structured and the rendered, stays under 8,000 characters. */
const MOST_CHARACTERS = 7900;

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

export const excerpt = (text: string, length: number): string =>
  clip(
    text
      .slice(0, 4 * length)
      .replace(/\s+/g, ' ')
      .trim(),
    length,
  );

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const nameList = (names: readonly string[]): string =>
  names.map((name) => `"${escapeMarkdown(name)}"`).join(' + ');

export function fits<Result>(result: Result, render: (result: Result) => string): boolean {
  return JSON.stringify(result).length <= MOST_CHARACTERS && render(result).length <= MOST_CHARACTERS;
}

/** The result for the largest size, up to `most`, that fits. Size 0 is taken to fit. */
export function largestThatFits<Result>(
  most: number,
  build: (size: number) => Result,
  render: (result: Result) => string,
): Result {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(build(middle), render)) low = middle;
    else high = middle - 1;
  }
  return build(low);
}

export function rowReference({ source_row, source_file }: Omit<QuotedRow, 'text'>, show = escapeMarkdown): string {
  return source_file ? `${show(source_file)}, row ${source_row}` : `row ${source_row}`;
}

export const quote = (row: QuotedRow): string => `“${escapeMarkdown(row.text)}” (${rowReference(row)})`;

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');

/** A heading and its lines, or nothing if there are none. */
export const section = (title: string, lines: readonly string[] = []): string | false =>
  lines.length > 0 && [title, ...lines].join('\n');

export const renderNotes = (notes: readonly string[]): string =>
  notes.map((note) => `- ${escapeMarkdown(note)}`).join('\n');

/** A reason for setting rows aside, as it reads after their count. */
export const reasonInWords = (reason: string): string =>
  reason.replace('non_answer', 'with a non-answer').replace(/^only/, 'with only').replaceAll('_', ' ');

/** What was skipped, the notes, and where the table is. */
export function renderFooter({ skipped, notes, output }: RowsOutput, saved = 'Annotated table'): string {
  const reasons = Object.entries(skipped).map(([reason, count]) => `${figure(count)} ${reasonInWords(reason)}`);
  return paragraphs(
    renderNotes([...(reasons.length > 0 ? [`Rows set aside: ${reasons.join(', ')}.`] : []), ...notes]),
    `${saved}: ${codeSpan(output)}`,
  );
}

export const rowsRead = ({ rows, skipped }: Pick<RowsOutput, 'rows' | 'skipped'>): number =>
  Object.values(skipped).reduce((left, count) => left - count, rows);
