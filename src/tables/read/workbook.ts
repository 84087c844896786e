import { type CellObject, read, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { listNames, UserError } from '../../io/errors.ts';
import { checkShape } from '../limits.ts';
import type { Sidecar } from '../sidecar.ts';
import { isBlank, type Table } from '../table.ts';
import { checkArchive } from './bytes.ts';
import { gridToTable } from './grid.ts';
import { longNumberFinder, readCell } from './workbook-cells.ts';

/** So many empty rows above a last cell or two make those a slip of the hand, not the end of the table. */
const STRAY = { gap: 1000, rows: 3 };

async function openWorkbook(bytes: Buffer, name: string, mostBytes: number): Promise<WorkBook> {
  try {
    // The library would read anything else as CSV.
    if (!/\.xls(?:\.gz)?$/i.test(name) || bytes.toString('latin1', 0, 2) === 'PK')
      await checkArchive(bytes, name, mostBytes);
    // Stubs show which formulas have no value. In other formats, they would fill every empty cell to the sheet's corner.
    const sheetStubs = /\.xls[xm](?:\.gz)?$/i.test(name);
    return read(bytes, {
      sheetStubs,
      dense: true,
      raw: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      UTC: true,
    });
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      'unreadable',
      `${name} is damaged, locked with a password or not a workbook. Save it again as XLSX or CSV.`,
    );
  }
}

const cellsIn = (sheet: WorkSheet | undefined): (CellObject[] | undefined)[] =>
  sheet?.['!type'] === 'chart' ? [] : (sheet?.['!data'] ?? []);

const hasValue = (cell: CellObject | undefined): boolean => cell?.t !== 'z' && !isBlank(String(cell?.v ?? ''));

/** The positions of the rows that hold something. A sheet's own range may run to its last corner. */
const rowsWithValues = (sheet: WorkSheet | undefined): number[] =>
  Object.entries(cellsIn(sheet))
    .filter(([, cells]) => Object.values(cells ?? []).some((cell) => hasValue(cell)))
    .map(([row]) => Number(row));

/** The library does not say which sheets of an OpenDocument file are hidden. Their styles do. */
function hiddenInOpenDocument(bytes: Buffer): boolean[] {
  const xml = new TextDecoder().decode(
    unzipSync(bytes, { filter: ({ name }) => name === 'content.xml' })['content.xml'],
  );
  const styles = [
    ...xml.matchAll(/<style:style style:name="([^"]*)"[^>]*>\s*<style:table-properties[^>]*display="false"/g),
  ];
  return [...xml.matchAll(/<table:table [^>]*>/g)].map(([tag]) =>
    styles.some(([, style]) => tag.includes(`style-name="${style}"`)),
  );
}

function chooseSheet(
  book: WorkBook,
  bytes: Buffer,
  name: string,
  wanted?: string,
): { sheet: string; rows: number[]; notes: string[] } {
  const hidden =
    book.bookType === 'ods' ? hiddenInOpenDocument(bytes) : book.Workbook?.Sheets?.map(({ Hidden }) => Hidden);
  const sheets = book.SheetNames.map((sheet, index) => ({
    sheet,
    rows: rowsWithValues(book.Sheets[sheet]),
    isHidden: Boolean(hidden?.[index]),
  }));
  if (wanted) {
    const chosen =
      sheets.find(({ sheet }) => sheet.trim().toLowerCase() === wanted.trim().toLowerCase()) ??
      sheets[Number(wanted) - 1];
    if (!chosen)
      throw new UserError('not_found', `${name} has no sheet "${wanted}". Choose from ${listNames(book.SheetNames)}.`, {
        argument: 'sheet',
        value: wanted,
        choices: book.SheetNames,
      });
    return { ...chosen, notes: [] };
  }
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  // A cover or notes sheet often comes before the data.
  const longest = Math.max(...visible.map(({ rows }) => rows.length));
  const chosen =
    visible.find(({ rows }) => rows.length === longest || (rows.length > 3 && rows.length * 10 >= longest)) ??
    sheets[0];
  const others = sheets.filter((other) => other !== chosen && other.rows.length > 0).map(({ sheet }) => sheet);
  const note = `Read the sheet "${chosen.sheet}". Set sheet to read ${listNames(others, 8)}.`;
  return { ...chosen, notes: others.length > 0 ? [note] : [] };
}

/** A cell merged down several rows belongs to each of them. */
function fillMergedCells(sheet: WorkSheet, rows: readonly number[]): void {
  const cells = cellsIn(sheet);
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const cell = cells[first.r]?.[first.c];
    for (let row = first.r + 1; cell && row <= Math.min(last.r, rows.at(-1) ?? 0); row++) {
      const others = cells[row];
      if (others?.some((other, column) => column !== first.c && hasValue(other))) others[first.c] = cell;
    }
  }
}

export async function readWorkbook(
  bytes: Buffer,
  name: string,
  mostBytes: number,
  { sheet: named, likelySheet }: { sheet?: string; likelySheet?: string },
  sidecar?: Sidecar,
): Promise<Table> {
  const book = await openWorkbook(bytes, name, mostBytes);
  const wanted = named ?? book.SheetNames.find((each) => each.toLowerCase() === likelySheet);
  const { sheet, rows, notes } = chooseSheet(book, bytes, name, wanted);
  const stray = rows.findIndex((row, at) => rows.length - at <= STRAY.rows && at > 0 && row - rows[at - 1] > STRAY.gap);
  if (stray >= 0) notes.push(`Left out stray cells far below the table, from row ${rows[stray] + 1} of the sheet.`);
  const kept = stray >= 0 ? rows.slice(0, stray) : rows;
  if (kept.length > 0) fillMergedCells(book.Sheets[sheet], kept);

  const cells = cellsIn(book.Sheets[sheet]);
  const positions = new Set<number>();
  for (const row of kept)
    cells[row]?.forEach((cell, column) => void ((hasValue(cell) || cell.f) && positions.add(column)));
  const columns = [...positions].sort((a, b) => a - b);
  checkShape(name, kept.length - 1, columns.length);
  const formats = columns.map(() => ({ shown: new Map<string, string>(), hasNumbers: false, uncalculated: 0 }));
  const isFrom1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const storedDigits = longNumberFinder(bytes);
  const grid = Array.from({ length: (kept.at(-1) ?? -1) + 1 }, (_, row) =>
    (cells[row] ? columns : []).map((column, index) => {
      const cell = cells[row]?.[column];
      const { exact, shown } = readCell(cell, isFrom1904, () => storedDigits(row, column, cell));
      if (shown) formats[index].shown.set(exact, shown);
      formats[index].hasNumbers ||= cell?.t === 'n' && exact !== '';
      if (cell?.f && cell.t === 'z') formats[index].uncalculated++;
      return exact;
    }),
  );
  const uncalculated = formats.reduce((sum, format) => sum + format.uncalculated, 0);
  if (uncalculated > 0)
    notes.push(`${uncalculated} of its formulas have no saved value, and read as blank. Open it in Excel and save it.`);

  const table = gridToTable(grid, name, sidecar, (index) => {
    const { shown, hasNumbers } = formats[index];
    const isFraction = hasNumbers && grid.some((row) => row[index]?.endsWith('%'));
    return {
      ...(shown.size > 0 && { shown }),
      ...(hasNumbers && { conventions: { '': { mark: '.', ...(isFraction && { isFraction }) } } }),
    };
  });
  return { ...table, notes: [...notes, ...table.notes] };
}
