// Every file that glossa writes appears whole or not at all: a draft is written and flushed, then renamed into place.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { chmod, chown, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { realPath } from './access.ts';
import { diskFault, errorCode, UserError } from './errors.ts';

export interface NewFile {
  path: string;
  content: string | Uint8Array;
  /** Default: that of the file it replaces, or else the user's usual one. */
  mode?: number;
}

const PRIVATE = { file: 0o600, folder: 0o700 };

/** Node's own recursive mkdir reports a read-only file system as a missing folder. */
export function makeFolder(path: string, mode?: number): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path), mode);
  try {
    mkdirSync(path, { mode });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

async function writeDraft(draft: string, { path, content, mode }: NewFile): Promise<void> {
  makeFolder(dirname(path), mode === PRIVATE.file ? PRIVATE.folder : undefined);
  const replaced = await stat(path).catch(() => undefined);
  const wanted = mode ?? replaced?.mode;
  await writeFile(draft, content, { flag: 'wx', mode: wanted, flush: true });
  if (!replaced || wanted === undefined) return;
  // Only root may give a file away, and some file systems have no owners or modes.
  await chown(draft, replaced.uid, replaced.gid).catch(() => {});
  await chmod(draft, wanted).catch(() => {});
}

/** Replaces none of the files until all are on disk. A link under one of their names is replaced, not followed. */
export async function writeTogether(files: readonly NewFile[], elsewhere = 'choose another place'): Promise<void> {
  const drafts = files.map(({ path }) => join(dirname(path), `.glossa-${randomUUID()}.draft`));
  try {
    for (const [index, file] of files.entries()) await writeDraft(drafts[index], file);
    for (const [index, { path }] of files.entries()) await rename(drafts[index], path);
  } catch (error) {
    await Promise.all(drafts.map((draft) => rm(draft, { force: true }).catch(() => {})));
    throw writeFailure(files[0].path, error, elsewhere);
  }
}

/** `elsewhere` says how to have the file written in another place. */
export function writeFailure(path: string, error: unknown, elsewhere: string): unknown {
  const fault = diskFault(error);
  return fault
    ? new UserError('write_failed', `${path} was not written: ${fault.cause}. ${fault.remedy}, or ${elsewhere}.`)
    : error;
}

/** Writes through a link, as an editor would. */
export function writeWhole(path: string, content: NewFile['content'], mode?: number): Promise<void> {
  return writeTogether([{ path: realPath(path), content, mode }]);
}

export const MOVE_HOME = 'set GLOSSA_HOME to a folder that can be written to';

/** For what glossa keeps in its own folders, which only their owner may read. */
export function writePrivateFiles(files: readonly NewFile[]): Promise<void> {
  return writeTogether(
    files.map(({ path, content }) => ({ path: realPath(path), content, mode: PRIVATE.file })),
    MOVE_HOME,
  );
}

export const writePrivateFile = (path: string, content: NewFile['content']): Promise<void> =>
  writePrivateFiles([{ path, content }]);
