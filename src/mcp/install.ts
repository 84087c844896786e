// Adds glossa to a client's settings file, and leaves the rest of that file as it was.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify, type ParseError, parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml, stringify as stringifyToml } from 'smol-toml';
import { listNames, UserError } from '../io/errors.ts';
import { packageFile } from '../io/folders.ts';

/** Clients pass a server few of the user's variables. These are no secrets, so those that are set are written down. */
const PASSED_ON = ['GLOSSA_HOME', 'GLOSSA_DATA', 'HF_HOME', 'HF_HUB_CACHE', 'NODE_EXTRA_CA_CERTS'];

export interface ClientSpec {
  /** Its file in a project, if it has one, and its file for all of a user's projects. */
  projectFile?: string;
  userFile(): string;
  /** It has no project for a server to start in. */
  lacksProjects?: boolean;
  key: string;
  extra?: object;
}

function applicationData(...parts: string[]): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', ...parts);
  const base = process.platform === 'win32' ? process.env.APPDATA : process.env.XDG_CONFIG_HOME;
  return join(base || join(homedir(), '.config'), ...parts);
}

/** On Windows, a packaged app sees a copy of the application data, and never the real folder. */
function claudeDesktopFolder(): string {
  const packages = join(process.env.LOCALAPPDATA ?? '', 'Packages');
  const isThere = process.platform === 'win32' && existsSync(packages);
  const packaged = isThere ? readdirSync(packages).find((name) => name.startsWith('Claude_')) : undefined;
  return packaged ? join(packages, packaged, 'LocalCache', 'Roaming', 'Claude') : applicationData('Claude');
}

const CLIENTS: Record<string, ClientSpec> = {
  'claude-code': {
    projectFile: '.mcp.json',
    userFile: () => join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json'),
    key: 'mcpServers',
  },
  'claude-desktop': {
    userFile: () => join(claudeDesktopFolder(), 'claude_desktop_config.json'),
    lacksProjects: true,
    key: 'mcpServers',
  },
  cursor: {
    projectFile: '.cursor/mcp.json',
    userFile: () => join(homedir(), '.cursor', 'mcp.json'),
    key: 'mcpServers',
  },
  vscode: {
    projectFile: '.vscode/mcp.json',
    userFile: () => applicationData('Code', 'User', 'mcp.json'),
    key: 'servers',
    extra: { type: 'stdio' },
  },
  gemini: {
    projectFile: '.gemini/settings.json',
    userFile: () => join(homedir(), '.gemini', 'settings.json'),
    key: 'mcpServers',
  },
  codex: {
    userFile: () => join(process.env.CODEX_HOME || join(homedir(), '.codex'), 'config.toml'),
    key: 'mcp_servers',
  },
};

export function findClient(name: string): ClientSpec {
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z]|cli$/g, '');
  const known = Object.keys(CLIENTS).find((each) => plain(each) === plain(name));
  if (!known)
    throw new UserError(
      'invalid_argument',
      `There is no client "${name}". Choose from ${listNames(Object.keys(CLIENTS))}.`,
    );
  return CLIENTS[known];
}

export interface ServerEntry {
  command: string;
  args: string[];
  env: Record<string, unknown>;
}

/** Every path is absolute: clients start servers from anywhere, with a short PATH. */
export function serverEntry(flags: readonly string[]): ServerEntry {
  const env = Object.fromEntries(
    PASSED_ON.flatMap((name) => (process.env[name] ? [[name, resolve(process.env[name])]] : [])),
  );
  return { command: process.execPath, args: [packageFile('bin', 'glossa.js'), 'mcp', ...flags], env };
}

type Settings = Record<string, Record<string, Partial<ServerEntry>> | undefined>;

/** What the user added to an earlier entry, such as a key or a timeout, is kept. */
function merged(settings: Settings | undefined, { key, extra }: ClientSpec, entry: ServerEntry): object {
  const earlier = settings?.[key]?.glossa;
  return { ...earlier, ...extra, ...entry, env: { ...earlier?.env, ...entry.env } };
}

function editJson(text: string, client: ClientSpec, entry: ServerEntry): string {
  const errors: ParseError[] = [];
  const settings: Settings | undefined = parseJsonc(text, errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  if (errors.length > 0) throw new Error('it is not valid JSON');
  const indent = text.match(/^[ \t]+(?=")/m)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  return applyEdits(text, modify(text, [client.key, 'glossa'], merged(settings, client, entry), { formattingOptions }));
}

function editToml(text: string, client: ClientSpec, entry: ServerEntry): string {
  const settings = parseToml(text) as Settings;
  const own = { glossa: merged(settings, client, entry) };
  // A table runs to its last setting. Comments after that belong to whatever comes next.
  const others = text.replace(
    /^\[mcp_servers\."?glossa"?(?:\..*)?\].*(?:(?:\n[ \t\r]*(?:#.*)?)*\n(?![[#\r\n]).+)*\n?/gm,
    '',
  );
  const edited = `${others.trimEnd()}\n\n${stringifyToml({ [client.key]: own })}`.trimStart();
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  if (
    !isDeepStrictEqual(
      plain(parseToml(edited)),
      plain({ ...settings, [client.key]: { ...settings[client.key], ...own } }),
    )
  ) {
    throw new Error('its layout cannot be edited safely');
  }
  return edited;
}

export function withEntry(text: string, path: string, client: ClientSpec, entry: ServerEntry): string {
  try {
    const [mark] = text.match(/^\ufeff?/) ?? [''];
    const edited = (path.endsWith('.toml') ? editToml : editJson)(text.slice(mark.length), client, entry);
    return mark + (edited.endsWith('\n') ? edited : `${edited}\n`);
  } catch (error) {
    const cause = error instanceof Error ? error.message.split('\n')[0] : error;
    throw new UserError(
      'unreadable',
      `${path} was left alone: ${cause}. Mend it, or add the entry by hand from --print.`,
    );
  }
}
