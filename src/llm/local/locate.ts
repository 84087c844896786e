// Where the local model and its runtime are kept, and whether they are there. Nothing here downloads.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import { HubRepository } from '../../io/hub.ts';
import { ignoreProgress } from '../../io/progress.ts';
import type { LocalModel } from '../model-choice.ts';
import { CONVERTED_FILE, DEFAULT_MODEL_NAME, DEFAULT_MODEL_SIZE, PUBLISHED, PUBLISHED_FILE } from './catalog.ts';

/** data/llama-runtime.json locks this version. */
export const RUNTIME_VERSION = '3.21.1';

export const localFolder = (): string => join(glossaFolders().cache, 'local');

export const runtimeFolder = (): string =>
  join(localFolder(), `node-llama-cpp-${RUNTIME_VERSION}-${process.platform}-${process.arch}`);

export const convertedPath = (): string => join(localFolder(), CONVERTED_FILE);

export const hasRuntime = (): boolean => existsSync(join(runtimeFolder(), 'node_modules', 'node-llama-cpp'));

const ifPresent = (path: string): string | undefined => (existsSync(path) ? path : undefined);

export async function findWeights({ source }: LocalModel): Promise<string | undefined> {
  if (source.kind === 'file') return ifPresent(source.path);
  if (source.kind === 'hub')
    return new HubRepository(source.repository, undefined, ignoreProgress).present(source.file);
  const published = new HubRepository(PUBLISHED.repository, PUBLISHED.commit, ignoreProgress);
  return ifPresent(convertedPath()) ?? published.present(PUBLISHED_FILE);
}

export const isPulled = async (model: LocalModel): Promise<boolean> =>
  hasRuntime() && (await findWeights(model)) !== undefined;

export const missingFile = (path: string): UserError =>
  new UserError('model_unavailable', `There is no model file ${path}. Check the path, or use --model local.`);

/** The model's file, or an error that says how to get what is missing. */
export async function requireWeights(model: LocalModel): Promise<string> {
  const weights = await findWeights(model);
  if (weights && hasRuntime()) return weights;
  const { source, id } = model;
  if (!weights && source.kind === 'file') throw missingFile(source.path);
  const name = source.kind === 'default' ? `The local model (${DEFAULT_MODEL_NAME}, ${DEFAULT_MODEL_SIZE})` : id;
  const cause = weights ? "The local model's runtime is not installed" : `${name} is not downloaded`;
  throw new UserError('model_unavailable', `${cause}. Run "glossa models pull ${id}", or use --model builtin.`);
}
