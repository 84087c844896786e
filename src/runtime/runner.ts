import { type ChildProcess, fork } from 'node:child_process';
import { totalmem } from 'node:os';
import { UserError } from '../io/errors.ts';
import { packageFile } from '../io/folders.ts';
import type { ReportProgress } from '../io/progress.ts';
import type { Call, Reply, ToolResult, Watching } from './messages.ts';
import { untilAborted } from './until-aborted.ts';

/** Runs calls one at a time, each with every core, in a worker process that keeps its models between them. */
export class Runner {
  #worker: ChildProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #closing = new AbortController();

  run(call: Call, { progress, signal }: Watching = {}): Promise<ToolResult> {
    const stop = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    const result = this.#queue.then(() => this.#send(call, stop, progress));
    this.#queue = result.catch(() => {});
    // A call that is cancelled while it waits its turn ends at once.
    return untilAborted(result, stop);
  }

  /** Starts the worker, if it is not running, so that it loads while the caller does. */
  warmUp(): ChildProcess {
    if (!this.#worker?.connected) {
      this.#worker = fork(packageFile('dist/worker.js'), {
        execArgv: [
          `--max-old-space-size=${Math.floor((0.75 * totalmem()) / 2 ** 20)}`,
          // The young heap would grow to this many megabytes a step at a time, copying what is in it at each.
          '--min-semi-space-size=16',
          // With so high a limit, garbage could otherwise grow to three times what is in use.
          '--heap-growing-percent=30',
        ],
        // Nothing is written to its stdin, which is there to close when this process ends.
        stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
      });
    }
    return this.#worker;
  }

  close(): void {
    this.#closing.abort();
    this.#stopWorker();
  }

  #stopWorker(): void {
    // Native code cannot be interrupted any other way. Writes are atomic, so nothing is left half done.
    this.#worker?.kill('SIGKILL');
    // The system takes a while to free its memory, which an exit need not wait for.
    this.#worker?.unref();
    this.#worker?.channel?.unref();
    this.#worker = undefined;
  }

  #send(call: Call, signal: AbortSignal, progress: ReportProgress | undefined): Promise<ToolResult> {
    signal.throwIfAborted();
    const worker = this.warmUp();
    return new Promise<ToolResult>((resolve, reject) => {
      const settle = (outcome: () => void): void => {
        worker.removeAllListeners();
        worker.on('error', () => {});
        signal.removeEventListener('abort', cancel);
        outcome();
      };
      const abandon = (reason: unknown): void => {
        this.#stopWorker();
        settle(() => reject(reason));
      };
      const cancel = (): void => abandon(signal.reason);
      signal.addEventListener('abort', cancel);
      worker.on('error', abandon);
      worker.on('exit', (code, killedBy) =>
        abandon(
          new UserError(
            'failed',
            `${call.tool} stopped unexpectedly (${killedBy ?? `exit ${code}`}). If memory ran out, try fewer rows with where.`,
          ),
        ),
      );
      worker.on('message', (reply: Reply) => {
        if (reply.type === 'progress') progress?.(reply.progress);
        else if (reply.type === 'result') settle(() => resolve(reply.result));
        else settle(() => reject(new UserError(reply.failure.code, reply.message, reply.failure)));
      });
      worker.send(call);
    });
  }
}
