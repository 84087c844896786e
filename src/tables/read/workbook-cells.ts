import { type CellObject, SSF, utils } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { formatDate } from '../dates.ts';
import { parseHours, parseNumber } from '../numbers.ts';

export interface WorkbookCell {
  /** What is compared and written out. It is what Excel shows, unless that would lose or blur something. */
  exact: string;
  /** What Excel shows, where it differs. */
  shown?: string;
}

/** Excel shows these dates in the reader's own style, so they have no one look. Those that start with the year are ISO's. */
const LOCAL_OR_ISO_DATE = /^m\/d\/yy(?: h:mm)?$|^\[\$-F800\]|^y/i;

/** Excel stores 4.6 as 4.5999999999999996 and shows 15 digits. */
const plainDigits = (value: number): string => String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

function show(format: string, value: number, date1904: boolean): string | undefined {
  try {
    return SSF.format(format, value, { date1904 }).trim();
  } catch {
    return undefined;
  }
}

function readMoment(value: number, format: string, date1904: boolean): WorkbookCell {
  const shown = show(format, value, date1904);
  const codes = format.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|am\/pm/gi, '');
  const isDuration = /\[[hms]/i.test(codes) || (value < 1 && !/[dy]/i.test(codes));
  if (isDuration) {
    const isExact = shown && Math.abs((parseHours(shown) ?? Infinity) - 24 * value) < 0.5 / 3600;
    return isExact ? { exact: shown } : { exact: show('[h]:mm:ss', value, false) ?? plainDigits(value), shown };
  }
  const parts = SSF.parse_date_code(value, { date1904 });
  if (!parts) return { exact: plainDigits(value) };
  const exact = formatDate(
    new Date(Date.UTC(parts.y, parts.m - 1, parts.d, parts.H, parts.M, parts.S, 1000 * parts.u)),
  );
  return { exact, shown: LOCAL_OR_ISO_DATE.test(format) ? undefined : shown };
}

function readNumber(value: number, format: string): WorkbookCell {
  const shown = /^(?:general|@)$/i.test(format) ? undefined : show(format, value, false);
  if (!shown) return { exact: plainDigits(value) };
  const isPercent = /%/.test(format.replace(/"[^"]*"|\\./g, ''));
  const digits = plainDigits(isPercent ? Number((100 * value).toPrecision(15)) : value);
  // A phone number or a code is its digits, laid out.
  const isCode = /^[\d ()+-]+$/.test(shown) && value >= 0 && Number(shown.replace(/\D/g, '')) === value;
  if (parseNumber(shown, '.') === Number(digits) || isCode) return { exact: shown };
  return { exact: isPercent ? `${digits}%` : digits, shown };
}

/** The library makes a float of every number. Some exports hold ids of 19 digits, which the sheets' XML still has. */
export function longNumberFinder(
  bytes: Buffer,
): (row: number, column: number, cell?: CellObject) => string | undefined {
  const collect = (): Map<string, string> => {
    const sheets = bytes[0] === 0x50 ? unzipSync(bytes, { filter: ({ name }) => name.includes('worksheets/') }) : {};
    const found = Object.values(sheets).flatMap((xml) => [
      ...new TextDecoder().decode(xml).matchAll(/<c r="(\w+)"[^>]*><v>(-?\d{16,})</g),
    ]);
    return new Map(found.map(([, address, digits]) => [`${address} ${Number(digits)}`, digits]));
  };
  let stored: Map<string, string> | undefined;
  return (row, column, cell) => {
    stored ??= collect();
    return stored.get(`${utils.encode_cell({ r: row, c: column })} ${cell?.v}`);
  };
}

/** The library drops the carriage return of a Windows line break, which the cell's XML still has. */
function withLineBreaks(text: string, xml: unknown): string {
  if (typeof xml !== 'string' || !/_x000D_/i.test(xml)) return text;
  const breaks = [...xml.matchAll(/_x005F_|(_x000D_)?(\n|_x000A_)/gi)].filter((match) => match[2]).values();
  return text.replaceAll('\n', () => (breaks.next().value?.[1] ? '\r\n' : '\n'));
}

export function readCell(
  cell: CellObject | undefined,
  date1904: boolean,
  storedDigits: () => string | undefined,
): WorkbookCell {
  if (cell?.v === undefined || cell.t === 'z') return { exact: '' };
  if (cell.t === 'e') return { exact: utils.format_cell(cell) };
  if (cell.v instanceof Date) return { exact: formatDate(cell.v) };
  if (typeof cell.v === 'boolean') return { exact: String(cell.v).toUpperCase() };
  if (typeof cell.v === 'string') return { exact: withLineBreaks(cell.v, cell.r) };
  if (Math.abs(cell.v) > Number.MAX_SAFE_INTEGER) return { exact: storedDigits() ?? String(cell.v) };
  const format = typeof cell.z === 'string' ? cell.z : 'General';
  return SSF.is_date(format) ? readMoment(cell.v, format, date1904) : readNumber(cell.v, format);
}
