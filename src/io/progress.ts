export interface Progress {
  /** What is being done, such as "Encoding texts". */
  stage: string;
  /** How much of the stage is finished, from 0 to 1. */
  fraction: number;
}

export type ReportProgress = (progress: Progress) => void;

export const ignoreProgress: ReportProgress = () => {};

/** Passes on the start and end of each stage, and a few reports a second between them. */
export function throttleProgress(report: ReportProgress, intervalMs = 150): ReportProgress {
  let lastStage = '';
  let lastTime = 0;
  return (progress) => {
    const now = Date.now();
    if (progress.stage === lastStage && progress.fraction < 1 && now - lastTime < intervalMs) return;
    lastStage = progress.stage;
    lastTime = now;
    report(progress);
  };
}

export const describeProgress = ({ stage, fraction }: Progress): string => `${stage}: ${Math.floor(100 * fraction)}%`;
