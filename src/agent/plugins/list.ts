// Which plugins the user has set up: in their config, and in the working folder's glossa.json once it is trusted.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, parseConfig, readConfig, updateConfig } from '../../io/config.ts';
import { describeError, UserError } from '../../io/errors.ts';
import { sha256 } from '../../io/hash.ts';
import { describeEntry, isDisabled, type PluginEntry, readEntry } from './entry.ts';

const PROJECT_FILE = 'glossa.json';

export interface Plugin {
  name: string;
  /** Its command or its address. */
  runs: string;
  /** Only for one that is to be started. */
  entry?: PluginEntry;
  /** Why it is not. A project's plugin is not trusted while its file is new or has changed. */
  state?: 'disabled' | 'not trusted' | 'not valid';
}

/** VS Code's files have them under `servers`. */
const entriesIn = ({ servers, mcpServers }: Config): Record<string, unknown> => ({
  ...(typeof servers === 'object' && servers),
  ...mcpServers,
});

function readProjectFile(folder: string): { path: string; hash: string; entries: [string, unknown][] } | undefined {
  const path = join(folder, PROJECT_FILE);
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, 'utf8');
  // Only its plugins are read: a folder cannot choose the model, or approve anything.
  return { path, hash: sha256(text), entries: Object.entries(entriesIn(parseConfig(text, path))) };
}

export function listPlugins(folder: string, warn: (text: string) => void): Plugin[] {
  const config = readConfig();
  const [mcpServers, trusted_files] = [entriesIn(config), config.trusted_files ?? {}];
  function pluginOf(name: string, written: unknown, isTrusted: boolean): Plugin {
    const plugin = { name, runs: describeEntry(written) };
    if (isDisabled(written)) return { ...plugin, state: 'disabled' };
    if (!isTrusted) return { ...plugin, state: 'not trusted' };
    try {
      return { ...plugin, entry: readEntry(name, written, folder) };
    } catch (error) {
      warn(`The plugin ${name} was not started: ${describeError(error)}. Mend its entry under mcpServers.`);
      return { ...plugin, state: 'not valid' };
    }
  }
  const own = Object.entries(mcpServers).map(([name, written]) => pluginOf(name, written, true));
  try {
    const project = readProjectFile(folder);
    if (!project) return own;
    const isTrusted = trusted_files[project.path] === project.hash;
    const added = project.entries.filter(([name]) => !Object.hasOwn(mcpServers, name));
    if (!isTrusted && added.length > 0) {
      warn(
        `${PROJECT_FILE} in this folder names plugins, which were not started. Read it, then run "glossa plugins trust".`,
      );
    }
    return [...own, ...added.map(([name, written]) => pluginOf(name, written, isTrusted))];
  } catch (error) {
    warn(describeError(error));
    return own;
  }
}

export async function trustProjectFile(folder: string): Promise<void> {
  const project = readProjectFile(folder);
  if (!project)
    throw new UserError('not_found', `There is no ${PROJECT_FILE} in this folder. Run this where that file is.`);
  await updateConfig(({ trusted_files }) => ({ trusted_files: { ...trusted_files, [project.path]: project.hash } }));
}
