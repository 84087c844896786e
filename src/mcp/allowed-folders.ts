import { statSync } from 'node:fs';
import { type Access, isTooBroad, realPath, resolvePath, stepsInto } from '../io/access.ts';
import { UserError } from '../io/errors.ts';

/** The `--allow` folders, or else the project folder, unless that is the root or the home folder. */
export function serverAccess(allow: readonly string[]): Access {
  const project = process.env.CLAUDE_PROJECT_DIR || process.cwd();
  const named = allow.map((folder) => resolvePath(process.cwd(), folder));
  const missing = named.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  if (missing) throw new UserError('invalid_argument', `--allow ${missing} is not a folder. Check the path.`);
  const allowed = named.length > 0 || isTooBroad(project) ? named : [project];
  const isInside = allowed.some((folder) => stepsInto(realPath(folder), realPath(project)));
  return {
    // Some clients start servers in "/", from where a relative path would find nothing.
    base: isInside || !isTooBroad(project) ? project : (allowed[0] ?? project),
    allowed,
    howToAllow:
      `${allowed.length > 0 ? `Those are ${allowed.join(', ')}.` : 'None is allowed yet.'} ` +
      "To allow one, add --allow FOLDER to the arguments of glossa mcp in the client's settings.",
  };
}
