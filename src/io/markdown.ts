/** Makes text safe to print: a control character could move the cursor or rewrite a terminal's title. */
export function withoutControls(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '�');
}

/** Users' text as one line of Markdown that shows as it was written, and links to nothing. */
export function escapeMarkdown(text: string): string {
  return withoutControls(text)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*[\]<|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}

/** A path or an argument, shown exactly. */
export function codeSpan(text: string): string {
  const line = withoutControls(text).replaceAll('\n', ' ');
  const fence = '`'.repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)));
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line}\``;
}

/** A fenced block that nothing in the text can close. */
export function codeBlock(text: string, language = ''): string {
  const fence = '`'.repeat(1 + Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)));
  return `${fence}${language}\n${text}\n${fence}`;
}

export function markdownTable(
  header: readonly string[],
  rows: readonly (readonly (string | number | null)[])[],
): string {
  const line = (cells: readonly (string | number | null)[]): string =>
    `| ${cells.map((cell) => escapeMarkdown(String(cell ?? ''))).join(' | ')} |`;
  const isFigure = (column: number): boolean =>
    rows.every((row) => /^(?:-?[\d,.]+%?(?: \([\d.]+%\))?)?$/.test(String(row[column] ?? '')));
  const rule = `|${header.map((_, column) => (isFigure(column) ? ' ---: ' : ' --- ')).join('|')}|`;
  return [line(header), rule, ...rows.map(line)].join('\n');
}

export const figure = (count: number): string => count.toLocaleString('en-US');
export const countOf = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Whole percentages, unless those would hide a small share. */
export function roundPercent(share: number): string {
  const value = 100 * share;
  return `${value.toFixed(value > 0 && value < 3 ? 1 : 0)}%`;
}
