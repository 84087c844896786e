import { readdir, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type FileSystemAdapter, glob, isDynamicPattern } from 'tinyglobby';
import { type Access, isOutside, permit, refusal, resolvePath } from '../../io/access.ts';
import { UserError } from '../../io/errors.ts';
import { formatOf, isDataFile } from '../formats.ts';
import { LIMITS } from '../limits.ts';

export interface FoundFile {
  path: string;
  /** Relative to the folder or the fixed part of the glob, with forward slashes. */
  name: string;
  bytes: number;
}

/** A glob's leading folder, and the pattern below it. Undefined for a path with no wildcard. */
export function splitGlob(base: string, name: string): [folder: string, pattern: string] | undefined {
  const steps = name.replaceAll(sep, '/').split('/');
  const first = steps.findIndex((step) => /[*?[{]/.test(step) && isDynamicPattern(step));
  if (first < 0) return undefined;
  const leading = steps.slice(0, first).map((step) => `${step}/`);
  return [resolvePath(base, leading.join('')), steps.slice(first).join('/')];
}

/** Never opens a folder outside the allowed ones, so that not even a lack of matches tells what is there. */
async function walk(access: Access, folder: string, pattern: string): Promise<{ names: string[]; leadsOut: boolean }> {
  let leadsOut = false;
  const guarded = (
    path: string,
    options: { withFileTypes: true },
    done: (error: Error | null, entries: unknown[]) => void,
  ): void => {
    if (!isOutside(access, path)) readdir(path, options, done);
    else {
      leadsOut = true;
      done(null, []);
    }
  };
  const names = await glob(pattern, {
    cwd: folder,
    ignore: ['**/node_modules', '**/~$*'],
    expandDirectories: false,
    fs: { readdir: guarded } as FileSystemAdapter,
  });
  const readable = names.filter((name) => isDataFile(name) || (formatOf(name) === 'js' && pattern.endsWith('.js')));
  if (readable.length > LIMITS.files) {
    throw new UserError(
      'over_limit',
      `${folder} has more than the limit of ${LIMITS.files} files. Choose a folder inside it.`,
    );
  }
  return { names: readable.sort(), leadsOut };
}

function describe(access: Access, folder: string, name: string): FoundFile {
  const path = permit(access, join(folder, name));
  return { path, name, bytes: statSync(path).size };
}

/** The data files under a folder, in order of name. */
export async function findInFolder(access: Access, folder: string): Promise<{ files: FoundFile[]; notes: string[] }> {
  const { names, leadsOut } = await walk(access, folder, '**/*');
  return {
    files: names.map((name) => describe(access, folder, name)),
    notes: leadsOut ? ['Links that lead outside the folders that glossa may use were not followed.'] : [],
  };
}

/** The data files that a glob matches, in order of name. */
export async function findMatches(access: Access, name: string): Promise<FoundFile[]> {
  const path = permit(access, name);
  const [folder, pattern] = splitGlob(access.base, name) ?? [];
  if (!folder || !pattern) return [];
  // A glob that the user approved as a whole may look wherever it leads.
  const { names, leadsOut } = await walk(
    access.allowed?.includes(path) ? { base: access.base } : access,
    folder,
    pattern,
  );
  if (leadsOut) throw refusal(access, name);
  return names.map((match) => describe(access, folder, match));
}
