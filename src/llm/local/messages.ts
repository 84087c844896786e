// What passes between glossa and the process that holds the local model.
import type { ErrorCode } from '../../io/errors.ts';
import type { Progress } from '../../io/progress.ts';
import type { Usage } from '../reply-stream.ts';

export interface LocalMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface Job {
  messages: readonly LocalMessage[];
  lane: string;
  /** In GBNF. */
  grammar?: string;
  /** With 0, the messages are only read. */
  maxTokens: number;
}

export type Command = { type: 'run'; job: Job } | { type: 'stop' };

export interface Outcome {
  text: string;
  isTruncated: boolean;
  usage: Usage;
}

export type Report =
  | { type: 'progress'; progress: Progress }
  /** The whole reply so far. */
  | { type: 'text'; text: string }
  | { type: 'done'; outcome: Outcome }
  | { type: 'error'; code: ErrorCode; message: string };
