// One pool of threads for the process. It outlasts a call, since a job's next step or the next question often wants it too.
import type { EncodeBlock } from './cached.ts';
import { openThreadPool, type PooledModel, type ThreadPool } from './thread-pool.ts';

const IDLE_MS = 120_000;

/** An encoder's own object, by which its pool is known. */
export interface PoolRequest {
  model: PooledModel;
  width: number;
  cores: number;
}

let open: { request: PoolRequest; pool: ThreadPool } | undefined;
let idle: NodeJS.Timeout | undefined;
let opening: Promise<unknown> = Promise.resolve();
let queue: Promise<unknown> = Promise.resolve();

export const isPoolOpenFor = (request: PoolRequest): boolean => open?.request === request;

async function close(): Promise<void> {
  const closing = open?.pool.close();
  open = undefined;
  await closing;
}

/** Blocks take turns, since each uses every core. */
export const encodeInPool =
  (request: PoolRequest): EncodeBlock =>
  (texts, onProgress) => {
    const encoding = queue.then(async () => {
      clearTimeout(idle);
      if (!isPoolOpenFor(request)) await close();
      open ??= { request, pool: openThreadPool(request.model, request.width, request.cores) };
      const vectors = await open.pool.encode(texts, onProgress);
      idle = setTimeout(close, IDLE_MS).unref();
      return vectors;
    });
    queue = encoding.catch(close);
    return encoding;
  };

/** Starts the threads, unless another model has them. If they cannot start, the first block that needs them says why. */
export function openPoolEarly(request: PoolRequest): void {
  if (!open) opening = encodeInPool(request)([], () => {}).catch(() => {});
}

/** A program that exits while a thread loads its model crashes, and a call that finds every vector cached can end that soon. */
export const untilPoolHasOpened = (): Promise<unknown> => opening;
