// Which labels rise, fall, appear or spike. Everything is a share of the rows at the time, so volume changes nothing.
import { range } from '../../ml/random.ts';
import { discoveryCutoff } from '../../ml/statistics/false-discoveries.ts';
import { type Proportion, shareOf } from '../../ml/statistics/proportions.ts';
import { rankTester } from '../../ml/statistics/ranks.ts';
import { PERIODS, type Period, periodName } from '../../tables/dates.ts';
import type { RowsByLabel } from './labelled-rows.ts';
import { FEWEST_TO_RANK } from './numbers.ts';
import { type Counter, type Spike, surestSpike, type Window } from './spikes.ts';

/** The finest period is chosen that gives no more periods than this, with this many rows in each on average. */
const SUITS = { periods: 26, rows: 20 };
const RUNS_OF_DAYS = [1, 3, 5];
/** A label is new if at least `quiet` of the rows came first, in which it was under `ratio` times as common. */
const NEW = { quiet: 0.25, ratio: 0.1, shareOfMentions: 0.9 };

/** Some periods in a row, and how common a label was in them. */
export interface Stretch extends Proportion {
  from: string;
  to: string;
}

export type TimeFinding = { label: string; p: number } & (
  | { kind: 'rising' | 'falling' | 'new'; before: Stretch; after: Stretch }
  | { kind: 'spike'; spike: Spike; firstDay: string; lastDay: string }
);

export interface TimeComparison {
  period: Period;
  periods: Window[];
  cells: { label: string; group: string; within: Proportion }[];
  /** Largest change first. */
  findings: TimeFinding[];
}

function windowsOf(moments: readonly number[], period: Period): Window[] {
  const windows: Window[] = [];
  for (const [row, moment] of moments.entries()) {
    const name = moment === moments[row - 1] ? windows[windows.length - 1].name : periodName(moment, period);
    if (windows.at(-1)?.name !== name) windows.push({ name, start: row, end: row });
    windows[windows.length - 1].end++;
  }
  return windows;
}

/** An outage keeps to no calendar week, so a few days in a row are looked at wherever they start. */
function runsOfDays(days: readonly Window[]): Window[] {
  const numbers = days.map(({ name }) => Date.parse(name) / 86_400_000);
  return days.flatMap((first, place) =>
    RUNS_OF_DAYS.map((length) => {
      const within = numbers.slice(place, place + length).filter((day) => day < numbers[place] + length);
      return { ...first, end: days[place + within.length - 1].end };
    }),
  );
}

/** Rows that all bear the first of a month are counted by month, though as many days would do. */
function suitablePeriod(byPeriod: Record<Period, Window[]>, rows: number): Period {
  const usable = PERIODS.filter((period) => byPeriod[period].length > 1);
  const suits = usable.find((period) => byPeriod[period].length <= Math.min(SUITS.periods, rows / SUITS.rows));
  const count = byPeriod[suits ?? usable.at(-1) ?? 'day'].length;
  return PERIODS.findLast((period) => byPeriod[period].length === count) ?? 'day';
}

function counterFor(members: readonly number[], rows: number): Counter {
  const before = new Int32Array(rows + 1);
  for (const row of members) before[row + 1] = 1;
  for (let row = 0; row < rows; row++) before[row + 1] += before[row];
  return (start, end) => ({ count: before[end] - before[start], of: end - start });
}

const stretchOf = (among: Counter, periods: readonly Window[]): Stretch => ({
  ...among(periods[0].start, periods[periods.length - 1].end),
  from: periods[0].name,
  to: periods[periods.length - 1].name,
});

/** The stretches before and after a label's arrival, if it had one. */
function arrivalOf(
  among: Counter,
  periods: readonly Window[],
  rows: number,
): Record<'before' | 'after', Stretch> | undefined {
  const splits = range(periods.length - 1).map((last) => ({
    before: stretchOf(among, periods.slice(0, last + 1)),
    after: stretchOf(among, periods.slice(last + 1)),
  }));
  return splits
    .filter(({ before, after }) => before.of >= NEW.quiet * rows && shareOf(before) <= NEW.ratio * shareOf(after))
    .filter(({ before, after }) => after.count >= NEW.shareOfMentions * (before.count + after.count))
    .sort(
      (a, b) =>
        shareOf(a.before) / shareOf(a.after) - shareOf(b.before) / shareOf(b.after) || b.before.of - a.before.of,
    )[0];
}

