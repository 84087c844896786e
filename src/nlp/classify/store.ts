// Classifiers on disk, a file each, by name.
import { randomUUID } from 'node:crypto';
import { link, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Encoder } from '../../encoder/encoder.ts';
import type { Access } from '../../io/access.ts';
import { errorCode, listNames, UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import { sha256 } from '../../io/hash.ts';
import { reachesOrigins, readOrigins } from '../../io/results.ts';
import { writePrivateFile } from '../../io/whole-files.ts';
import { dot, type Matrix } from '../../ml/matrix.ts';
import { deserialize, type SavedClassifier, serialize } from './saved-format.ts';

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,59}$/u;
const PROBE = 'The parcel arrived on Tuesday, two days late.';
/** Other processors round differently; other weights fall far below this. */
const SAME_ENCODER = 0.98;

const folder = (): string => join(dirname(glossaFolders().results), 'classifiers');

export function checkName(name: string): void {
  if (NAME.test(name)) return;
  throw new UserError(
    'invalid_argument',
    `${listNames([name])} cannot name a classifier. Use up to 60 letters, digits, spaces, dots, dashes and underscores, starting with a letter or digit.`,
    { value: name },
  );
}

/** In lower case, so that names clash in the same way on every file system. */
function pathOf(name: string): string {
  checkName(name);
  return join(folder(), `${name.normalize('NFC').toLowerCase()}.json`);
}

async function readIfThere(path: string): Promise<string | undefined> {
  return readFile(path, 'utf8').catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
}

/** False if the name holds something else. Linking fails on a taken name, so two runs at once cannot both win. */
async function claim(path: string, content: string): Promise<boolean> {
  const draft = `${path}.${randomUUID()}`;
  await writePrivateFile(draft, content);
  try {
    await link(draft, path);
  } catch {
    const existing = await readIfThere(path);
    if (existing !== undefined) return existing === content;
    // Some file systems have no links.
    await writePrivateFile(path, content);
  } finally {
    await rm(draft, { force: true });
  }
  return true;
}

export async function saveAs(name: string, classifier: SavedClassifier, overwrite: boolean): Promise<string> {
  const content = serialize(classifier);
  if (overwrite) await writePrivateFile(pathOf(name), content);
  else if (!(await claim(pathOf(name), content))) {
    throw new UserError(
      'already_exists',
      `A different classifier is already saved as "${name}". Choose another name, or start glossa with --overwrite (in the library, pass the overwrite option).`,
      { argument: 'name', value: name },
    );
  }
  return name;
}

/** Saves under a name made from `words`, with a suffix if that is taken. It never replaces anything. */
export async function saveUnnamed(words: string, classifier: SavedClassifier): Promise<string> {
  const slug = (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['classifier']).join('-');
  const [name, content] = [[...slug].slice(0, 40).join(''), serialize(classifier)];
  if (await claim(pathOf(name), content)) return name;
  return saveAs(`${name}-${sha256(content).slice(0, 8)}`, classifier, false);
}

const originsPath = (name: string): string => pathOf(name).replace(/\.json$/, '.origins');

export const recordOrigins = (name: string, origins: readonly string[]): Promise<void> =>
  writePrivateFile(originsPath(name), `${JSON.stringify(origins)}\n`);

/** Those that were trained on files out of the caller's reach are left out. */
export async function savedNames(access: Access): Promise<string[]> {
  const files = await readdir(folder()).catch((): string[] => []);
  return files
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.slice(0, -'.json'.length))
    .filter((name) => NAME.test(name) && reachesOrigins(access, readOrigins(originsPath(name))))
    .sort();
}

/** The next step for a call that names no saved classifier. */
export const offerSaved = (names: readonly string[]): string =>
  names.length > 0
    ? `Set classifier to one of ${listNames(names)}, or give labels or a codebook.`
    : 'Train one with train_classifier, or give labels or a codebook.';

export async function loadClassifier(name: string, access: Access): Promise<SavedClassifier> {
  const text = await readIfThere(pathOf(name));
  if (text !== undefined) return deserialize(name, text);
  const choices = await savedNames(access);
  throw new UserError('not_found', `There is no classifier "${name}". ${offerSaved(choices)}`, {
    argument: 'classifier',
    value: name,
    choices,
  });
}

export const probeOf = (encoder: Encoder): Promise<Matrix> => encoder.embed([PROBE]);

/** The encoder as it was when it gave `probe`, or undefined if it is another. Version 0.1.0 trained with no prompts. */
export async function asTrained(encoder: Encoder, probe: Matrix): Promise<Encoder | undefined> {
  const bare: Encoder = { name: encoder.name, embed: (texts, progress) => encoder.embed(texts, progress, 'bare') };
  const likenessOf = ({ data, columns }: Matrix): number => (columns === probe.columns ? dot(data, probe.data) : 0);
  const [prompted, unprompted] = [await probeOf(encoder), await probeOf(bare)].map(likenessOf);
  if (Math.max(prompted, unprompted) < SAME_ENCODER) return undefined;
  return prompted >= unprompted ? encoder : bare;
}

export async function removeClassifier(name: string): Promise<void> {
  for (const path of [pathOf(name), originsPath(name)]) await rm(path, { force: true });
}
