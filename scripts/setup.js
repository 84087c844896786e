// Installs and builds a clone, skipping what is already up to date, so that each README command stands alone.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(notice, command) {
  process.stderr.write(`${notice}\n`);
  // Their output goes to stderr: stdout belongs to glossa's results.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  run('Installing dependencies…', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

const sources = ['src', 'eval', 'training', 'bench', 'kernels', 'scripts'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
);
if ([...sources, 'tsconfig.json', 'package-lock.json'].some((file) => modified(file) > modified('build/.built'))) {
  run('Building…', 'npm run --silent compile');
  writeFileSync('build/.built', '');
}
