// A topic seems to rise when the people who raise it join the survey late.
import { listNames } from '../../io/errors.ts';
import { quantile } from '../../ml/quantile.ts';
import { Tally } from '../../ml/tally.ts';
import { datesOf } from '../../tables/query/values.ts';
import { cellsOf, type Table } from '../../tables/table.ts';

const MOST_VALUES = 30;
const FEWEST_ROWS = 100;
/** A column's mix has changed if this share of the late rows would have to change value to match the early ones. */
const CHANGED = 0.25;

/** A note on the user's columns of categories whose mix differs between the first third of the rows and the last. */
export function noteOnChangingMix(table: Table, dated: number, compared: string): string | undefined {
  const moments = datesOf(table, dated);
  const known = moments.filter((moment) => moment !== undefined);
  const [early, late] = [quantile(known, 1 / 3), quantile(known, 2 / 3)];
  const changed = table.columns.filter(({ role, name }, column) => {
    const cells = cellsOf(table, column);
    if (role || column === dated || name === compared || new Set(cells).size > MOST_VALUES) return false;
    const before = cells.filter((_, row) => (moments[row] ?? Infinity) <= early);
    const after = cells.filter((_, row) => (moments[row] ?? -Infinity) >= late);
    const shares = new Tally<string>();
    for (const cell of before) shares.add(cell, -1 / before.length);
    for (const cell of after) shares.add(cell, 1 / after.length);
    const moved = [...shares.values()].reduce((sum, gap) => sum + Math.max(0, gap), 0);
    return Math.min(before.length, after.length) >= FEWEST_ROWS && moved >= CHANGED;
  });
  if (changed.length === 0) return undefined;
  const names = listNames(
    changed.map(({ name }) => name),
    3,
  );
  return `The mix of ${names} changed over this time too, which may be all that these findings show. To be sure of one, look within a single group.`;
}
