import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const project = (name, include) => ({
  // The long timeouts are for a first run, which downloads the models.
  test: { name, include, setupFiles: ['test/support/setup.ts'], testTimeout: 300_000, hookTimeout: 300_000 },
});

export default defineConfig({
  test: {
    // Most tests keep only one core busy, and on two cores the default is one worker.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      project('tests', ['test/**/*.test.ts']),
      // These need the public data sets, large downloads or other programs. CI runs them.
      project('checks', ['test/**/*.check.ts']),
    ],
  },
});
