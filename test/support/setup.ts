import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect } from 'vitest';

// Each test file gets a home of its own, and none of the developer's choices.
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'glossa-test-')));
process.env.GLOSSA_TEST_SCRATCH = scratch;
process.env.GLOSSA_HOME = join(scratch, 'home');
for (const name of [
  'GLOSSA_MODEL',
  'OPENAI_API_KEY',
  'OPENAI_BASE_URL',
  'BABELNET_API_KEY',
  'BABELNET_BASE_URL',
  'GLOSSA_EMBEDDINGS_URL',
  'GLOSSA_MCP_TOKEN',
  'CLAUDE_PROJECT_DIR',
  'CLAUDE_CONFIG_DIR',
  'WORKSPACE_FOLDER_PATHS',
  'GOOGLE_API_KEY',
]) {
  delete process.env[name];
}
if (!expect.getState().testPath.endsWith('.check.ts')) delete process.env.GLOSSA_DATA;
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

fc.configureGlobal({ seed: 1, numRuns: 100 });
