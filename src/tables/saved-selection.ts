// Looking at rows does not copy them. A selection is saved as the call that made it, and is made again when read.
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { UserError } from '../io/errors.ts';
import { sha256, sha256OfFile } from '../io/hash.ts';
import { keepResult, type Provenance } from '../io/results.ts';

export const SELECTION_EXTENSION = '.selection';
const VERSION = 1;

const callSchema = z.object({
  path: z.string(),
  sheet: z.string().optional(),
  encoding: z.string().optional(),
  date_order: z.enum(['dmy', 'mdy']).optional(),
  decimal_mark: z.enum(['.', ',']).optional(),
  column: z.array(z.string()).optional(),
  where: z.array(z.string()).optional(),
  sort: z.array(z.string()).optional(),
});

const savedSchema = callSchema.extend({
  version: z.literal(VERSION),
  /** Where a relative `path` starts. */
  folder: z.string(),
  /** Of the files that were read. */
  checksum: z.string(),
});

export type SelectingCall = z.output<typeof callSchema>;

export async function checksumOf(files: readonly string[]): Promise<string> {
  const hashes: string[] = [];
  for (const file of files) hashes.push(await sha256OfFile(file));
  return sha256(hashes.join());
}

export async function saveSelection(
  call: SelectingCall,
  folder: string,
  source: Provenance & { files: string[] },
): Promise<string> {
  const saved = { version: VERSION, folder, ...callSchema.parse(call), checksum: await checksumOf(source.files) };
  const content = Buffer.from(`${JSON.stringify(saved, null, 2)}\n`);
  return keepResult(source, { kind: 'rows', extension: SELECTION_EXTENSION, content });
}

export async function loadSelection(path: string, name: string): Promise<z.output<typeof savedSchema>> {
  const content = await readFile(path, 'utf8');
  try {
    return savedSchema.parse(JSON.parse(content));
  } catch {
    throw new UserError(
      'unreadable',
      `${name} is damaged, or was saved by a newer glossa. Select the rows again with read_rows.`,
    );
  }
}
