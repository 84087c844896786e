// Fetches a local model and its runtime. Only the user's own command or consent leads here.
import { rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HubRefusal, HubRepository } from '../../io/hub.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { LocalModel } from '../model-choice.ts';
import { CHECKPOINT, type PinnedModel, PUBLISHED, PUBLISHED_FILE } from './catalog.ts';
import { convertToGguf } from './gguf/convert.ts';
import { installRuntime } from './install-runtime.ts';
import { convertedPath, findWeights, localFolder, missingFile } from './locate.ts';
import { inWorkFolder, removeFolder } from './work-folder.ts';

const checkpointFolder = (): string => join(localFolder(), 'checkpoint');

async function fetchFile(hub: HubRepository, repository: string, name: string): Promise<string> {
  const path = await hub.file(name);
  if (!path) throw new HubRefusal('not_found', `${repository} has no file ${name}. Check the name.`);
  return path;
}

/** Writes a checkpoint on the hub as a GGUF file. Its download is kept only until then, so that it can be resumed. */
export async function convertFromHub(
  { repository, commit, hashes }: PinnedModel,
  path: string,
  progress: ReportProgress,
  signal?: AbortSignal,
): Promise<void> {
  const cache = checkpointFolder();
  const hub = new HubRepository(repository, commit, progress, { cache, hashes, signal });
  const files: string[] = [];
  for (const name of Object.keys(hashes)) files.push(await fetchFile(hub, repository, name));
  await inWorkFolder(async (folder) => {
    const draft = join(folder, 'model.gguf');
    const onProgress = (fraction: number): void => progress({ stage: `Converting ${repository}`, fraction });
    await convertToGguf(dirname(files[0]), draft, { onProgress, signal });
    await rename(draft, path);
  });
  await removeFolder(cache);
}

async function pullDefault(progress: ReportProgress, signal?: AbortSignal): Promise<void> {
  const { repository, commit, hashes } = PUBLISHED;
  try {
    await fetchFile(new HubRepository(repository, commit, progress, { hashes, signal }), repository, PUBLISHED_FILE);
    await removeFolder(checkpointFolder());
  } catch (error) {
    if (!(error instanceof HubRefusal)) throw error;
    await convertFromHub(CHECKPOINT, convertedPath(), progress, signal);
  }
}

export async function pullLocalModel(model: LocalModel, progress: ReportProgress, signal?: AbortSignal): Promise<void> {
  const { source } = model;
  const weights = await findWeights(model);
  if (source.kind === 'file' && !weights) throw missingFile(source.path);
  await installRuntime(progress, signal);
  // A file in the hub's cache is checked against its hash, and fetched again if it is damaged.
  if (source.kind === 'hub')
    await fetchFile(
      new HubRepository(source.repository, undefined, progress, { signal }),
      source.repository,
      source.file,
    );
  if (source.kind === 'default' && weights !== convertedPath()) await pullDefault(progress, signal);
}
