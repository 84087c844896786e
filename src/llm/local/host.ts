import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { UserError } from '../../io/errors.ts';
import { packageFile } from '../../io/folders.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { LocalModel } from '../model-choice.ts';
import { requireWeights, runtimeFolder } from './locate.ts';
import type { Command, Job, Outcome, Report } from './messages.ts';

/** A job stops within a block of tokens, and the model stays loaded. One that has not stopped by then is killed. */
const STOP_WITHIN_MS = 3000;

export interface Watching {
  signal: AbortSignal;
  onText?(whole: string): void;
  onProgress?: ReportProgress;
}

/** Runs jobs one at a time, in a child process that holds the model. It starts with the first job. */
export class ModelHost {
  readonly model: LocalModel;
  #child: ChildProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(model: LocalModel) {
    this.model = model;
  }

  run<Given extends Job>(job: Given, watching: Watching): Promise<Outcome<Given>> {
    const { signal } = watching;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const cancel = (): void => reject(signal.reason);
      signal.addEventListener('abort', cancel);
      this.#queue = this.#queue
        .then(() => this.#send(job, watching))
        .then((outcome) => resolve(outcome as Outcome<Given>), reject)
        .finally(() => signal.removeEventListener('abort', cancel));
    });
  }

  stop(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  #start(weights: string): ChildProcess {
    const child = fork(packageFile('dist/llama.js'), [runtimeFolder(), weights, String(this.model.contextTokens)], {
      execArgv: [],
      // Nothing is written to its stdin, which is there to close when this process ends.
      stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    });
    child.on('error', () => {});
    (child.stdin as Socket).unref();
    return child;
  }

  /** Settles when the child is free again. */
  async #send(job: Job, { signal, onText, onProgress }: Watching): Promise<Outcome> {
    const weights = await requireWeights(this.model);
    signal.throwIfAborted();
    if (!this.#child?.connected) this.#child = this.#start(weights);
    const child = this.#child;
    const command = (message: Command): void => void child.send(message, () => {});
    return new Promise((resolve, reject) => {
      let deadline: NodeJS.Timeout | undefined;
      const cancel = (): void => {
        command({ type: 'stop' });
        deadline = setTimeout(() => child.kill('SIGKILL'), STOP_WITHIN_MS);
      };
      const settle = (outcome: () => void): void => {
        clearTimeout(deadline);
        signal.removeEventListener('abort', cancel);
        child.off('message', hear).off('exit', crash).off('error', crash);
        // An idle model does not keep glossa running.
        child.unref();
        child.channel?.unref();
        outcome();
      };
      const crash = (code: unknown, killedBy?: string | null): void => {
        if (this.#child === child) this.stop();
        const how = killedBy ?? (code instanceof Error ? code.message : `exit ${code}`);
        const message = `The local model stopped unexpectedly (${how}). Try again. If memory ran out, close other programs or use --model builtin.`;
        settle(() => reject(new UserError('failed', message)));
      };
      const hear = (report: Report): void => {
        if (report.type === 'done') settle(() => resolve(report.outcome));
        else if (report.type === 'error') settle(() => reject(new UserError(report.code, report.message)));
        else if (signal.aborted) return;
        else if (report.type === 'text') onText?.(report.text);
        else onProgress?.(report.progress);
      };
      signal.addEventListener('abort', cancel);
      child.on('message', hear).on('exit', crash).on('error', crash);
      child.ref();
      child.channel?.ref();
      command({ type: 'run', job });
    });
  }
}
