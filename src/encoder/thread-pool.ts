// A model for each core. One model on all cores leaves them idle while it tokenises, and between its small operators.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../io/folders.ts';
import { createMatrix } from '../ml/matrix.ts';
import { charactersIn } from '../text/words.ts';
import type { EncodeBlock } from './cached.ts';
import type { Tuning } from './catalog.ts';
import type { Recipe } from './sentence-model.ts';

/** Each holds a copy of the model, so past this many, they take several cores each. */
const MOST_WORKERS = 4;
/** A share is a part of what is left, so that the last ones are small and the workers finish together. */
const SHARE = { ofRest: 0.5, least: 500, most: 25_000 };

export interface PooledModel {
  name: string;
  tuning?: Tuning;
  recipe: Recipe;
  prompt: string;
}

export interface ThreadPool {
  encode: EncodeBlock;
  close(): Promise<unknown>;
}

/** The pool must be given a list at once, if only an empty one: that is where a thread's failure to start is heard of. */
export function openThreadPool(model: PooledModel, width: number, cores: number): ThreadPool {
  const count = Math.min(cores, MOST_WORKERS);
  const workers = Array.from({ length: count }, (_, index) => {
    // These add up to the cores, even when those do not divide evenly.
    const workerData = { ...model, threads: Math.floor((cores + index) / count) };
    return new Worker(packageFile('dist/thread.js'), { workerData, execArgv: [] });
  });
  const starts = new Map(workers.map((worker) => [worker, once(worker, 'message')]));
  return {
    async encode(texts, onProgress) {
      const vectors = createMatrix(texts.length, width);
      let charactersLeft = charactersIn(texts);
      // Texts come shortest first, and are handed out from the other end.
      let [next, finished] = [texts.length, 0];
      const work = async (worker: Worker): Promise<void> => {
        worker.ref();
        await starts.get(worker);
        while (next > 0) {
          const end = next;
          const leave =
            charactersLeft - Math.min(SHARE.most, Math.max(SHARE.least, (SHARE.ofRest * charactersLeft) / count));
          while (next > 0 && charactersLeft > leave) charactersLeft -= texts[--next].length;
          const start = next;
          worker.postMessage(texts.slice(start, end));
          const [data]: Float32Array[] = await once(worker, 'message');
          vectors.data.set(data, start * width);
          finished += end - start;
          onProgress(finished / texts.length);
        }
        // An idle thread must not keep a program from ending.
        worker.unref();
      };
      // A thread that is ended in the middle of native code takes the process with it, so each finishes its share.
      for (const outcome of await Promise.allSettled(workers.map(work)))
        if (outcome.status === 'rejected') throw outcome.reason;
      return vectors;
    },
    close: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}
