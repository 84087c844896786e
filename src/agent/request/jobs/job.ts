import type { Draft } from '../draft.ts';

/** What is particular to a job. The general rules fill its arguments between these two steps. */
export interface Job {
  before?(draft: Draft): void;
  after?(draft: Draft): void;
}
