import { formatDate } from '../dates.ts';
import type { Table } from '../table.ts';
import { datesOf } from './values.ts';

/** The first and last days in a column of dates. */
export function spanOf(table: Table, column: number): [string, string] | undefined {
  try {
    const moments = Float64Array.from(datesOf(table, column).flatMap((moment) => moment ?? [])).sort();
    const day = (moment: number): string => formatDate(new Date(moment)).slice(0, 10);
    return [day(moments[0]), day(moments[moments.length - 1])];
  } catch {
    // The order of day and month is in doubt, which a tool that needs the dates will ask about.
    return undefined;
  }
}
