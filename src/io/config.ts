// The user's config file. People edit it by hand too, so what glossa does not know in it is kept.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { describeError, errorCode, UserError } from './errors.ts';
import { glossaFolders } from './folders.ts';
import { writePrivateFile } from './whole-files.ts';

const strings = z.record(z.string(), z.string());

const configSchema = z.looseObject({
  version: z.literal(1, 'this file is for a newer glossa').default(1),
  model: z.string().optional(),
  encoder: z.string().optional(),
  context_tokens: z.int().min(1024).optional(),
  /** Each is checked when it is used, so that a bad one stops only itself. */
  mcpServers: z.record(z.string(), z.unknown()).optional(),
  approved_tools: z.array(z.string()).optional(),
  approved_paths: z.array(z.string()).optional(),
  /** The SHA-256 that each trusted project file had when it was trusted. */
  trusted_files: strings.optional(),
});

export type Config = z.output<typeof configSchema>;

export const configPath = (): string => join(glossaFolders().config, 'config.json');

export function parseConfig(text: string, path: string): Config {
  try {
    return configSchema.parse(JSON.parse(text.replace(/^\ufeff/, '').trim() || '{}'));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue ? `${issue.path.join('.')}: ${issue.message}` : describeError(error);
    throw new UserError('unreadable', `${path} is not a valid config file (${cause}). Mend it, or move it away.`);
  }
}

export function readConfig(): Config {
  try {
    return parseConfig(readFileSync(configPath(), 'utf8'), configPath());
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return { version: 1 };
    throw error;
  }
}

export async function updateConfig(change: (config: Config) => Partial<Config>): Promise<void> {
  const config = readConfig();
  const text = `${JSON.stringify({ ...config, ...change(config) }, null, 2)}\n`;
  parseConfig(text, 'The new settings');
  await writePrivateFile(configPath(), text);
}
