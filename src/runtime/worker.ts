// The process that tools run in, so that they neither block the protocol nor take it down when they crash.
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

process.on('disconnect', () => process.exit());
