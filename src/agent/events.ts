import type { Failure } from '../io/errors.ts';
import { type Progress, type ReportProgress, throttleProgress } from '../io/progress.ts';
import type { Usage } from '../llm/reply-stream.ts';
import type { Arguments } from './messages.ts';

/** Why the answer is not whole. Its text says so too. */
export type Shortfall = 'cut' | 'filtered' | 'refused' | 'no_answer';

/** What happens during a turn, in order. The last event is the answer. */
export type AgentEvent =
  | { type: 'text'; delta: string }
  | { type: 'tool_call'; name: string; arguments: Arguments }
  | { type: 'progress'; progress: Progress }
  | { type: 'tool_result'; name: string; result: Arguments | string; isError: boolean; failure?: Failure; text: string }
  | { type: 'step'; usage?: Usage }
  | { type: 'shortfall'; shortfall: Shortfall }
  | { type: 'notice'; text: string }
  | { type: 'answer'; text: string };

export interface Turn {
  emit(event: AgentEvent): void;
  signal: AbortSignal;
}

export const progressOf = ({ emit }: Turn): ReportProgress =>
  throttleProgress((progress) => emit({ type: 'progress', progress }));
