import { setImmediate } from 'node:timers/promises';
import type { Encoder, EncoderOptions } from '../encoder/encoder.ts';
import { permit } from '../io/access.ts';
import { listNames, UserError } from '../io/errors.ts';
import type { ReportProgress } from '../io/progress.ts';
import { spellEmoji } from '../text/emoji.ts';
import { TOOLS } from '../tools/index.ts';
import { parseArguments } from '../tools/shared/arguments.ts';
import type { Settings, ToolContext } from '../tools/shared/tool.ts';
import type { Call, ToolResult, Watching } from './messages.ts';

const hubEncoders = new Map<string, Encoder>();

async function openEncoder(
  name: string,
  options: EncoderOptions,
  settings: Settings,
  report: ReportProgress,
): Promise<Encoder> {
  if (name.startsWith('openai:')) {
    if (name === settings.encoder) return (await import('../encoder/remote.ts')).remoteEncoder(name);
    throw new UserError(
      'forbidden',
      `${name} would send the text to another machine, which only the user can choose. Start glossa with --encoder ${name}.`,
    );
  }
  const { isLocalCheckpoint } = await import('../encoder/checkpoint.ts');
  const { loadEncoder } = await import('../encoder/encoder.ts');
  // A folder's files may change between calls, so it is read afresh.
  if (isLocalCheckpoint(name, settings.access.base)) {
    const access = name === settings.encoder ? { base: settings.access.base } : settings.access;
    return loadEncoder(permit(access, name), report, options);
  }
  const key = JSON.stringify([name, options]);
  const encoder = hubEncoders.get(key) ?? (await loadEncoder(name, report, options));
  hubEncoders.set(key, encoder);
  return encoder;
}

const spellers = new WeakMap<Encoder, Encoder>();

/** The same object each time, since what is kept between calls is kept by its encoder. */
function spellingEmoji(encoder: Encoder): Encoder {
  const { name, expect, estimate } = encoder;
  const speller = spellers.get(encoder) ?? {
    name,
    expect,
    embed: async (texts, onProgress, role) => encoder.embed(await spellEmoji(texts), onProgress, role),
    estimate: estimate && (async (texts) => estimate(await spellEmoji(texts))),
  };
  spellers.set(encoder, speller);
  return speller;
}

export function createContext(tool: string, settings: Settings, { progress, signal }: Watching = {}): ToolContext {
  // Long work reports often, which makes each report a place to stop.
  const report: ReportProgress = (state) => {
    signal?.throwIfAborted();
    progress?.(state);
  };
  return {
    ...settings,
    tool,
    progress: report,
    signal,
    async checkpoint() {
      await setImmediate();
      signal?.throwIfAborted();
    },
    async loadEncoder(name, options = {}) {
      const encoder = await openEncoder(name, options, settings, report);
      return options.keepsEmoji ? encoder : spellingEmoji(encoder);
    },
  };
}

/** Code that reads a file or a column does not know which argument named it. */
function argumentHolding(value: string | undefined, args: Call['arguments']): string | undefined {
  const holds = (name: string): boolean => [args[name]].flat().includes(value);
  const isPartOf = (name: string): boolean => String(args[name]).includes(value ?? '');
  const names = value === undefined ? [] : Object.keys(args);
  return names.find(holds) ?? names.filter((name) => /where$|^sort$/.test(name)).find(isPartOf);
}

/** Runs a tool in this process. */
export async function executeTool(call: Call, watching: Watching = {}): Promise<ToolResult> {
  watching.signal?.throwIfAborted();
  const tool = TOOLS.find(({ name }) => name === call.tool);
  if (!tool) {
    const choices = TOOLS.map(({ name }) => name);
    throw new UserError('not_found', `There is no tool "${call.tool}". Choose from ${listNames(choices)}.`, {
      value: call.tool,
      choices,
    });
  }
  const given = call.arguments;
  const takesDefault = 'encoder' in tool.input.shape && !tool.keepsEncoder?.(given) && !given.encoder;
  const input = parseArguments(tool, takesDefault ? { ...given, encoder: call.settings.encoder } : given);
  const { run, render } = await tool.load();
  try {
    const result = await run(input, createContext(tool.name, call.settings, watching));
    return { structured: JSON.parse(JSON.stringify({ status: 'done', ...result })), text: render(result) };
  } catch (error) {
    if (error instanceof UserError) error.argument ??= argumentHolding(error.value, input);
    throw error;
  }
}
