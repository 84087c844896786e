// What passes between glossa and the process that holds the local model.
import type { ErrorCode } from '../../io/errors.ts';
import type { Progress } from '../../io/progress.ts';
import type { Usage } from '../reply-stream.ts';

export interface LocalMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface WritingJob {
  messages: readonly LocalMessage[];
  lane: string;
  /** In GBNF. */
  grammar?: string;
  /** With 0, the messages are only read. */
  maxTokens: number;
}

/** How likely one ending is after each of several leads. They are plain text, in no conversation. */
export interface ScoringJob {
  leads: readonly string[];
  ending: string;
}

export type Job = WritingJob | ScoringJob;

export type Command = { type: 'run'; job: Job } | { type: 'stop' };

export interface Written {
  text: string;
  isTruncated: boolean;
  usage: Usage;
}

/** For a scoring job, each lead's log-probability of the ending. */
export type Outcome<Done extends Job = Job> = Done extends ScoringJob ? number[] : Written;

export type Report =
  | { type: 'progress'; progress: Progress }
  /** The whole reply so far. */
  | { type: 'text'; text: string }
  | { type: 'done'; outcome: Outcome }
  | { type: 'error'; code: ErrorCode; message: string };
