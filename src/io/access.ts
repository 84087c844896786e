import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from './errors.ts';

/** Where a call may read and write. */
export interface Access {
  /** Relative paths start here. */
  base: string;
  /** Folders and files, hidden ones inside them aside. Left out, the user typed the call and nothing is barred. */
  allowed?: string[];
  /** The next step to offer when a path is refused. */
  howToAllow?: string;
}

export function resolvePath(base: string, path: string): string {
  return resolve(base, path.replace(/^~(?=$|[\\/])/, homedir()));
}

/** The path with its links followed, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** The names that lead from a folder down to a path, or undefined if the path is not inside it. */
export function stepsInto(folder: string, path: string): string[] | undefined {
  const route = relative(folder, path);
  const steps = route.split(sep);
  return steps[0] === '..' || isAbsolute(route) ? undefined : steps;
}

/** The root, the home folder and those between hold too much to allow without being asked to. */
export function isTooBroad(folder: string): boolean {
  const real = realPath(folder);
  return dirname(real) === real || stepsInto(real, realPath(homedir())) !== undefined;
}

/** The ways down to a path from each allowed place that holds it. */
function routesTo({ base, allowed = [] }: Access, path: string): string[][] {
  const real = realPath(resolvePath(base, path));
  return allowed.map((place) => stepsInto(realPath(place), real)).filter((steps) => steps !== undefined);
}

export const isOutside = (access: Access, path: string): boolean =>
  access.allowed !== undefined && routesTo(access, path).length === 0;

export const isPermitted = (access: Access, path: string): boolean =>
  !access.allowed || routesTo(access, path).some((steps) => !steps.some((step) => step.startsWith('.')));

/** It reads the same whether or not anything is there. */
export const refusal = ({ base, howToAllow = '' }: Access, path: string): UserError =>
  new UserError('refused_path', `${path} is outside the folders that glossa may use. ${howToAllow}`, {
    value: resolvePath(base, path),
  });

/** The absolute form of a path that the call may use. */
export function permit(access: Access, path: string): string {
  if (isPermitted(access, path)) return resolvePath(access.base, path);
  if (isOutside(access, path)) throw refusal(access, path);
  throw new UserError(
    'forbidden',
    `${path} is hidden, and hidden files are not opened. Copy it to a name without a leading dot.`,
  );
}
