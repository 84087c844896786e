// Files of the hub cache, each named by its hash: downloading them, and checking that they are still whole.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { diskFault, errorCode } from './errors.ts';
import { glossaFolders } from './folders.ts';
import { sha256 } from './hash.ts';
import { proxiedFetch } from './http.ts';
import { makeFolder, writePrivateFile } from './whole-files.ts';

export const BLOB_HASH = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
const ATTEMPTS = 3;
const LARGE_BYTES = 1e7;

export interface BlobRequest {
  url: URL;
  size: number;
  headers: Record<string, string>;
  onProgress(fraction: number): void;
  signal?: AbortSignal;
}

/** Large files are named by their SHA-256, small ones by their git object id. */
async function hasHash(path: string, hash: string, signal?: AbortSignal): Promise<boolean> {
  const digest =
    hash.length === 64 ? createHash('sha256') : createHash('sha1').update(`blob ${(await stat(path)).size}\0`);
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 22, signal })) digest.update(chunk);
  return digest.digest('hex') === hash;
}

/** A large file is read again only when it has changed since it last passed. */
export async function isIntact(blob: string): Promise<boolean> {
  const { size, ctimeMs } = await stat(blob);
  const mark = join(glossaFolders().cache, 'checked', sha256(`${blob} ${size} ${ctimeMs}`));
  if (existsSync(mark)) return true;
  if (!(await hasHash(blob, basename(blob)))) return false;
  if (size > LARGE_BYTES) await writePrivateFile(mark, '').catch(() => {});
  return true;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Takes over a download that failed or whose process died. Renaming is atomic, so only one process can. */
async function claimLeftover(blob: string, partial: string): Promise<void> {
  for (const name of await readdir(dirname(blob))) {
    const [, hash, owner] = name.match(/^(\w+)\.(\d+)\.[\w-]+\.partial$/) ?? [];
    if (hash !== basename(blob) || (owner !== '0' && isRunning(Number(owner)))) continue;
    if (
      await rename(join(dirname(blob), name), partial).then(
        () => true,
        () => false,
      )
    )
      return;
  }
}

async function continueDownload(
  partial: string,
  { url, size, headers, onProgress, signal }: BlobRequest,
): Promise<void> {
  const held = await stat(partial).then(
    (stats) => stats.size,
    () => 0,
  );
  if (held > 0 && held >= size) return;
  const response = await proxiedFetch(url, {
    headers: { ...headers, ...(held > 0 && { range: `bytes=${held}-` }) },
    signal,
  });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  let received = response.status === 206 ? held : 0;
  const file = createWriteStream(partial, { flags: received > 0 ? 'a' : 'w' });
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      received += chunk.length;
      onProgress(received / size);
      yield chunk;
    }
  }
  await pipeline(response.body, counted, file);
}

/** Another program may have written, or a person edited, what is there. So it is moved aside, never deleted. */
async function putInPlace(partial: string, blob: string): Promise<void> {
  if (existsSync(blob) && !(await isIntact(blob))) await rename(blob, `${blob}.${randomUUID()}.damaged`);
  await rename(partial, blob);
}

/** Each process writes a file of its own, and the blob appears only once it is whole and has its hash. */
export async function downloadBlob(blob: string, request: BlobRequest): Promise<void> {
  const nameFor = (owner: number): string => `${blob}.${owner}.${randomUUID()}.partial`;
  const partial = nameFor(process.pid);
  makeFolder(dirname(blob));
  await claimLeftover(blob, partial);
  for (let attempt = 1; ; attempt++) {
    try {
      await continueDownload(partial, request);
      if (await hasHash(partial, basename(blob), request.signal)) return await putInPlace(partial, blob);
      await rm(partial);
      throw new Error('it arrived damaged');
    } catch (error) {
      if (attempt < ATTEMPTS && !diskFault(error) && !request.signal?.aborted) continue;
      await rename(partial, nameFor(0)).catch(() => {});
      throw error;
    }
  }
}
