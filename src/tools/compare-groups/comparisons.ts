// The three kinds of comparison, each as findings in plain words and as a table.
import { listNames, UserError } from '../../io/errors.ts';
import { countOf, roundPercent } from '../../io/markdown.ts';
import { round } from '../../ml/round.ts';
import { type Proportion, shareOf, wilsonInterval } from '../../ml/statistics/proportions.ts';
import { compareCategories } from '../../nlp/groups/categories.ts';
import { rowsByValue } from '../../nlp/groups/labelled-rows.ts';
import { compareNumbers } from '../../nlp/groups/numbers.ts';
import { compareOverTime, type Stretch, type TimeFinding } from '../../nlp/groups/trends.ts';
import { type Period, periodName } from '../../tables/dates.ts';
import { clip } from '../shared/format.ts';
import { type Finding, type Result, SMALLEST_GROUP } from './definition.ts';

/** A row that has both its labels and a value to compare by. */
export interface Compared<Value> {
  labels: string[];
  value: Value;
}

/** A row of the table of shares. Periods are not tested one by one. */
export interface ShareRecord {
  label: string;
  group: string;
  count: number;
  group_rows: number;
  share: number;
  low: number;
  high: number;
  other_share?: number;
  p?: number;
  beyond_chance?: boolean;
}

export interface MeanRecord {
  label: string;
  count: number;
  mean_with: number;
  mean_without: number;
  mean_change_without: number;
  p?: number;
  beyond_chance: boolean;
}

export interface Comparison
  extends Pick<Result, 'findings' | 'groups' | 'too_small' | 'compared' | 'period' | 'mean' | 'range'> {
  records: (ShareRecord | MeanRecord)[];
}

const labelsOf = (rows: readonly Compared<unknown>[]): Map<string, number[]> =>
  rowsByValue(rows.map(({ labels }) => labels));
const short = (text: string): string => clip(text, 60);
const significant = (p: number): number => Number(p.toPrecision(2));

const inWords = (proportion: Proportion): string => roundPercent(shareOf(proportion));

const figuresOf = (within: Proportion): Pick<Finding, 'count' | 'share' | 'interval'> => ({
  count: within.count,
  share: round(shareOf(within), 3),
  interval: wilsonInterval(within).map((bound) => round(bound, 3)),
});

function recordOf(label: string, group: string, within: Proportion): ShareRecord {
  const [low, high] = wilsonInterval(within).map((bound) => round(bound));
  return { label, group, count: within.count, group_rows: within.of, share: round(shareOf(within)), low, high };
}

export function byCategory(all: readonly Compared<string[]>[], name: string): Comparison {
  const sizes = [...rowsByValue(all.map(({ value }) => value))].map(([group, { length }]) => ({ group, rows: length }));
  const [groups, tooSmall] = [true, false].map((side) => sizes.filter(({ rows }) => rows >= SMALLEST_GROUP === side));
  const isLarge = new Set(groups.map(({ group }) => group));
  const rows = all
    .map(({ labels, value }) => ({ labels, value: value.filter((group) => isLarge.has(group)) }))
    .filter(({ value }) => value.length > 0);
  if (groups.length < 2) return { findings: [], groups, too_small: tooSmall, compared: rows.length, records: [] };
  const { cells, findings } = compareCategories(
    labelsOf(rows),
    rows.map(({ value }) => value),
  );
  // "1" or "yes" says nothing without its column.
  const called = (group: string): string =>
    /^(?:[\d.]+|yes|no|true|false)$/i.test(group) ? `${short(name)} ${group}` : short(group);
  const isPair = groups.length === 2 && rows.every(({ value }) => value.length === 1);
  const restOf = (group: string): string =>
    isPair ? called(groups[Number(groups[0].group === group)].group) : 'the rest';
  return {
    groups,
    too_small: tooSmall,
    compared: rows.length,
    findings: findings.map(({ label, group, within, elsewhere, p }) => ({
      label,
      group,
      kind: shareOf(within) > shareOf(elsewhere) ? 'more' : 'less',
      statement: `${short(label)}: ${inWords(within)} of ${called(group)}, ${inWords(elsewhere)} of ${restOf(group)}`,
      ...figuresOf(within),
      other_share: round(shareOf(elsewhere), 3),
      p: significant(p),
    })),
    records: cells.map((cell) => ({
      ...recordOf(cell.label, cell.group, cell.within),
      other_share: round(shareOf(cell.elsewhere)),
      p: significant(cell.p),
      beyond_chance: findings.includes(cell),
    })),
  };
}

