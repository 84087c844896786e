import type { Encoder } from '../encoder/encoder.ts';
import { permit } from '../io/access.ts';
import { UserError } from '../io/errors.ts';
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
      if (name.startsWith('openai:')) {
        if (name === settings.encoder) return (await import('../encoder/remote.ts')).remoteEncoder(name);
        throw new UserError(
          `${name} would send the text to another machine, which only the user can choose. Start glossa with --encoder ${name}.`,
        );
      }
      const { isLocalCheckpoint } = await import('../encoder/checkpoint.ts');
      const { loadEncoder } = await import('../encoder/encoder.ts');
      // A folder's files may change between calls, so it is read afresh.
      if (isLocalCheckpoint(name, settings.access.base)) {
        const access = name === settings.encoder ? { base: settings.access.base } : settings.access;
        return loadEncoder(permit(access, name), progress, options);
      }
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
  const takesDefault = 'encoder' in tool.input.shape && !tool.keepsEncoder?.(given) && !given.encoder;
  const input = parseArguments(tool, takesDefault ? { ...given, encoder: settings.encoder } : given);
  const result = await tool.run(input, createContext(settings, progress));
  return { structured: JSON.parse(JSON.stringify({ status: 'done', ...result })), text: tool.render(result) };
}
