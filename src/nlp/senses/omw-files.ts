// Where the Open Multilingual Wordnet's files are: in GLOSSA_DATA, else in NLTK's data folder, else at the pinned URL.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { dataFile } from '../../io/data-sets.ts';
import { UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import type { ReportProgress } from '../../io/progress.ts';

const PACKAGE = 'omw-1.4';

function nltkFolders(): string[] {
  const { NLTK_DATA = '', APPDATA, VIRTUAL_ENV, CONDA_PREFIX } = process.env;
  const system =
    process.platform === 'win32' ? [APPDATA, 'C:\\'] : ['/usr/share', '/usr/local/share', '/usr/lib', '/usr/local/lib'];
  const usual = [homedir(), VIRTUAL_ENV, CONDA_PREFIX, ...system].flatMap((parent) =>
    parent ? join(parent, 'nltk_data') : [],
  );
  return [...NLTK_DATA.split(delimiter).filter(Boolean), ...usual];
}

/** NLTK's downloader leaves this package zipped. */
async function readFromNltk(file: string): Promise<string | undefined> {
  for (const folder of nltkFolders()) {
    const unpacked = join(folder, 'corpora', PACKAGE, file);
    if (existsSync(unpacked)) return readFile(unpacked, 'utf8');
    const archive = join(folder, 'corpora', `${PACKAGE}.zip`);
    if (!existsSync(archive)) continue;
    const { unzipSync, strFromU8 } = await import('fflate');
    try {
      const [member] = Object.values(
        unzipSync(await readFile(archive), { filter: ({ name }) => name === `${PACKAGE}/${file}` }),
      );
      if (member) return strFromU8(member);
    } catch {
      throw new UserError(
        'unreadable',
        `${archive} cannot be read as a zip file. Delete it, or download it again with NLTK.`,
      );
    }
  }
  return undefined;
}

/** A file's text if it is on this machine. */
export async function readLocalOmwFile(file: string): Promise<string | undefined> {
  const readFrom = async (folder: string | undefined): Promise<string | undefined> =>
    folder && existsSync(join(folder, 'omw', file)) ? readFile(await dataFile(`omw/${file}`), 'utf8') : undefined;
  return (
    (await readFrom(process.env.GLOSSA_DATA)) ??
    (await readFromNltk(file)) ??
    readFrom(join(glossaFolders().cache, 'data'))
  );
}

export async function readOmwFile(file: string, progress?: ReportProgress, download = dataFile): Promise<string> {
  return (await readLocalOmwFile(file)) ?? readFile(await download(`omw/${file}`, progress), 'utf8');
}
