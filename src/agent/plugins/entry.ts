// One entry of `mcpServers`, in the forms that Claude, Cursor, VS Code and Gemini CLI write.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { z } from 'zod';

const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const words = z.record(z.string(), word.nullable());
const names = z.union([z.array(z.string()), z.string().transform((text) => text.split(/\s+/))]);

const written = z.object({
  type: z.string().optional(),
  command: z.string().optional(),
  args: z.array(word).optional(),
  env: words.optional(),
  envFile: z.string().optional(),
  cwd: z.string().optional(),
  url: z.string().optional(),
  httpUrl: z.string().optional(),
  serverUrl: z.string().optional(),
  headers: words.optional(),
  /** For a server that does not register clients by itself. */
  oauth: z
    .object({
      clientId: z.string(),
      clientSecret: z.string(),
      scopes: names,
      callbackPort: z.int(),
      redirectUri: z.string(),
    })
    .partial()
    .optional(),
  /** The same, as Cursor writes it. */
  auth: z.object({ CLIENT_ID: z.string(), CLIENT_SECRET: z.string(), scopes: names }).partial().optional(),
  includeTools: names.optional(),
  excludeTools: names.optional(),
  disabledTools: names.optional(),
  /** In milliseconds, for starting and for each call. */
  timeout: z.number().positive().optional(),
});

type Written = z.output<typeof written>;

export interface PluginEntry
  extends Pick<
    Written,
    'type' | 'command' | 'args' | 'cwd' | 'url' | 'oauth' | 'includeTools' | 'excludeTools' | 'timeout'
  > {
  name: string;
  env: Record<string, string>;
  headers: Record<string, string>;
}

const REFERENCE = /\$\{(?:env:)?([^}:]+)(?::([^}]*))?\}/g;
/** Gemini CLI's short form. Elsewhere than in `env` and `headers` it is mostly a shell's own. */
const BARE_REFERENCE = /\$([A-Z_][A-Z0-9_]*)\b/g;

export const isDisabled = (entry: unknown): boolean =>
  z.union([z.object({ disabled: z.literal(true) }), z.object({ enabled: z.literal(false) })]).safeParse(entry).success;

/** As it is written, so that no secret is shown. */
export function describeEntry(entry: unknown): string {
  const { command, args = [], url, httpUrl, serverUrl } = written.safeParse(entry).data ?? {};
  return (httpUrl ?? url ?? serverUrl)?.replace(/(?<=\/\/)[^/]*@|[?#].*/g, '') ?? [command, ...args].join(' ');
}

function expand(text: string, folder: string): string {
  const variables: NodeJS.ProcessEnv = {
    CLAUDE_PROJECT_DIR: folder,
    ...process.env,
    workspaceFolder: folder,
    workspaceFolderBasename: basename(folder),
    userHome: homedir(),
  };
  return text.replace(REFERENCE, (reference, name: string, rest?: string) => {
    const value = rest?.startsWith('-') ? variables[name] || rest.slice(1) : variables[name];
    if (name === 'input') throw new Error(`glossa does not ask for ${reference}: name an environment variable instead`);
    if (value === undefined) throw new Error(`the variable ${name} is not set`);
    return value;
  });
}

function expandValues(values: Written['env'], folder: string): Record<string, string> {
  const braced = (value: string): string =>
    value.replace(BARE_REFERENCE, (bare, variable: string) => (variable in process.env ? `\${${variable}}` : bare));
  return Object.fromEntries(
    Object.entries(values ?? {}).flatMap(([name, value]) =>
      value === null ? [] : [[name, expand(braced(value), folder)]],
    ),
  );
}

/** With its variables filled in. Throws what is wrong with it. */
export function readEntry(name: string, entry: unknown, folder: string): PluginEntry {
  const { data, error } = written.safeParse(entry);
  if (!data) throw new Error([error.issues[0].path.join('.'), error.issues[0].message].filter(Boolean).join(': '));
  const fill = (text?: string): string | undefined => text && expand(text, folder);
  const { oauth, auth, includeTools, excludeTools = [], disabledTools = [], timeout } = data;
  const [url, cwd, envFile] = [data.httpUrl ?? data.url ?? data.serverUrl, data.cwd, data.envFile].map(fill);
  if (Boolean(url) === Boolean(data.command)) throw new Error('give either a command or a url');
  if (url && !(/^https?:\/\//.test(url) && URL.canParse(url))) throw new Error('its url is not a web address');
  const missing = [cwd, envFile].find((path) => path && !existsSync(resolve(folder, path)));
  if (missing) throw new Error(`${missing} is not there`);
  return {
    name,
    url,
    type: data.httpUrl ? 'http' : data.type,
    command: fill(data.command),
    args: data.args?.map((argument) => expand(argument, folder)),
    cwd: cwd && resolve(folder, cwd),
    env: {
      ...(envFile && (parseEnv(readFileSync(resolve(folder, envFile), 'utf8')) as Record<string, string>)),
      ...expandValues(data.env, folder),
    },
    headers: expandValues(data.headers, folder),
    oauth: {
      ...oauth,
      clientId: fill(oauth?.clientId ?? auth?.CLIENT_ID),
      clientSecret: fill(oauth?.clientSecret ?? auth?.CLIENT_SECRET),
      scopes: oauth?.scopes ?? auth?.scopes,
    },
    includeTools,
    excludeTools: [...excludeTools, ...disabledTools],
    timeout,
  };
}