/** The periods that hold the first third of the rows, and those that hold the last. */
function endsOf(among: Counter, periods: readonly Window[], rows: number): Record<'before' | 'after', Stretch> {
  const early = periods.slice(0, -1).filter(({ start }) => start < rows / 3);
  const late = periods.slice(early.length).filter(({ end }) => end > (2 * rows) / 3);
  return { before: stretchOf(among, early), after: stretchOf(among, late) };
}

const changeOf = (finding: TimeFinding): number =>
  finding.kind === 'spike'
    ? (shareOf(finding.spike.during) - shareOf(finding.spike.around)) / 2
    : Math.abs(shareOf(finding.after) - shareOf(finding.before));

/** The rows must be in order of time, and lie in two periods or more. */
export function compareOverTime(labels: RowsByLabel, moments: readonly number[], wanted?: Period): TimeComparison {
  const rows = moments.length;
  const byPeriod = Object.fromEntries(PERIODS.map((each) => [each, windowsOf(moments, each)])) as Record<
    Period,
    Window[]
  >;
  const period = wanted ?? suitablePeriod(byPeriod, rows);
  const periods = byPeriod[period];
  const spans = [
    ...runsOfDays(byPeriod.day),
    ...PERIODS.slice(1, PERIODS.indexOf(period) + 1).flatMap((each) => byPeriod[each]),
  ];
  const windows = [...new Map(spans.map((window) => [`${window.start} ${window.end}`, window])).values()];
  const testTrend = rankTester(moments);

  const tests = [...labels].map(([label, members]) => {
    const among = counterFor(members, rows);
    const isTestable = Math.min(members.length, rows - members.length) >= FEWEST_TO_RANK;
    return {
      label,
      members,
      among,
      trend: isTestable ? testTrend(members) : undefined,
      spike: surestSpike(among, windows, rows),
    };
  });
  const cutoff = discoveryCutoff(tests.flatMap(({ trend, spike }) => [trend?.p ?? 1, spike?.p ?? 1]));

  const findings = tests.flatMap(({ label, members, among, trend, spike }): TimeFinding[] => {
    const found: TimeFinding[] = [];
    let steady = trend;
    if (spike && spike.p <= cutoff) {
      const { start, end } = spike.window;
      const isInside = (row: number): boolean => row >= start && row < end;
      const [firstDay, lastDay] = [members.find(isInside), members.findLast(isInside)].map((row) =>
        periodName(moments[row ?? start], 'day'),
      );
      const arrival = end === rows ? arrivalOf(among, periods, rows) : undefined;
      if (arrival) return [{ label, p: spike.p, kind: 'new', ...arrival }];
      found.push({ label, p: spike.p, kind: 'spike', spike, firstDay, lastDay });
      // An early or a late spike alone would pass for a trend.
      const outside = members.filter((row) => !isInside(row)).map((row) => (row < start ? row : row - (end - start)));
      steady = trend && rankTester(moments.toSpliced(start, end - start))(outside);
    }
    if (!trend || !steady || Math.max(trend.p, steady.p) > cutoff) return found;
    const arrival = steady.isHigher ? arrivalOf(among, periods, rows) : undefined;
    const { before, after } = arrival ?? endsOf(among, periods, rows);
    if (shareOf(after) > shareOf(before) !== steady.isHigher) return found;
    const direction = steady.isHigher ? 'rising' : 'falling';
    return [...found, { label, p: trend.p, kind: arrival ? 'new' : direction, before, after }];
  });
  return {
    period,
    periods,
    cells: tests.flatMap(({ label, among }) =>
      periods.map(({ name, start, end }) => ({ label, group: name, within: among(start, end) })),
    ),
    findings: findings.sort((a, b) => changeOf(b) - changeOf(a)),
  };
}
