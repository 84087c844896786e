import { type Command, Option } from 'commander';
import { UserError } from '../../io/errors.ts';
import type { UserFlags } from '../../runtime/settings.ts';
import type { ToolEntry } from '../../tools/manifest.ts';
import type { ArgumentSchema } from '../../tools/shared/arguments.ts';
import { printJson, printMarkdown, printProgress } from '../output.ts';

export const hyphenate = (name: string): string => name.replaceAll('_', '-');

function optionFor(name: string, { type, description = '', enum: choices, default: preset }: ArgumentSchema): Option {
  const placeholder = choices?.join('|') ?? (type === 'integer' || type === 'number' ? 'number' : 'value');
  const help = [description, type === 'array' && 'Repeat for several.', preset !== undefined && `Default: ${preset}.`];
  const option = new Option(
    `--${hyphenate(name)}${type === 'boolean' ? '' : ` <${placeholder}>`}`,
    help.filter(Boolean).join(' '),
  );
  return type === 'array' ? option.argParser((value, earlier: string[] = []) => [...earlier, value]) : option;
}

/** Gives a command the tool's arguments as flags, and the tool as its action. */
export function configureToolCommand(command: Command, tool: ToolEntry): void {
  const { properties } = tool.input;
  const options = Object.entries(properties).map(([name, schema]) => [name, optionFor(name, schema)] as const);
  command.description(tool.description);
  if (properties.path) command.argument('[path...]', properties.path.description);
  for (const [name, option] of options) command.addOption(option.hideHelp(name === 'path'));
  command.option('--json', 'Print the structured result and nothing else.');

  command.action(async () => {
    const flags = command.optsWithGlobals<UserFlags & Record<string, unknown>>();
    const args = Object.fromEntries(options.map(([name, option]) => [name, flags[option.attributeName()]]));
    if (command.args.length > 1)
      throw new UserError(
        'conflicting_arguments',
        'Give one path. To read several files, put a glob in quotes: "exports/*.csv".',
      );
    args.path ??= command.args[0];
    const runner = new (await import('../../runtime/runner.ts')).Runner();
    runner.warmUp();
    const { settingsFrom } = await import('../../runtime/settings.ts');
    try {
      const result = await runner.run(
        { tool: tool.name, arguments: args, settings: settingsFrom(flags) },
        { progress: printProgress },
      );
      await (flags.json ? printJson(result.structured) : printMarkdown(result.text));
    } finally {
      runner.close();
    }
  });
}
