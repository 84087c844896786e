// Rows that a report adds to its data: subtotals, totals, averages, and the footnotes under them.
import { looksNumeric, parseNumber } from '../numbers.ts';
import { isBlank } from '../table.ts';

type Rows = readonly string[][];

const TOTAL = /^(?:(?:grand )?totals?|sum|gesamt|summe):?$/i;
const MAYBE_TOTAL = /^(?:.{1,60} )?(?:(?:sub-?)?total|average|mean|ergebnis):?$/i;
const MOST_FOOTNOTES = 5;
/** More rows than this with such a label are data. */
const MOST_TOTALS = 200;

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => !isBlank(cell));

function isLabelledFigures(cells: readonly string[], label: RegExp): boolean {
  if (!label.test(cells.find((cell) => !isBlank(cell))?.trim() ?? '')) return false;
  const figures = filled(cells).slice(1);
  return figures.length > 0 && figures.every(looksNumeric);
}

/** "Average" may be an answer and "Total" a name, so a figure must be the sum or the mean of the rows above it. */
function addsUp(cells: readonly string[], rows: Rows): boolean {
  const isMean = /average|mean/i.test(filled(cells)[0]);
  // A mean is near many an ordinary cell, so its row must also be emptier than the data's.
  if (isMean && filled(cells).length >= filled(rows[0] ?? []).length) return false;
  return cells.some((cell, column) => {
    const figure = parseNumber(cell, '.');
    if (figure === undefined) return false;
    const above = rows.flatMap((row) => parseNumber(row[column] ?? '', '.') ?? []);
    const sum = above.reduce((total, value) => total + value, 0);
    return above.length > 1 && Math.abs(figure - (isMean ? sum / above.length : sum)) < 0.051;
  });
}

/** The positions of the subtotals and totals. */
function findTotals(body: Rows): Set<number> {
  const candidates = [...body.keys()].filter((row) => isLabelledFigures(body[row], MAYBE_TOTAL));
  const totals = new Set<number>();
  let groupStart = 0;
  for (const row of candidates.length <= MOST_TOTALS ? candidates : []) {
    // A total right under another is of all the data.
    const start = groupStart === row ? 0 : groupStart;
    if (
      !addsUp(
        body[row],
        body.slice(start, row).filter((_, at) => !totals.has(start + at)),
      )
    )
      continue;
    totals.add(row);
    groupStart = row + 1;
  }
  return totals;
}

export function withoutTotals(body: string[][]): { rows: string[][]; notes: string[] } {
  const totals = findTotals(body);
  const last = body.findLastIndex((cells) => filled(cells).length > 1);
  const isNearEnd = body.length - last <= 1 + MOST_FOOTNOTES;
  if (last > 1 && isNearEnd && isLabelledFigures(body[last], TOTAL)) totals.add(last);
  if (totals.size === 0) return { rows: body, notes: [] };
  const end = isNearEnd && totals.has(last) ? last + 1 : body.length;
  const footnotes = end < body.length ? ', and the lines under the table' : '';
  return {
    rows: body.filter((_, row) => row < end && !totals.has(row)),
    notes: [`Skipped ${totals.size === 1 ? 'a row' : `${totals.size} rows`} of totals${footnotes}.`],
  };
}
