// The process that holds the local model, so that a crash in native code fails only one request.
import { endWithParent } from '../../../io/end-with-parent.ts';
import { describeError, failureOf } from '../../../io/errors.ts';
import type { Command, Job, Report } from '../messages.ts';
import { Engine } from './engine.ts';

const [runtimeFolder, weights, contextTokens] = process.argv.slice(2);
const tell = (report: Report): void => void process.send?.(report);

let engine: Engine | undefined;
let stopping = new AbortController();

async function run(job: Job): Promise<void> {
  stopping = new AbortController();
  try {
    engine ??= await Engine.load({ runtimeFolder, weights, contextTokens: Number(contextTokens) }, tell);
    const { signal } = stopping;
    tell({
      type: 'done',
      outcome: await ('leads' in job ? engine.score(job, signal) : engine.write(job, signal, tell)),
    });
  } catch (error) {
    tell({ type: 'error', code: failureOf(error).code, message: describeError(error) });
  }
}

process.on('message', (command: Command) => (command.type === 'run' ? run(command.job) : stopping.abort()));
endWithParent();
