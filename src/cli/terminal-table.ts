import stringWidth from 'string-width';
import { style, wrap } from './terminal-style.ts';

const GAP = '  ';
/** A column is not folded narrower than this, nor a table's widest narrower than the second. */
const NARROWEST = { any: 10, widest: 24 };

type Alignments = readonly (string | null)[];

/** Narrows the widest columns until the table fits, or gives undefined if it cannot. */
function fitWidths(natural: readonly number[], least: readonly number[], width: number): number[] | undefined {
  const widths = natural.map((wanted) => Math.min(wanted, width));
  while (widths.reduce((sum, each) => sum + each + GAP.length, -GAP.length) > width) {
    const spare = widths.map((each, column) => each - least[column]);
    if (Math.max(...spare) <= 0) return undefined;
    widths[spare.indexOf(Math.max(...spare))]--;
  }
  return widths;
}

function alignRow(row: readonly string[], widths: readonly number[], align: Alignments): string {
  const folded = row.map((cell, column) => wrap(cell, widths[column]).split('\n'));
  const pad = (text: string, column: number): string => {
    const padding = ' '.repeat(Math.max(0, widths[column] - stringWidth(text)));
    return align[column] === 'right' ? padding + text : text + padding;
  };
  const height = Math.max(...folded.map((lines) => lines.length));
  return Array.from({ length: height }, (_, line) =>
    folded
      .map((lines, column) => pad(lines[line] ?? '', column))
      .join(GAP)
      .trimEnd(),
  ).join('\n');
}

/** Aligned columns. The widest that leave no room move to lines of their own, under each row. */
export function layOutTable([header, ...rows]: string[][], align: Alignments, width: number): string {
  const natural = header.map((name, column) =>
    Math.max(stringWidth(name), ...rows.map((row) => stringWidth(row[column]))),
  );
  const byWidth = [...header.keys()].sort((a, b) => natural[b] - natural[a]);
  for (let moved = 0; ; moved++) {
    const below = byWidth.slice(0, moved);
    const kept = <T>(row: readonly T[]): T[] => row.filter((_, column) => !below.includes(column));
    const least = natural.map((_, column) => (column === byWidth[0] ? NARROWEST.widest : NARROWEST.any));
    const widths =
      moved < header.length - 1 ? fitWidths(kept(natural), kept(least), width) : [Math.min(width, kept(natural)[0])];
    if (!widths) continue;
    const underneath = (row: string[]): string[] =>
      below.flatMap((column) =>
        row[column] ? wrap(`${style('dim', `${header[column]}:`)} ${row[column]}`, width - 2).replace(/^/gm, GAP) : [],
      );
    return [
      style('bold', alignRow(kept(header), widths, kept(align))),
      style('dim', widths.map((each) => '─'.repeat(each)).join(GAP)),
      ...rows.flatMap((row) => [alignRow(kept(row), widths, kept(align)), ...underneath(row)]),
    ].join('\n');
  }
}
