// From cells as they lie in a CSV file or a sheet to a table: titles, the header, empty and ragged rows.
import { foldName } from '../columns.ts';
import { checkShape } from '../limits.ts';
import { looksNumeric } from '../numbers.ts';
import { type ColumnProfile, countWords, isMissing, profileColumn } from '../profile.ts';
import { describesHeader, type Sidecar } from '../sidecar.ts';
import { distinctNames, isBlank, type Table } from '../table.ts';
import { commonest } from './delimiter.ts';

const MOST_TITLE_ROWS = 20;
const COMMON_NAME =
  /^(?:id|key|name|text|texts|body|title|subject|summary|description|content|message|comments?|review|feedback|answer|response|question|sentence|label|category|date|created|timestamp|status|rating|score)$/;

const filledCount = (cells: readonly string[]): number => cells.filter((cell) => !isBlank(cell)).length;

function profilesOf(rows: readonly string[][]): ColumnProfile[] {
  const sample = rows.slice(0, 2000);
  const width = sample.reduce((most, cells) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, column) => profileColumn(sample.map((cells) => cells[column] ?? '')));
}

/** Above zero if the cells read as the names of these columns, below if as one more row of them. */
function headerEvidence(
  cells: readonly string[],
  profiles: readonly ColumnProfile[],
  below: readonly string[][],
): number {
  // pandas names the columns of a bare table 0, 1, 2.
  if (cells.length > 1 && cells.every((cell, index) => cell === String(index))) return 1;
  const votes = cells.map((cell, column) => {
    const profile = profiles[column];
    if (isMissing(cell) || !profile || profile.kind === 'empty') return 0;
    if (profile.kind === 'category' && profile.fits(cell)) return -1;
    if (COMMON_NAME.test(foldName(cell))) return 3;
    if (profile.kind === 'category') return 0.5;
    // A year or a month above numbers may well be a name.
    if (profile.kind === 'number' && /^(?:19|20)\d\d$/.test(cell)) return 0;
    if (profile.kind !== 'text') return profile.fits(cell) ? -2 : 2;
    // A survey's column is named by its question.
    const asks = (text = ''): boolean => /[?:？]\s*$/.test(text);
    if (asks(cell) && below.filter((row) => asks(row[column])).length * 5 < below.length) return 1;
    // Alone in its row, a phrase as long as those below it is one of them, unless it has a column's kind of word.
    const words = foldName(cell).split(' ');
    const isPhrase =
      cell.includes(' ') && 2 * words.length >= profile.meanWords && !words.some((word) => COMMON_NAME.test(word));
    return (cells.length === 1 && isPhrase) || countWords(cell) > 3 || /[.!?。]$/.test(cell) ? -1 : 0.5;
  });
  return votes.reduce((sum: number, vote) => sum + vote, 0);
}

/** How many rows at the top are a title: much emptier than the table, with a fuller row below that heads it. */
function countTitleRows(rows: readonly string[][]): number {
  const usual = commonest(rows.slice(-200).map(filledCount)) ?? 0;
  const profiles = profilesOf(rows.slice(Math.min(MOST_TITLE_ROWS, rows.length >> 1)));
  let fullest = 0;
  for (const [index, cells] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const filled = filledCount(cells);
    const isSparse = filled < usual && (filled <= 2 || filled * 2 < usual);
    const namesMost = cells.length > 1 && filled === cells.length - 1 && isBlank(cells[0]) && usual === cells.length;
    if (isSparse && !namesMost) fullest = Math.max(fullest, filled);
    else return filled > fullest && headerEvidence(cells, profiles, rows) > 0 ? index : 0;
  }
  return 0;
}

