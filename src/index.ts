// The library. The build adds a function for each tool to this module, and writes its types from the tools' schemas.
import { resolve } from 'node:path';
import { untilPoolHasOpened } from './encoder/shared-pool.ts';
import { type Progress, throttleProgress } from './io/progress.ts';
import { executeTool } from './runtime/execute.ts';
import { settingsFrom, type UserFlags } from './runtime/settings.ts';
import { untilAborted } from './runtime/until-aborted.ts';

export { UserError } from './io/errors.ts';

export interface CallOptions extends UserFlags {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  cwd?: string;
}

/** Runs a tool in this process, and gives its structured result. */
export async function callTool(
  tool: string,
  args: Record<string, unknown> = {},
  { signal, onProgress, cwd = process.cwd(), ...flags }: CallOptions = {},
): Promise<Record<string, unknown>> {
  const settings = settingsFrom(flags, { base: resolve(cwd) });
  const progress = onProgress && throttleProgress(onProgress);
  const running = executeTool({ tool, arguments: args, settings }, { signal, progress }).finally(untilPoolHasOpened);
  return (await untilAborted(running, signal)).structured;
}
