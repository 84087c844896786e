// Tests of src/ find packages in node_modules. A user's install has only what the bundle holds.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from './support/files.ts';

const folder = join(ROOT, 'dist', 'chunks');
// React's debugger is never loaded.
const chunks = readdirSync(folder).filter((name) => !name.startsWith('devtools'));

test('every chunk of the bundle loads', () => {
  const imports = chunks.map((name) => `await import(${JSON.stringify(pathToFileURL(join(folder, name)))});`);
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input: imports.join('\n'),
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
});

test('no chunk requires a file that was left behind', () => {
  expect(chunks.length).toBeGreaterThan(0);
  expect(chunks.filter((name) => /require\("\.\.?\//.test(readFileSync(join(folder, name), 'utf8')))).toEqual([]);
});
