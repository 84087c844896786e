// The process that tools run in, so that they neither block the protocol nor take it down when they crash.
import { Worker } from 'node:worker_threads';
import { describeError, RefusedPath, UsageError } from '../io/errors.ts';
import { throttleProgress } from '../io/progress.ts';
import { TOOLS } from '../tools/index.ts';
import { executeTool } from './execute.ts';
import type { Call, Reply } from './messages.ts';

const reply = (message: Reply): void => void process.send?.(message);

process.on('message', async (call: Call) => {
  try {
    const tool = TOOLS.find(({ name }) => name === call.tool);
    if (!tool) throw new UsageError(`There is no tool ${call.tool}.`);
    const report = throttleProgress((progress) => reply({ type: 'progress', progress }));
    reply({ type: 'result', result: await executeTool(tool, call.arguments, call.settings, report) });
  } catch (error) {
    reply({
      type: 'error',
      message: describeError(error),
      isUsage: error instanceof UsageError,
      refusedPath: error instanceof RefusedPath ? error.path : undefined,
    });
  }
});

// A busy main thread hears no events, so another thread waits for the parent's end of stdin to close.
const WATCH_PARENT = `
  const end = () => process.kill(process.pid, 'SIGKILL');
  new (require('node:net').Socket)({ fd: 0, writable: false }).on('close', end).on('error', end).resume();`;
new Worker(WATCH_PARENT, { eval: true, execArgv: [] }).unref();