/** In a table of one column, an empty line between answers is how a spreadsheet saves a blank answer. */
function dropEmptyRows(grid: readonly string[][]): string[][] {
  const isFilled = (cells: readonly string[]): boolean => !cells.every(isBlank);
  if (grid.some((cells) => cells.length > 1)) return grid.filter(isFilled);
  const rows = grid.slice(Math.max(0, grid.findIndex(isFilled)), grid.findLastIndex(isFilled) + 1);
  const isDoubleSpaced = rows.length > 3 && rows.every((cells, index) => isFilled(cells) === (index % 2 === 0));
  return isDoubleSpaced ? rows.filter(isFilled) : rows;
}

/** Units under the header, as in "(kg)", or the question texts and import ids that Qualtrics puts there. */
function countSubheadings(body: readonly string[][]): number {
  const importIds = body.slice(0, 2).findIndex((cells) => cells[0].startsWith('{"ImportId"'));
  if (importIds >= 0) return importIds + 1;
  const isUnit = (cell: string): boolean => /^(?:[([].{0,12}[)\]]|[^\d\s]{1,6})$/.test(cell);
  const profiles = profilesOf(body.slice(1));
  const filled = [...(body[0]?.keys() ?? [])].filter((column) => !isMissing(body[0][column]));
  return Number(
    filled.length > 0 &&
      profiles.length > 1 &&
      filled.every((column) => profiles[column]?.kind === 'number' && isUnit(body[0][column])),
  );
}

function isTotalRow(cells: readonly string[] = []): boolean {
  const [name = '', ...figures] = cells.filter((cell) => !isBlank(cell));
  return (
    /^(?:(?:grand )?totals?|sum|gesamt|summe):?$/i.test(name.trim()) &&
    figures.length > 0 &&
    figures.every(looksNumeric)
  );
}

export function gridToTable(grid: readonly string[][], name: string, sidecar?: Sidecar): Table {
  const notes: string[] = [];
  let rows = dropEmptyRows(grid);
  if (rows.length === 0) return { columns: [], rows: [], notes };

  let hasHeader = true;
  const isOwn = describesHeader(sidecar, rows[0]);
  if (!isOwn) {
    const titles = countTitleRows(rows);
    if (titles > 0) notes.push(`Skipped ${titles === 1 ? 'a title row' : `${titles} title rows`} above the header.`);
    rows = rows.slice(titles);
    const below = rows.slice(1, 2000);
    // With no rows to compare it with, a line is a header unless it reads as a sentence.
    hasHeader =
      below.length > 0 ? headerEvidence(rows[0], profilesOf(below), below) >= 0 : !/[.!]$/.test(rows[0].join(''));
    if (!hasHeader) notes.push('The first row reads as data, not as a header, so the columns are named by position.');
  }
  const header = hasHeader ? rows[0] : [];
  let body = hasHeader ? rows.slice(1) : rows;
  const subheadings = hasHeader && !isOwn ? countSubheadings(body) : 0;
  if (subheadings > 0)
    notes.push(
      `Skipped ${subheadings === 1 ? 'a row' : `${subheadings} rows`} of units or descriptions below the header.`,
    );
  const hasTotal = !isOwn && body.length > 2 && isTotalRow(body.at(-1));
  if (hasTotal) notes.push('Skipped the last row, which holds totals.');
  body = body.slice(subheadings, hasTotal ? -1 : undefined);

  // Columns with no name and no content are margins and trailing delimiters.
  const isUsed = header.map((cell) => !isBlank(cell));
  for (const cells of body) {
    cells.forEach((cell, column) => {
      isUsed[column] ||= !isBlank(cell);
    });
  }
  const used = [...isUsed.keys()].filter((column) => isUsed[column]);
  checkShape(name, body.length, used.length);
  const overlong = hasHeader ? body.findIndex((cells) => !cells.slice(header.length).every(isBlank)) : -1;
  if (overlong >= 0) {
    notes.push(
      `Some rows, the first being row ${overlong + 1}, have more cells than the header. Those cells are kept in extra columns.`,
    );
  }
  return {
    columns: distinctNames(used.map((column) => header[column] ?? '')).map((columnName) => ({ name: columnName })),
    rows: body.map((cells) => used.map((column) => cells[column] ?? '')),
    notes,
  };
}
