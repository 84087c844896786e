import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isRunning } from '../../io/blobs.ts';
import { MOVE_HOME, makeFolder, writeFailure } from '../../io/whole-files.ts';
import { localFolder } from './locate.ts';

export const removeFolder = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** Lends a folder to build something in, before it is renamed into place. Those of killed processes are cleared. */
export async function inWorkFolder(work: (folder: string) => Promise<void>): Promise<void> {
  try {
    makeFolder(localFolder(), 0o700);
    for (const name of await readdir(localFolder())) {
      const owner = name.match(/^draft-(\d+)-/)?.[1];
      if (owner && !isRunning(Number(owner))) await removeFolder(join(localFolder(), name));
    }
    const folder = await mkdtemp(join(localFolder(), `draft-${process.pid}-`));
    await work(folder).finally(() => removeFolder(folder).catch(() => {}));
  } catch (error) {
    throw writeFailure(localFolder(), error, MOVE_HOME);
  }
}
