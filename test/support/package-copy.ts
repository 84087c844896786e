import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, ROOT } from './files.ts';

/** Runs a copy of the built package in which `change` has edited one shipped model. */
export function withChangedWeights(name, change, args) {
  const copy = folderWith();
  for (const part of ['bin', 'dist', 'weights', 'package.json'])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  for (const part of ['node_modules', 'data', 'eval', 'prompts']) symlinkSync(join(ROOT, part), join(copy, part));
  const path = join(copy, 'weights', `${name}.json`);
  const weights = JSON.parse(readFileSync(path, 'utf8'));
  change(weights.model);
  writeFileSync(path, JSON.stringify(weights));
  return spawnSync(process.execPath, [join(copy, 'bin/glossa.js'), ...args], { encoding: 'utf8' });
}
