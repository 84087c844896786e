import type { PluginEntry } from '../../agent/plugins/entry.ts';
import { listPlugins, trustProjectFile } from '../../agent/plugins/list.ts';
import { forgetLogin } from '../../agent/plugins/saved-login.ts';
import { readConfig, updateConfig } from '../../io/config.ts';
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

const entryOf = (name: string, warn: (text: string) => void): PluginEntry | undefined =>
  listPlugins(process.cwd(), warn).find((plugin) => plugin.name === name)?.entry;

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
  const entry = /^https?:\/\//.test(command)
    ? { url: command, headers: toPairs(flags.header, ':') }
    : { command, args, env: toPairs(flags.env, '='), cwd: process.cwd() };
  if (entry.url && !URL.canParse(entry.url))
    throw new UserError('invalid_argument', `"${entry.url}" is not a web address. Check it.`);
  await updateConfig(({ mcpServers }) => ({ mcpServers: { ...mcpServers, [name]: entry } }));
  printNotice(`Added ${name}. Each of its calls will need your approval.`);
}

export async function removePlugin(name: string): Promise<void> {
  if (!Object.hasOwn(readConfig().mcpServers ?? {}, name))
    throw new UserError('not_found', `There is no plugin ${name} in your config. See "glossa plugins list".`);
  const entry = entryOf(name, () => {});
  if (entry) await forgetLogin(entry);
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
  const { openPlugin } = await import('../../agent/plugins/connect.ts');
  const rows = plugins.map(async ({ name, runs, entry, state }) => {
    const toolbox = entry && (await openPlugin(entry, printNotice));
    await toolbox?.close();
    return [name, runs, state ?? (toolbox?.tools.map((tool) => tool.name).join(', ') || 'none')];
  });
  await printMarkdown(markdownTable(['plugin', 'runs', 'tools'], await Promise.all(rows)));
}

export async function trustPlugins(): Promise<void> {
  await trustProjectFile(process.cwd());
  printNotice("This folder's plugins will start from now on, until its glossa.json changes.");
}

export async function logInToPlugin(name: string): Promise<void> {
  const entry = entryOf(name, printNotice);
  if (!entry?.url)
    throw new UserError(
      'not_found',
      `There is no plugin ${name} with a url that can be started. See "glossa plugins list".`,
    );
  const { logIn } = await import('../../agent/plugins/login.ts');
  const wasAsked = await logIn(entry, (url) =>
    printNotice(`To log in to ${name}, open this in a browser on this machine:\n${url}`),
  );
  printNotice(wasAsked ? `Logged in to ${name}.` : `${name} asked for no login.`);
}
