import type { Encoder } from '../encoder/encoder.ts';
import { permit } from '../io/access.ts';
import { ignoreProgress, type ReportProgress } from '../io/progress.ts';
import { parseArguments } from '../tools/shared/arguments.ts';
import type { Settings, Tool, ToolContext } from '../tools/shared/tool.ts';

export interface ToolResult {
  structured: Record<string, unknown>;
  /** The same, as Markdown. */
  text: string;
}

const hubEncoders = new Map<string, Encoder>();

function createContext(settings: Settings, progress: ReportProgress): ToolContext {
  return {
    ...settings,
    progress,
    async loadEncoder(name, options = {}) {
      const { isLocalCheckpoint } = await import('../encoder/checkpoint.ts');
      const { loadEncoder } = await import('../encoder/encoder.ts');
      // A folder's files may change between calls, so it is read afresh.
      if (isLocalCheckpoint(name, settings.access.base))
        return loadEncoder(permit(settings.access, name), progress, options);
      const key = JSON.stringify([name, options]);
      const encoder = hubEncoders.get(key) ?? (await loadEncoder(name, progress, options));
      hubEncoders.set(key, encoder);
      return encoder;
    },
  };
}

/** Runs a tool in this process. */
export async function executeTool(
  tool: Tool,
  given: Record<string, unknown>,
  settings: Settings,
  progress: ReportProgress = ignoreProgress,
): Promise<ToolResult> {
  const result = await tool.run(parseArguments(tool, given), createContext(settings, progress));
  return { structured: JSON.parse(JSON.stringify({ status: 'done', ...result })), text: tool.render(result) };
}
