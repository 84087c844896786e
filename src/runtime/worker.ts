// The process that tools run in, so that they neither block the protocol nor take it down when they crash.

import { endWithParent } from '../io/end-with-parent.ts';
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

endWithParent();
