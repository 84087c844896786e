// Public data sets, which are never shipped: data/sources.json pins each file's hash and, if it has one, its URL.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describeError, UserError } from './errors.ts';
import { glossaFolders, packageFile } from './folders.ts';
import { sha256 } from './hash.ts';
import { networkCause, proxiedFetch } from './http.ts';
import { ignoreProgress, type ReportProgress } from './progress.ts';
import { writePrivateFile } from './whole-files.ts';

export interface DataSource {
  sha256: string;
  url?: string;
  /** Its path in the archive, when the URL is a zip file. */
  member?: string;
}

/** The five wordnets are members of one archive, which is fetched once for them all. */
let lastArchive: { url: string; bytes: Uint8Array } | undefined;

async function fetchBytes(url: string): Promise<Uint8Array> {
  const response = await proxiedFetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function download(name: string, { url, member }: DataSource, progress: ReportProgress): Promise<Uint8Array> {
  const nextStep = `Put it in a folder as ${name}, and set GLOSSA_DATA to that folder.`;
  if (!url) throw new UserError('data_unavailable', `${name} has no public download. ${nextStep}`);
  try {
    progress({ stage: `Downloading ${name}`, fraction: 0 });
    const bytes = lastArchive?.url === url ? lastArchive.bytes : await fetchBytes(url);
    if (member) lastArchive = { url, bytes };
    progress({ stage: `Downloading ${name}`, fraction: 1 });
    if (!member) return bytes;
    return (await import('fflate')).unzipSync(bytes, { filter: (file) => file.name === member })[member] ?? bytes;
  } catch (error) {
    lastArchive = undefined;
    throw new UserError(
      'data_unavailable',
      `Could not download ${url} (${describeError(networkCause(error))}). ${nextStep}`,
    );
  }
}

/** The path of a file with the pinned content: in GLOSSA_DATA, else in the cache, else downloaded to the cache. */
export async function fetchPinned(
  name: string,
  source: DataSource,
  progress: ReportProgress = ignoreProgress,
): Promise<string> {
  const isIntact = (bytes: Uint8Array | undefined): boolean => bytes !== undefined && sha256(bytes) === source.sha256;
  const given = process.env.GLOSSA_DATA && join(process.env.GLOSSA_DATA, name);
  const local = given ? await readFile(given).catch(() => undefined) : undefined;
  if (given && isIntact(local)) return given;
  if (local)
    throw new UserError(
      'data_unavailable',
      `${given} does not have the SHA-256 of ${name}. Replace it with the original.`,
    );

  const cached = join(glossaFolders().cache, 'data', name);
  if (isIntact(await readFile(cached).catch(() => undefined))) return cached;
  const bytes = await download(name, source, progress);
  if (!isIntact(bytes)) {
    lastArchive = undefined;
    throw new UserError('data_unavailable', `${source.url} does not have the SHA-256 of ${name}. Try again later.`);
  }
  await writePrivateFile(cached, Buffer.from(bytes));
  return cached;
}

/** `name` is a key of data/sources.json, such as "banking77/test.csv". */
export async function dataFile(name: string, progress?: ReportProgress): Promise<string> {
  const sources: Record<string, DataSource> = JSON.parse(await readFile(packageFile('data', 'sources.json'), 'utf8'));
  if (!sources[name]) throw new Error(`${name} is not in data/sources.json`);
  return fetchPinned(name, sources[name], progress);
}
