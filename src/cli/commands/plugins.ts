import { describeEntry, listPlugins, trustProjectFile } from '../../agent/plugin-list.ts';
import { type PluginEntry, readConfig, updateConfig } from '../../io/config.ts';
import { UserError } from '../../io/errors.ts';
import { markdownTable } from '../../io/markdown.ts';
import { printMarkdown, printNotice } from '../output.ts';

function toPairs(items: readonly string[] | undefined, separator: string): Record<string, string> | undefined {
  const pairs = items?.map((item) => {
    const at = item.indexOf(separator);
    if (at < 1)
      throw new UserError('invalid_argument', `"${item}" has no "${separator}". Write it as NAME${separator}VALUE.`);
    return [item.slice(0, at).trim(), item.slice(at + 1).trim()];
  });
  return pairs && Object.fromEntries(pairs);
}

export async function addPlugin(
  name: string,
  [command, ...args]: string[],
  flags: { env?: string[]; header?: string[] },
): Promise<void> {
  if (!/^[A-Za-z][A-Za-z0-9-]{0,23}$/.test(name))
    throw new UserError(
      'invalid_argument',
      'A plugin\'s name is up to 24 letters, digits and hyphens, such as "files".',
    );
  if (readConfig().mcpServers?.[name])
    throw new UserError(
      'already_exists',
      `There is a plugin ${name} already. Remove it first, or choose another name.`,
    );
  // Its command may hold relative paths, which mean what they do here.
  const entry: PluginEntry = /^https?:\/\//.test(command)
    ? { url: command, headers: toPairs(flags.header, ':') }
    : { command, args, env: toPairs(flags.env, '='), cwd: process.cwd() };
  await updateConfig(({ mcpServers }) => ({ mcpServers: { ...mcpServers, [name]: entry } }));
  printNotice(`Added ${name}. Each of its calls will need your approval.`);
}

export async function removePlugin(name: string): Promise<void> {
  if (!readConfig().mcpServers?.[name])
    throw new UserError('not_found', `There is no plugin ${name} in your config. See "glossa plugins list".`);
  await updateConfig(({ mcpServers = {}, approved_tools }) => ({
    mcpServers: Object.fromEntries(Object.entries(mcpServers).filter(([other]) => other !== name)),
    approved_tools: approved_tools?.filter((tool) => !tool.startsWith(`${name}__`)),
  }));
  printNotice(`Removed ${name}.`);
}

export async function showPlugins(): Promise<void> {
  const plugins = listPlugins(process.cwd(), printNotice);
  if (plugins.length === 0)
    return printNotice('There are no plugins. Add one with "glossa plugins add NAME -- COMMAND".');
  const { openPlugin } = await import('../../agent/plugins.ts');
  const rows = plugins.map(async (plugin) => {
    const toolbox = plugin.isTrusted ? await openPlugin(plugin, printNotice) : undefined;
    await toolbox?.close();
    return [
      plugin.name,
      describeEntry(plugin.entry),
      toolbox ? toolbox.tools.map(({ name }) => name).join(', ') || 'none' : 'not trusted',
    ];
  });
  await printMarkdown(markdownTable(['plugin', 'runs', 'tools'], await Promise.all(rows)));
}

export async function trustPlugins(): Promise<void> {
  await trustProjectFile(process.cwd());
  printNotice("This folder's plugins will start from now on, until its glossa.json changes.");
}
