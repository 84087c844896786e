// One entry of `mcpServers`, in the forms that Claude, Cursor, VS Code and Gemini CLI write.
import { homedir } from 'node:os';
import { z } from 'zod';

const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const words = z.record(z.string(), word);

const written = z.object({
  type: z.string().optional(),
  command: z.string().optional(),
  args: z.array(word).optional(),
  env: words.optional(),
  cwd: z.string().optional(),
  url: z.string().optional(),
  httpUrl: z.string().optional(),
  serverUrl: z.string().optional(),
  headers: words.optional(),
  /** For a server that does not register clients by itself. */
  oauth: z
    .object({ clientId: z.string(), clientSecret: z.string(), scopes: z.array(z.string()), callbackPort: z.int() })
    .partial()
    .optional(),
  /** In milliseconds, for starting and for each call. */
  timeout: z.number().positive().optional(),
});

export type PluginEntry = Omit<z.output<typeof written>, 'httpUrl' | 'serverUrl'>;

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
  const variables: NodeJS.ProcessEnv = { ...process.env, workspaceFolder: folder, userHome: homedir() };
  return text.replace(REFERENCE, (reference, name: string, rest?: string) => {
    const value = rest?.startsWith('-') ? variables[name] || rest.slice(1) : variables[name];
    if (name === 'input') throw new Error(`glossa does not ask for ${reference}: name an environment variable instead`);
    if (value === undefined) throw new Error(`the variable ${name} is not set`);
    return value;
  });
}

/** With its variables filled in. Throws what is wrong with it. */
export function readEntry(entry: unknown, folder: string): PluginEntry {
  const { data, error } = written.safeParse(entry);
  if (!data) throw new Error([error.issues[0].path.join('.'), error.issues[0].message].filter(Boolean).join(': '));
  const fill = (text?: string): string | undefined => text && expand(text, folder);
  const fillValues = (values: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        name,
        expand(
          value.replace(BARE_REFERENCE, (bare, variable: string) =>
            variable in process.env ? `\${${variable}}` : bare,
          ),
          folder,
        ),
      ]),
    );
  const { httpUrl, serverUrl, oauth, ...rest } = data;
  const url = fill(httpUrl ?? data.url ?? serverUrl);
  if (Boolean(url) === Boolean(data.command)) throw new Error('give either a command or a url');
  if (url && !(/^https?:\/\//.test(url) && URL.canParse(url))) throw new Error('its url is not a web address');
  return {
    ...rest,
    url,
    type: httpUrl ? 'http' : data.type,
    command: fill(data.command),
    args: data.args?.map((argument) => expand(argument, folder)),
    cwd: fill(data.cwd),
    env: fillValues(data.env),
    headers: fillValues(data.headers),
    oauth: oauth && { ...oauth, clientId: fill(oauth.clientId), clientSecret: fill(oauth.clientSecret) },
  };
}
