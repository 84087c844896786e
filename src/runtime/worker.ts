// The process that tools run in, so that they neither block the protocol nor take it down when they crash.

import { Worker } from 'node:worker_threads';
import { describeError, failureOf } from '../io/errors.ts';
import { throttleProgress } from '../io/progress.ts';
import { executeTool } from './execute.ts';
import type { Call, Reply } from './messages.ts';

const reply = (message: Reply): void => void process.send?.(message);

process.on('message', async (call: Call) => {
  try {
    const progress = throttleProgress((report) => reply({ type: 'progress', progress: report }));
    reply({ type: 'result', result: await executeTool(call, { progress }) });
  } catch (error) {
    reply({ type: 'error', message: describeError(error), failure: failureOf(error) });
  }
});

// A busy main thread hears no events, so another thread waits for the parent's end of stdin to close.
const WATCH_PARENT = `
  const end = () => process.kill(process.pid, 'SIGKILL');
  new (require('node:net').Socket)({ fd: 0, writable: false }).on('close', end).on('error', end).resume();`;
new Worker(WATCH_PARENT, { eval: true, execArgv: [] }).unref();
