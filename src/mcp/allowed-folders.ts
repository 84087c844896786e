import { statSync } from 'node:fs';
import { type Access, isTooBroad, realPath, resolvePath, stepsInto } from '../io/access.ts';
import { UserError } from '../io/errors.ts';

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
const isInside = (folders: readonly string[], path: string): boolean =>
  folders.some((folder) => stepsInto(realPath(folder), realPath(path)));

/** Cursor lists its open folders in this variable. */
export const foldersInEnvironment = (): string[] => process.env.WORKSPACE_FOLDER_PATHS?.split(',') ?? [];

/** The `--allow` folders, or else the project folder and the editor's `open` ones, but never the root or the home folder. */
export function serverAccess(allow: readonly string[], open: readonly string[] = []): Access {
  const start = process.env.CLAUDE_PROJECT_DIR || process.cwd();
  const named = allow.map((folder) => resolvePath(process.cwd(), folder));
  const missing = named.find((folder) => !isFolder(folder));
  if (missing) throw new UserError('invalid_argument', `--allow ${missing} is not a folder. Check the path.`);
  const projects = named.length > 0 ? [] : open.filter((folder) => isFolder(folder) && !isTooBroad(folder));
  const allowed = named.length > 0 ? named : [...new Set([...projects, ...(isTooBroad(start) ? [] : [start])])];
  // Some clients start servers in "/" or in their own folder, from where a relative path would find nothing.
  const isAstray = projects.length > 0 ? !isInside(projects, start) : isTooBroad(start) && !isInside(allowed, start);
  return {
    base: isAstray ? (allowed[0] ?? start) : start,
    allowed,
    howToAllow:
      `${allowed.length > 0 ? `Those are ${allowed.join(', ')}.` : 'None is allowed yet.'} ` +
      "To allow one, add --allow FOLDER to the arguments of glossa mcp in the client's settings.",
  };
}