const spanOf = ({ from, to }: Pick<Stretch, 'from' | 'to'>): string => (from === to ? from : `${from} to ${to}`);

function describeChange(finding: TimeFinding): Finding {
  const { label, kind, p } = finding;
  const [now, then] =
    finding.kind === 'spike' ? [finding.spike.during, finding.spike.around] : [finding.after, finding.before];
  const group = spanOf(finding.kind === 'spike' ? { from: finding.firstDay, to: finding.lastDay } : finding.after);
  const statement =
    finding.kind === 'spike'
      ? `spiked ${finding.firstDay === finding.lastDay ? 'on' : 'from'} ${group}, at ${inWords(now)} of rows against ${inWords(then)} around then`
      : `${kind}, from ${inWords(then)} of rows in ${spanOf(finding.before)}, to ${inWords(now)} in ${group}`;
  return {
    label,
    group,
    kind,
    statement: `${short(label)}: ${statement}`,
    ...figuresOf(now),
    other_share: round(shareOf(then), 3),
    p: significant(p),
  };
}

export function byDate(all: readonly Compared<number>[], name: string, wanted?: Period): Comparison {
  const rows = all.toSorted((a, b) => a.value - b.value);
  const [first, last] = [rows[0], rows[rows.length - 1]].map(({ value }) => periodName(value, wanted ?? 'day'));
  if (first === last) {
    throw new UserError(
      'unsuitable',
      `Every date in ${listNames([name])} is in ${first}, so nothing can rise or fall. ${wanted ? 'Choose a shorter period.' : 'Set by to another column.'}`,
      { argument: wanted ? 'period' : 'by' },
    );
  }
  const { period, periods, cells, findings } = compareOverTime(
    labelsOf(rows),
    rows.map(({ value }) => value),
    wanted,
  );
  return {
    period,
    groups: periods.map(({ name: group, start, end }) => ({ group, rows: end - start })),
    too_small: [],
    compared: rows.length,
    findings: findings.map(describeChange),
    records: cells.map(({ label, group, within }) => recordOf(label, group, within)),
  };
}

export function byNumber(rows: readonly Compared<number>[], name: string): Comparison {
  const { mean, all, findings } = compareNumbers(
    labelsOf(rows),
    rows.map(({ value }) => value),
  );
  return {
    mean: Number(mean.toFixed(2)),
    range: [
      rows.reduce((a, b) => (b.value < a.value ? b : a)).value,
      rows.reduce((a, b) => (b.value > a.value ? b : a)).value,
    ],
    groups: [],
    too_small: all.filter(({ p }) => p === undefined).map(({ label, count }) => ({ group: label, rows: count })),
    compared: rows.length,
    findings: findings.map(({ label, count, meanWith, meanWithout, p = 1 }) => ({
      label,
      group: meanWith > meanWithout ? 'high' : 'low',
      kind: meanWith > meanWithout ? 'higher' : 'lower',
      statement:
        `${short(label)}: ${short(name)} averages ${meanWith.toFixed(2)} in its ${countOf(count, 'row')}. ` +
        `Without them, the mean would be ${meanWithout.toFixed(2)}, not ${mean.toFixed(2)}`,
      ...figuresOf({ count, of: rows.length }),
      mean_with: round(meanWith, 3),
      mean_without: round(meanWithout, 3),
      p: significant(p),
    })),
    records: all.map((each) => ({
      label: each.label,
      count: each.count,
      mean_with: round(each.meanWith),
      mean_without: round(each.meanWithout),
      mean_change_without: round(each.meanWithout - mean),
      p: each.p === undefined ? undefined : significant(each.p),
      beyond_chance: findings.includes(each),
    })),
  };
}
