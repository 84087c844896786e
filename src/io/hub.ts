// Hugging Face downloads, into the cache layout that the Python clients share.
import { existsSync, readFileSync } from 'node:fs';
import { link, readFile, readlink, rm, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { BLOB_HASH, downloadBlob, isIntact } from './blobs.ts';
import { describeError, diskFault, errorCode, UserError } from './errors.ts';
import { networkCause, proxiedFetch } from './http.ts';
import type { ReportProgress } from './progress.ts';
import { makeFolder, writeFailure, writeTogether } from './whole-files.ts';

const REPOSITORY_NAME = /^(?:\w[\w.-]*\/)?\w[\w.-]*$/;
const COMMIT = /^[0-9a-f]{40}$/;
const MEGABYTE = 1e6;
const MOVE_CACHE = 'set HF_HOME to a folder that can be written to';

interface RemoteFile {
  url: URL;
  commit: string;
  hash: string;
  size: number;
  token?: string;
}

export interface HubOptions {
  /** Default: the cache that the Python clients share. */
  cache?: string;
  /** The hash that each of these files must have. */
  hashes?: Record<string, string>;
  signal?: AbortSignal;
}

/** The hub was reached, and would not give the model. */
export class HubRefusal extends UserError {}

export const isHubName = (name: string): boolean => REPOSITORY_NAME.test(name);

const hubHome = (): string =>
  process.env.HF_HOME || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');

export const hubCacheFolder = (): string => process.env.HF_HUB_CACHE || join(hubHome(), 'hub');

const isOn = (flag = ''): boolean => /^(1|on|yes|true)$/i.test(flag);

/** As the Python clients find it: in a variable, or where `hf auth login` saved it. */
function hubToken(): string | undefined {
  const { HF_TOKEN, HF_TOKEN_PATH, HF_HUB_DISABLE_IMPLICIT_TOKEN } = process.env;
  const path = HF_TOKEN_PATH || join(hubHome(), 'token');
  if (HF_TOKEN || isOn(HF_HUB_DISABLE_IMPLICIT_TOKEN) || !existsSync(path)) return HF_TOKEN;
  return readFileSync(path, 'utf8').trim();
}

const endpoint = (): string => (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');

const isOffline = (): boolean => isOn(process.env.HF_HUB_OFFLINE || process.env.TRANSFORMERS_OFFLINE);

/** One commit of one model. A file that is in the cache never touches the network. */
export class HubRepository {
  readonly #name: string;
  readonly #folder: string;
  readonly #progress: ReportProgress;
  readonly #options: HubOptions;
  #commit: string | undefined;

  /** With no `commit`, the cache's copy of main is used, or else main as it is today. */
  constructor(name: string, commit: string | undefined, progress: ReportProgress, options: HubOptions = {}) {
    this.#options = options;
    this.#name = name;
    this.#folder = join(options.cache ?? hubCacheFolder(), `models--${name.replace('/', '--')}`);
    this.#commit = commit;
    this.#progress = progress;
  }

  /** The local path of a file that is in the cache. It is not read, so it may be damaged. */
  async present(name: string): Promise<string | undefined> {
    this.#commit ??= (await readFile(this.#mainRef, 'utf8').catch(() => '')).trim().match(COMMIT)?.[0];
    const snapshot = this.#commit && this.#snapshot(this.#commit, name);
    return snapshot && existsSync(snapshot) ? snapshot : undefined;
  }

  /** The local path of a file that is in the cache and whole. */
  async cached(name: string): Promise<string | undefined> {
    const snapshot = await this.present(name);
    if (!snapshot) return undefined;
    // Only a name in the model's own blobs is a checksum. That may be a link too, into a store named by other hashes.
    const blob = resolve(dirname(snapshot), await readlink(snapshot).catch(() => ''));
    const isCheckable = dirname(blob) === join(this.#folder, 'blobs') && BLOB_HASH.test(basename(blob));
    return !isCheckable || (await isIntact(blob)) ? snapshot : undefined;
  }

  /** The local path of a file, or undefined if the repository has none of that name. */
  async file(name: string): Promise<string | undefined> {
    const cached = await this.cached(name);
    if (cached || (this.#commit && existsSync(this.#absenceMark(this.#commit, name)))) return cached;
    if (isOffline()) {
      throw new UserError(
        'unavailable',
        `${this.#name} is not downloaded or is damaged, and offline mode is on. Unset HF_HUB_OFFLINE for one run.`,
      );
    }
    try {
      const remote = await this.#describe(name);
      if (!remote) {
        if (this.#commit) await writeCacheFile(this.#absenceMark(this.#commit, name), '').catch(() => {});
        return undefined;
      }
      if (!this.#commit) await writeCacheFile(this.#mainRef, remote.commit);
      this.#commit ??= remote.commit;
      const blob = join(this.#folder, 'blobs', remote.hash);
      if (!existsSync(blob) || !(await isIntact(blob))) await this.#download(remote, blob);
      return await linkBlob(blob, this.#snapshot(this.#commit, name));
    } catch (error) {
      this.#options.signal?.throwIfAborted();
      if (error instanceof UserError) throw error;
      if (diskFault(error)) throw writeFailure(this.#folder, error, MOVE_CACHE);
      const reason = describeError(networkCause(error));
      throw new UserError(
        'unavailable',
        `Could not download ${name} of ${this.#name} from ${new URL(endpoint()).host} (${reason}). ` +
          'Check the connection and try again, or set HF_ENDPOINT to a mirror.',
      );
    }
  }

  get #mainRef(): string {
    return join(this.#folder, 'refs', 'main');
  }

  #snapshot(commit: string, name: string): string {
    return join(this.#folder, 'snapshots', commit, name);
  }

  #absenceMark(commit: string, name: string): string {
    return join(this.#folder, '.no_exist', commit, name);
  }

  async #describe(name: string, token = hubToken()): Promise<RemoteFile | undefined> {
    const url = new URL(`${endpoint()}/${this.#name}/resolve/${this.#commit ?? 'main'}/${name}`);
    const { status, headers } = await headOnSameHost(url, token, this.#options.signal);
    // A token that has expired is refused even for a public model.
    if (status === 401 && token) return this.#describe(name, '');
    if (status === 404) return undefined;
    if (status === 401 || status === 403) {
      throw new HubRefusal(
        'unavailable',
        `${url.host} refused ${this.#name} (HTTP ${status}). Check the name, or if the model is private, set HF_TOKEN or run "hf auth login".`,
      );
    }
    if (status >= 400) throw new Error(`HTTP ${status}`);
    const commit = headers.get('x-repo-commit') ?? '';
    const hash = (headers.get('x-linked-etag') ?? headers.get('etag') ?? '').replace(/^W\/|"/g, '');
    if (!COMMIT.test(commit) || !BLOB_HASH.test(hash)) throw new Error('the reply is not that of a model hub');
    if (hash !== (this.#options.hashes?.[name] ?? hash)) throw new Error('it is not the file that glossa expects');
    return { url, token, commit, hash, size: Number(headers.get('x-linked-size') ?? headers.get('content-length')) };
  }

  #download({ url, size, token }: RemoteFile, blob: string): Promise<void> {
    const stage = `Downloading ${this.#name} (${Math.round(size / MEGABYTE)} MB)`;
    const onProgress = (fraction: number): void => (size > MEGABYTE ? this.#progress({ stage, fraction }) : undefined);
    return downloadBlob(blob, { url, size, headers: requestHeaders(token), onProgress, signal: this.#options.signal });
  }
}

function requestHeaders(token: string | undefined): Record<string, string> {
  return { 'accept-encoding': 'identity', ...(token ? { authorization: `Bearer ${token}` } : {}) };
}

/** The hub puts a large file's commit and hash on its redirect to storage, so that redirect is not followed. */
async function headOnSameHost(
  url: URL,
  token: string | undefined,
  signal: AbortSignal | undefined,
  redirectsLeft = 5,
): Promise<Response> {
  const response = await proxiedFetch(url, {
    method: 'HEAD',
    redirect: 'manual',
    headers: requestHeaders(token),
    signal: AbortSignal.any([AbortSignal.timeout(120_000), ...(signal ? [signal] : [])]),
  });
  const location = response.headers.get('location');
  const next = location ? new URL(location, url) : undefined;
  return next?.origin === url.origin && redirectsLeft > 0
    ? headOnSameHost(next, token, signal, redirectsLeft - 1)
    : response;
}

const writeCacheFile = (path: string, content: string | Buffer): Promise<void> =>
  writeTogether([{ path, content }], MOVE_CACHE);

async function linkBlob(blob: string, snapshot: string): Promise<string> {
  makeFolder(dirname(snapshot));
  if (!existsSync(snapshot)) await rm(snapshot, { force: true });
  await symlink(relative(dirname(snapshot), blob), snapshot).catch(async (error: unknown) => {
    // Another process may have linked it first; Windows allows symbolic links only in developer mode.
    if (errorCode(error) === 'EEXIST') return;
    await link(blob, snapshot).catch(async () => writeCacheFile(snapshot, await readFile(blob)));
  });
  return snapshot;
}
