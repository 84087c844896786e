// Whether 03/04/2024 starts with the day, and whether 1.200 has decimals, is settled once for each column of each
// file, while all its rows are at hand. The column then carries the answer through filters and later tools.
import type { DateOrder } from './dates.ts';
import { type DecimalMark, isAmbiguousNumber, markShownBy, markSuggestedBy } from './numbers.ts';
import { type Conventions, fileOfRow, type Table } from './table.ts';

export interface Stated {
  date_order?: DateOrder;
  decimal_mark?: DecimalMark;
}

/** Most columns have no cell that a convention could matter for. */
const MAY_DEPEND = /^[^\d]{0,12}\d{1,3}(?:[-/.,] ?\d|%)|^\d+[.,]\d/;
const NUMERIC_DATE = /^\s*(?:[a-z]{3,9}\.?,? )?(\d{1,2})([-/.]) ?(\d{1,2})\2 ?\d\d/i;
/** Among many dates, a few that point one way are likelier to be typing errors than evidence. */
const LEAST = { lead: 20, share: 0.02, shareToBeSure: 1 / 3 };
/** More dates than this that go the other way show a column that was put together from two sources. */
const MOST_SLIPS = 3;

interface OrderEvidence {
  order?: DateOrder;
  isSure: boolean;
  isMixed?: boolean;
}

/** Undefined if no cell is a date that depends on the order. */
function orderShownBy(cells: readonly string[]): OrderEvidence | undefined {
  const counts = { all: 0, dotted: 0, dmy: 0, mdy: 0 };
  for (const cell of cells) {
    const match = NUMERIC_DATE.exec(cell);
    if (!match) continue;
    const [first, mark, second] = [match[1], match[2], match[3]];
    counts.all++;
    if (mark === '.') counts.dotted++;
    if (+first > 12 !== +second > 12) counts[+first > 12 ? 'dmy' : 'mdy']++;
  }
  if (counts.all === 0) return undefined;
  const [order, other] = counts.mdy > counts.dmy ? (['mdy', 'dmy'] as const) : (['dmy', 'mdy'] as const);
  const share = counts[order] / counts.all;
  if (counts[other] > MOST_SLIPS) return { isSure: false, isMixed: true };
  if (counts[order] > LEAST.lead * counts[other] && share >= LEAST.share)
    return { order, isSure: share >= LEAST.shareToBeSure };
  // Those who write dates with dots put the day first.
  return { order: counts.dotted === counts.all && counts.mdy === 0 ? 'dmy' : undefined, isSure: false };
}

function settleMark(cells: readonly string[], known: Conventions, stated?: DecimalMark): Conventions {
  const given = stated ?? (known.isMarkStated ? known.mark : undefined);
  if (given) return cells.some((cell) => /\d[.,]\d/.test(cell)) ? { mark: given, isMarkStated: true } : {};
  if (!cells.some(isAmbiguousNumber)) return {};
  const shown = markShownBy(cells);
  if (shown || known.mark) return { mark: shown ?? known.mark, isMarkGuessed: !shown && known.isMarkGuessed };
  const { usualMark } = known;
  const suggested = markSuggestedBy(cells) ?? (usualMark ? undefined : '.');
  return suggested === (usualMark ?? '.') ? { mark: suggested, isMarkGuessed: true } : { usualMark };
}

function cellsByFile(table: Table, column: number): Map<string, string[]> {
  const fileOf = fileOfRow(table);
  const parts = new Map<string, string[]>();
  for (const row of table.rows) {
    const cell = row[column];
    if (cell && cell.length <= 60 && !parts.get(fileOf(row))?.push(cell)) parts.set(fileOf(row), [cell]);
  }
  return parts;
}

function settleColumn(table: Table, column: number, stated: Stated): Record<string, Conventions> | undefined {
  const { name, literal, conventions: earlier = {} } = table.columns[column];
  if (!table.rows.some((row) => MAY_DEPEND.test(row[column] ?? ''))) return undefined;
  const parts = [...cellsByFile(table, column)].map(([file, cells]) => ({ file, cells, dates: orderShownBy(cells) }));
  const contradicts = (dates?: OrderEvidence): boolean => Boolean(dates?.isSure) && dates?.order !== stated.date_order;
  // Among several files, a stated order is the answer for those that leave it open.
  const isForOthers = parts.some(({ dates }) => dates && !contradicts(dates));

  const settled = parts.map(({ file, cells, dates }): [string, Conventions] => {
    const known = earlier[file] ?? {};
    const numbers = { isFraction: known.isFraction, ...(!literal && settleMark(cells, known, stated.decimal_mark)) };
    if (!dates) return [file, numbers];
    if (stated.date_order && contradicts(dates) && isForOthers) {
      table.notes.push(
        `In ${file}, "${name}" can only be ${dates.order}, so date_order was applied to the other files.`,
      );
      return [file, { ...numbers, order: dates.order }];
    }
    const statedOrder = stated.date_order ?? (known.isOrderStated ? known.order : undefined);
    const isMixed = dates.isMixed ?? known.isMixed;
    const shown = dates.isSure ? dates.order : (known.order ?? dates.order);
    const order = statedOrder ?? (isMixed ? undefined : shown);
    return [file, { ...numbers, order, isMixed, isOrderStated: statedOrder && true }];
  });
  const telling = settled.filter(([, conventions]) => Object.values(conventions).some(Boolean));
  return telling.length > 0 ? Object.fromEntries(telling) : undefined;
}

/** By a file's columns as they were read, which are kept between calls with its rows. */
const settledUnaided = new WeakMap<Table['columns'], Pick<Table, 'rows' | 'columns'>>();

export function settleConventions(table: Table, stated: Stated): Table {
  const isUnaided = !stated.date_order && !stated.decimal_mark;
  const known = isUnaided ? settledUnaided.get(table.columns) : undefined;
  if (known?.rows === table.rows) return { ...table, columns: known.columns };
  const columns = table.columns.map((column, index) =>
    column.role ? column : { ...column, conventions: settleColumn(table, index, stated) },
  );
  if (isUnaided) settledUnaided.set(table.columns, { rows: table.rows, columns });
  return { ...table, columns };
}
