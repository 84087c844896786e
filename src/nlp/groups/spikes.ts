// A few days, a week or a month in which a label was far commoner than just before and just after.
import { fisherTest, type Proportion, shareOf } from '../../ml/statistics/proportions.ts';

const FEWEST_IN_SPIKE = 5;
const TIMES_USUAL = 2;
/** A window is compared with this share of all the rows on each side of it, and with a side only if it has the second. */
const SIDE = { share: 0.25, fewestRows: 20 };

/** A run of rows, where rows are in order of time. */
export interface Window {
  name: string;
  start: number;
  end: number;
}

export interface Spike {
  window: Window;
  during: Proportion;
  around: Proportion;
  /** Allowing for every window that was looked at. */
  p: number;
}

/** How many of the rows from `start` up to `end` have a label. */
export type Counter = (start: number, end: number) => Proportion;

/** The surest spike, if any window is high enough. A steady rise is none, since what follows it is as high. */
export function surestSpike(among: Counter, windows: readonly Window[], rows: number): Spike | undefined {
  const reach = Math.ceil(SIDE.share * rows);
  // A window with too few rows could never be a spike, and so is not one more chance of a false one.
  const chances = windows.filter(({ start, end }) => end - start >= FEWEST_IN_SPIKE).length;
  const spikes = windows.flatMap((window) => {
    const { start, end } = window;
    const during = among(start, end);
    const sidesWithin = (length: number): Proportion[] =>
      [among(Math.max(0, start - length), start), among(end, Math.min(rows, end + length))].filter(
        ({ of }) => of >= SIDE.fewestRows,
      );
    // The nearest rows must be low too, or the start of a long decline would pass for a spike.
    const [sides, nearest] = [sidesWithin(reach), sidesWithin(Math.max(SIDE.fewestRows, 2 * (end - start)))];
    const isHigh =
      sides.length > 0 && [...sides, ...nearest].every((side) => shareOf(during) >= TIMES_USUAL * shareOf(side));
    if (during.count < FEWEST_IN_SPIKE || !isHigh) return [];
    const around = sides.reduce((a, b) => ({ count: a.count + b.count, of: a.of + b.of }));
    const p = fisherTest(during, around, 'greater');
    return { window, during, around, p: Math.min(1, p * chances) };
  });
  return spikes.sort((a, b) => a.p - b.p)[0];
}
