// The results folder. It has a subfolder for each set of files that results were made from, and a call that is
// confined to some folders reaches a result only if it could read those files itself.
import { readFileSync } from 'node:fs';
import { readFile, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Access, isPermitted, permit, realPath, resolvePath, stepsInto } from './access.ts';
import { glossaFolders } from './folders.ts';
import { sha256 } from './hash.ts';
import { writePrivateFiles } from './whole-files.ts';

export const ORIGINS_FILE = 'origins.json';

export interface Provenance {
  /** A word to name results by. */
  stem: string;
  /** The real paths of the user's files, folders and globs that it was made from. */
  origins: string[];
}

/** Undefined if there is no such record, as for a result of glossa 0.1.0. */
export function readOrigins(path: string): string[] | undefined {
  try {
    const origins: unknown = JSON.parse(readFileSync(path, 'utf8'));
    return Array.isArray(origins) && origins.length > 0 ? origins.map(String) : undefined;
  } catch {
    return undefined;
  }
}

export const isResult = (path: string): boolean =>
  Boolean(stepsInto(realPath(glossaFolders().results), realPath(path)));

const originsOfResult = (path: string): string[] | undefined =>
  isResult(path) ? readOrigins(join(dirname(realPath(path)), ORIGINS_FILE)) : undefined;

/** A result stands for the files that it was made from. */
export const originsOf = (path: string): string[] => originsOfResult(path) ?? [realPath(path)];

/** The origin of texts that came in a call: the caller's folder, or for a server that has none, that server. */
export function originOfTexts(access: Access): string {
  if (isPermitted(access, access.base)) return realPath(access.base);
  return realPath(access.allowed?.[0] ?? join(glossaFolders().results, `server-${process.ppid}`));
}

export function reachesOrigins(access: Access, origins: readonly string[] | undefined): boolean {
  if (!access.allowed) return true;
  return origins?.every((origin) => isPermitted(access, origin) || origin === originOfTexts(access)) ?? false;
}

/** As `permit`, for a table to read, which may also be one of the caller's results. */
export function permitTable(access: Access, path: string): string {
  const absolute = resolvePath(access.base, path);
  return reachesOrigins(access, originsOfResult(absolute)) ? absolute : permit(access, path);
}

export const resultHash = (content: string | Buffer, companion = ''): string =>
  sha256(sha256(content) + companion).slice(0, 8);

const slugOf = (name: string): string => [...name.replace(/[^\p{L}\p{N}_-]+/gu, '-')].slice(0, 40).join('') || 'table';

export interface NewResult {
  /** What it holds, such as "topics". */
  kind: string;
  extension: string;
  content: Buffer;
  /** A file to keep beside it, under its name and this suffix. */
  companion?: { suffix: string; content: string };
}

/** A result is named by its content, so a repeated call gives the same path. */
export async function keepResult({ stem, origins }: Provenance, result: NewResult): Promise<string> {
  const { kind, extension, content, companion } = result;
  const sorted = [...new Set(origins)].sort();
  const record = `${JSON.stringify(sorted)}\n`;
  const folder = join(glossaFolders().results, sha256(record).slice(0, 12));
  const name = `${slugOf(stem.replace(/\.[a-z-]+\.[0-9a-f]{8}(?:-\d+)?$/, ''))}.${kind}.${resultHash(content, companion?.content)}`;
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${name}${copy > 1 ? `-${copy}` : ''}${extension}`);
    const existing = await readFile(path).catch(() => undefined);
    // A result that the user has since edited is theirs.
    if (existing && !existing.equals(content)) continue;
    await writePrivateFiles([
      ...(existing ? [] : [{ path, content }]),
      ...(companion ? [{ path: path + companion.suffix, content: companion.content }] : []),
      { path: join(folder, ORIGINS_FILE), content: record },
    ]);
    // Pruning goes by when a result was last made.
    if (existing) await utimes(path, new Date(), new Date());
    return path;
  }
}
