// Whether a score passes.
import type { Score } from './suite.ts';

/** `missed` is a known shortfall that has got no worse. `measured` has no bound, or too small a sample to tell. */
export type Verdict = 'passed' | 'failed' | 'missed' | 'measured';

export type Judged = Score & { status: Verdict; recorded?: number };

/** Runs repeat exactly, but a harmless change, such as to how texts are cleaned, can move a score by this much or by one row. */
const DRIFT = 0.02;

function hasDrifted({ value, size, ceiling, lowerIsBetter, drift = DRIFT }: Score, recorded: number): boolean {
  const loss = lowerIsBetter || ceiling !== undefined ? value - recorded : recorded - value;
  return !(loss <= Math.max(drift * Math.max(1, recorded), 1.01 / size));
}

/**
 * A sample's score is too noisy to hold to a floor that was set on all the rows. It is held to what the same sample
 * scored when it was recorded, and fails besides if its whole interval is past the bound.
 */
export function judge({ sampledFloor, ...score }: Score, isSampled: boolean, recorded?: number): Judged {
  const floor = isSampled ? (sampledFloor ?? score.floor) : score.floor;
  // A shortfall on all the rows does not excuse a sample from its own floor.
  const heldTo = isSampled && sampledFloor !== undefined ? undefined : score.heldTo;
  const { value, interval, ceiling = Infinity } = score;
  const verdict = (status: Verdict): Judged => ({ ...score, floor, recorded, status });
  // Where all must pass, one failure in a sample is proof.
  const [low, high] = isSampled && floor !== 1 ? interval : [value, value];
  const isWithin = high >= (heldTo ?? floor ?? -Infinity) && low <= ceiling;
  const hasBound = floor !== undefined || score.ceiling !== undefined;
  if ((hasBound && !isWithin) || (recorded !== undefined && hasDrifted(score, recorded))) return verdict('failed');
  const meetsBound = value >= (floor ?? -Infinity) && value <= ceiling;
  if (!meetsBound && heldTo !== undefined) return verdict('missed');
  return verdict(recorded !== undefined || (hasBound && meetsBound) ? 'passed' : 'measured');
}
