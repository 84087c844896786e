import type { Failure } from '../io/errors.ts';
import type { Progress, ReportProgress } from '../io/progress.ts';
import type { Settings } from '../tools/shared/tool.ts';

export interface Call {
  tool: string;
  arguments: Record<string, unknown>;
  settings: Settings;
}

export interface Watching {
  progress?: ReportProgress;
  signal?: AbortSignal;
}

export interface ToolResult {
  structured: Record<string, unknown>;
  /** The same, as Markdown. */
  text: string;
}

export type Reply =
  | { type: 'progress'; progress: Progress }
  | { type: 'result'; result: ToolResult }
  | { type: 'error'; message: string; failure: Failure };
