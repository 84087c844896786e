// What is in the results folder, and removing what is no longer wanted.
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { glossaFolders } from '../io/folders.ts';
import { ORIGINS_FILE, readOrigins, resultHash } from '../io/results.ts';
import { SIDECAR_SUFFIX } from './formats.ts';

const RESULT_NAME = /\.[a-z-]+\.([0-9a-f]{8})(?:-\d+)?\.(?:csv|selection|html)$/;

export interface KeptResult {
  path: string;
  bytes: number;
  made: Date;
  /** Empty for a result of glossa 0.1.0. */
  origins: string[];
}

function resultsIn(folder: string): KeptResult[] {
  const origins = readOrigins(join(folder, ORIGINS_FILE)) ?? [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && RESULT_NAME.test(entry.name))
    .map(({ name }) => {
      const { size, mtime } = statSync(join(folder, name));
      return { path: join(folder, name), bytes: size, made: mtime, origins };
    });
}

/** Newest first. */
export function listResults(): KeptResult[] {
  const { results } = glossaFolders();
  if (!existsSync(results)) return [];
  const folders = readdirSync(results)
    .map((name) => join(results, name))
    .filter((folder) => existsSync(join(folder, ORIGINS_FILE)));
  return [results, ...folders].flatMap(resultsIn).sort((a, b) => b.made.getTime() - a.made.getTime());
}

/** A result's name holds a hash of what glossa wrote. */
export function isEdited({ path }: KeptResult): boolean {
  const sidecar = existsSync(path + SIDECAR_SUFFIX) ? readFileSync(path + SIDECAR_SUFFIX, 'utf8') : undefined;
  return resultHash(readFileSync(path), sidecar) !== path.match(RESULT_NAME)?.[1];
}

export function removeResult({ path }: KeptResult): void {
  for (const file of [path, path + SIDECAR_SUFFIX]) rmSync(file, { force: true });
  const folder = dirname(path);
  if (readdirSync(folder).join() !== ORIGINS_FILE) return;
  rmSync(join(folder, ORIGINS_FILE));
  rmdirSync(folder);
}
