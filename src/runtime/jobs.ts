import { randomUUID } from 'node:crypto';
import { UserError } from '../io/errors.ts';
import type { Progress, ReportProgress } from '../io/progress.ts';
import type { Call, ToolResult } from './messages.ts';
import type { Runner } from './runner.ts';

const MOST_UNFINISHED = 50;
const MOST_KEPT = 200;

/** A call that can outlive the request that started it. */
export class Job {
  readonly id = randomUUID();
  readonly tool: string;
  progress: Progress = { stage: 'Starting', fraction: 0 };
  isFinished = false;
  readonly #cancelling = new AbortController();
  readonly #watchers = new Set<ReportProgress>();
  readonly #result: Promise<ToolResult>;

  constructor(runner: Runner, call: Call) {
    this.tool = call.tool;
    this.#result = runner.run(call, {
      signal: this.#cancelling.signal,
      progress: (progress) => {
        this.progress = progress;
        for (const watcher of this.#watchers) watcher(progress);
      },
    });
    const finish = (): void => {
      this.isFinished = true;
    };
    this.#result.then(finish, finish);
  }

  cancel(): void {
    this.#cancelling.abort(new UserError('cancelled', `${this.tool} was cancelled. Call it again to start over.`));
  }

  /** The result, or undefined if it takes longer than `patienceMs`. */
  async wait(patienceMs: number | undefined, watcher: ReportProgress): Promise<ToolResult | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<undefined>((resolve) => {
      if (patienceMs !== undefined) timer = setTimeout(() => resolve(undefined), patienceMs).unref();
    });
    this.#watchers.add(watcher);
    try {
      return await Promise.race([this.#result, timeout]);
    } finally {
      clearTimeout(timer);
      this.#watchers.delete(watcher);
    }
  }
}

export class Jobs {
  readonly #runner: Runner;
  readonly #jobs = new Map<string, Job>();

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  start(call: Call): Job {
    const finished = [...this.#jobs.values()].filter((job) => job.isFinished);
    if (this.#jobs.size - finished.length >= MOST_UNFINISHED) {
      throw new UserError(
        'over_limit',
        `${MOST_UNFINISHED} calls are already waiting. Let some finish, or cancel them.`,
      );
    }
    for (const { id } of finished.slice(0, -MOST_KEPT)) this.#jobs.delete(id);
    const job = new Job(this.#runner, call);
    this.#jobs.set(job.id, job);
    return job;
  }

  find(id: string): Job {
    const job = this.#jobs.get(id);
    if (!job)
      throw new UserError('not_found', `There is no job ${id}: jobs end with the server. Call the tool again.`, {
        argument: 'id',
        value: id,
      });
    return job;
  }
}
