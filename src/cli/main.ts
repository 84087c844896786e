import { CommanderError } from 'commander';
import { describeError, errorCode, isUsageError } from '../io/errors.ts';
import { printNotice } from './output.ts';
import { createProgram } from './program.ts';

// `glossa … | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    printNotice(`glossa: ${describeError(error)}`);
    process.exitCode = isUsageError(error) ? 2 : 1;
  }
}
