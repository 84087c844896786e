import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { glossaFolders } from '../io/folders.ts';
import { sha256 } from '../io/hash.ts';
import { writePrivateFile } from '../io/whole-files.ts';

const CHECKSUM_LENGTH = 64;

/** The graph saved under `key`, or else a new one. Each file starts with its checksum, so a damaged one is rebuilt. */
export async function cachedGraph(key: string, build: () => Uint8Array): Promise<Uint8Array> {
  const path = join(glossaFolders().cache, 'graphs', key);
  const saved = await readFile(path).catch(() => undefined);
  if (saved && saved.toString('latin1', 0, CHECKSUM_LENGTH) === sha256(saved.subarray(CHECKSUM_LENGTH)))
    return saved.subarray(CHECKSUM_LENGTH);
  const graph = build();
  await writePrivateFile(path, Buffer.concat([Buffer.from(sha256(graph)), graph])).catch(() => {});
  return graph;
}
