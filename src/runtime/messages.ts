import type { Progress } from '../io/progress.ts';
import type { Settings } from '../tools/shared/tool.ts';
import type { ToolResult } from './execute.ts';

export interface Call {
  tool: string;
  arguments: Record<string, unknown>;
  settings: Settings;
}

export type Reply =
  | { type: 'progress'; progress: Progress }
  | { type: 'result'; result: ToolResult }
  | { type: 'error'; message: string; isUsage: boolean; refusedPath?: string };
