export interface Progress {
  /** What is being done, such as "Encoding texts". */
  stage: string;
  /** How much of the stage is finished, from 0 to 1. */
  fraction: number;
  /** For the stage, at its pace so far. It is given once the stage has run for a few seconds. */
  secondsLeft?: number;
}

export type ReportProgress = (progress: Progress) => void;

export const ignoreProgress: ReportProgress = () => {};

/** A stage's pace is not told from less than this much of it. */
const LEAST_MS_FOR_A_PACE = 3000;

/** Passes on the start and end of each stage, and a few reports a second between them. A long stage gets its time left. */
export function throttleProgress(report: ReportProgress, intervalMs = 150): ReportProgress {
  let first = { stage: '', fraction: 0, time: 0 };
  let last = first;
  return (progress) => {
    const { stage, fraction } = progress;
    const time = Date.now();
    if (stage === last.stage && fraction < 1 && time - last.time < intervalMs) return;
    const startsAnew = stage !== last.stage || fraction < last.fraction || last.fraction >= 1;
    last = { stage, fraction, time };
    if (startsAnew) first = last;
    const [spent, done] = [time - first.time, fraction - first.fraction];
    const hasPace = spent >= LEAST_MS_FOR_A_PACE && done > 0 && fraction < 1;
    report(hasPace ? { secondsLeft: Math.ceil(((1 - fraction) * spent) / done / 1000), ...progress } : progress);
  };
}

/** Such as ", about 40 s left", or nothing. */
export function timeLeft({ secondsLeft }: Progress): string {
  if (secondsLeft === undefined) return '';
  return `, about ${secondsLeft < 90 ? `${secondsLeft} s` : `${Math.round(secondsLeft / 60)} min`} left`;
}

export const describeProgress = (progress: Progress): string =>
  `${progress.stage}: ${Math.floor(100 * progress.fraction)}%${timeLeft(progress)}`;
