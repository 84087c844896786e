import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // A first run downloads the models.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
