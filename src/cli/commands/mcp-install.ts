import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { errorCode } from '../../io/errors.ts';
import { writeWhole } from '../../io/whole-files.ts';
import { serverAccess } from '../../mcp/allowed-folders.ts';
import { findClient, serverEntry, withEntry } from '../../mcp/install.ts';
import type { UserFlags } from '../../runtime/settings.ts';
import { printNotice, printText } from '../output.ts';

export interface InstallFlags extends UserFlags {
  allow?: string[];
  global?: boolean;
  print?: boolean;
}

export async function installInClient(name: string, flags: InstallFlags): Promise<void> {
  const client = findClient(name);
  const path = client.projectFile && !flags.global ? resolve(client.projectFile) : client.userFile();
  // An entry for every project names no folder, and so allows whichever project is open.
  const followsProject = flags.global && !client.lacksProjects && !flags.allow;
  const allowed = followsProject ? [] : (serverAccess(flags.allow ?? []).allowed ?? []);
  const entry = serverEntry([
    ...allowed.flatMap((folder) => ['--allow', folder]),
    ...(flags.model ? ['--model', flags.model] : []),
    ...(flags.encoder ? ['--encoder', flags.encoder] : []),
    ...(flags.overwrite ? ['--overwrite'] : []),
  ]);
  if (flags.print) {
    printNotice(`For ${path}:`);
    return printText(withEntry('', path, client, entry).trimEnd());
  }
  const existing = await readFile(path, 'utf8').catch((error: unknown) =>
    errorCode(error) === 'ENOENT' ? '' : Promise.reject(error),
  );
  const edited = withEntry(existing, path, client, entry);
  await writeWhole(path, edited);
  const reach =
    allowed.length > 0
      ? `Its tools may use ${allowed.join(', ')}.`
      : followsProject
        ? 'Its tools may use whichever project is open.'
        : 'It names no folder: add one with --allow FOLDER if tools cannot read your files.';
  printNotice(`Added glossa to ${path}. ${reach} Restart the client to load it.`);
}
