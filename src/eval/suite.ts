import type { ReportProgress } from '../io/progress.ts';
import type { Estimate } from '../ml/metrics/bootstrap.ts';
import type { Settings } from '../tools/shared/tool.ts';

export interface Score extends Estimate {
  /** `best`, `classic`, a variant of one, or `baseline: what it does`. */
  method: string;
  metric: string;
  /** The value below which the run fails, or for a rate of errors, above which. */
  floor?: number;
  ceiling?: number;
  /** The floor under --limit, for a score that falls when there are fewer rows. */
  sampledFloor?: number;
  /** For a floor that the model does not yet reach: the score is reported as missed, and fails only below this. */
  heldTo?: number;
  /** Implied by a ceiling. */
  lowerIsBetter?: boolean;
  /** How far it may fall below its recorded value, if that is more than usual. */
  drift?: number;
  /** What went wrong, item by item. */
  details?: string[];
}

/** A row of a tool's output, by column. glossa's own columns go by their plain names. */
export type OutputRow = Record<string, string>;

export interface SuiteContext {
  limit?: number;
  settings: Settings;
  progress: ReportProgress;
  /** All the items, or under --limit a seeded sample of them, in order. */
  sample<T>(items: readonly T[]): T[];
  /** Runs a tool as a user would, and gives its structured result. */
  call(tool: string, args: Record<string, unknown>): Promise<Record<string, unknown>>;
  /** Runs a tool and reads back the table that it wrote. */
  annotate(tool: string, args: Record<string, unknown>): Promise<OutputRow[]>;
  /** Writes rows to a temporary file, and gives its path. */
  tableFile(rows: readonly Record<string, unknown>[]): Promise<string>;
}

/** One data set of a suite. If it fails with the code `data_unavailable`, it is reported as not run. */
export interface Case {
  name: string;
  run(context: SuiteContext): Promise<Score[]>;
}

export interface Suite {
  name: string;
  description: string;
  cases: Case[];
  /** Scores over all the cases, such as a mean. Given only when every case ran. */
  overall?(scores: Score[][]): Score[];
}

/** The mean of independent scores, whose errors add in quadrature. */
export function meanEstimate(estimates: readonly Estimate[]): Estimate {
  const value = estimates.reduce((sum, estimate) => sum + estimate.value, 0) / estimates.length;
  const margin = Math.hypot(...estimates.map(({ interval }) => (interval[1] - interval[0]) / 2)) / estimates.length;
  return {
    value,
    interval: [value - margin, value + margin],
    size: estimates.reduce((sum, { size }) => sum + size, 0),
  };
}
