import { unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { listNames, UserError } from '../../errors.ts';
import { formatDate } from '../dates.ts';
import { tooLarge } from '../limits.ts';
import type { Sidecar } from '../sidecar.ts';
import type { Table } from '../table.ts';
import { gridToTable } from './grid.ts';

/** Excel stores 4.6 as 4.5999999999999996 and shows 15 digits. Whole numbers keep all of theirs. */
const shownNumber = (stored: string): string =>
  /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));

function toCell(value: unknown): string {
  if (value instanceof Date) return formatDate(value);
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '');
}

async function readSheets(
  bytes: Buffer,
  name: string,
  mostBytes: number,
): Promise<{ sheet: string; data: unknown[][] }[]> {
  try {
    let unpacked = 0;
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked > mostBytes) throw tooLarge(name, 'unpacks to');
    return await readExcelFile(bytes, { trim: false, parseNumber: shownNumber });
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `${name} is damaged, locked with a password or not an XLSX workbook. Save it again as XLSX or CSV.`,
    );
  }
}

export async function readXlsx(
  bytes: Buffer,
  name: string,
  mostBytes: number,
  wanted?: string,
  sidecar?: Sidecar,
): Promise<Table> {
  const sheets = await readSheets(bytes, name, mostBytes);
  const names = sheets.map(({ sheet }) => sheet);
  // A cover or notes sheet often comes before the data.
  const longest = Math.max(...sheets.map(({ data }) => data.length));
  const chosen = wanted
    ? (sheets.find(({ sheet }) => sheet.trim().toLowerCase() === wanted.trim().toLowerCase()) ??
      sheets[Number(wanted) - 1])
    : sheets.find(({ data }) => data.length === longest || (data.length > 3 && data.length * 10 >= longest));
  if (!chosen) throw new UserError(`${name} has no sheet "${wanted}". Choose from ${listNames(names)}.`);

  const grid = chosen.data.map((row) => row.map(toCell));
  const table = gridToTable(grid, name, sidecar);
  const others = sheets.filter((sheet) => sheet !== chosen && sheet.data.length > 0).map(({ sheet }) => sheet);
  if (!wanted && others.length > 0)
    table.notes.push(`Read the sheet "${chosen.sheet}". Set sheet to read ${listNames(others, 8)}.`);
  return table;
}
