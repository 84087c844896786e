// Which labels are commoner or rarer in one group than in the rest.
import { discoveryCutoff } from '../../ml/statistics/false-discoveries.ts';
import { fisherTest, type Proportion, shareOf } from '../../ml/statistics/proportions.ts';
import { Tally } from '../../ml/tally.ts';
import { less, type RowsByLabel, rowsByValue } from './labelled-rows.ts';

export interface Cell {
  label: string;
  group: string;
  within: Proportion;
  /** Among the rows that are not in the group. */
  elsewhere: Proportion;
  p: number;
}

export interface CategoryComparison {
  cells: Cell[];
  /** Largest difference first. */
  findings: Cell[];
}

function cellsOf(
  label: string,
  members: readonly number[],
  groupsOf: readonly string[][],
  sizes: Tally<string>,
): Cell[] {
  const counts = Tally.from(members.flatMap((row) => groupsOf[row]));
  const whole = { count: members.length, of: groupsOf.length };
  return [...sizes].map(([group, size]) => {
    const within = { count: counts.of(group), of: size };
    const elsewhere = less(whole, within);
    return { label, group, within, elsewhere, p: fisherTest(within, elsewhere) };
  });
}

const gapOf = ({ within, elsewhere }: Cell): number => shareOf(within) - shareOf(elsewhere);

/** One odd group makes every other differ from the rest. So each must still differ once the odder ones are left out. */
function ownFindings(
  cells: readonly Cell[],
  cutoff: number,
  without: (cell: Cell, others: string[]) => number,
): Cell[] {
  const found: Cell[] = [];
  const surestFirst = cells.filter(({ p }) => p <= cutoff).sort((a, b) => a.p - b.p || gapOf(b) - gapOf(a));
  for (const cell of surestFirst) {
    const others = found.map(({ group }) => group);
    if (others.length === 0 || without(cell, others) <= cutoff) found.push(cell);
  }
  return found;
}

/** `groupsOf` holds each row's groups: at least one, and several where a row ticked several boxes. */
export function compareCategories(labels: RowsByLabel, groupsOf: readonly string[][]): CategoryComparison {
  const groups = rowsByValue(groupsOf);
  const sizes = new Tally([...groups].map(([group, rows]): [string, number] => [group, rows.length]));
  const byLabel = [...labels].map(([label, members]) => cellsOf(label, members, groupsOf, sizes));
  // Two groups that share no row are one comparison, which is told from the side that has more.
  const isPair = sizes.size === 2 && groupsOf.every(({ length }) => length === 1);
  const tested = byLabel.map((cells) => (isPair ? [cells[Number(gapOf(cells[1]) > 0)]] : cells));
  const cutoff = discoveryCutoff(tested.flat().map(({ p }) => p));

  const testWithout = ({ label, group }: Cell, others: string[]): number => {
    const isIn = (row: number): boolean => groupsOf[row].includes(group);
    const isRest = (row: number): boolean => !isIn(row) && !groupsOf[row].some((each) => others.includes(each));
    const among = (test: (row: number) => boolean): Proportion => ({
      count: labels.get(label)?.filter(test).length ?? 0,
      of: groupsOf.filter((_, row) => test(row)).length,
    });
    return fisherTest(among(isIn), among(isRest));
  };
  const findings = tested.flatMap((cells) => ownFindings(cells, cutoff, testWithout));
  return { cells: byLabel.flat(), findings: findings.sort((a, b) => Math.abs(gapOf(b)) - Math.abs(gapOf(a))) };
}
