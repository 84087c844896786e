// Runs before the package is packed, and when it is installed from a git URL.
//
// onnxruntime-node's install script downloads CUDA libraries, and fails the whole install offline or behind a proxy.
// .npmrc turns that off in a clone, but does not travel. So the package bundles its own copy, with no scripts.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const path = createRequire(import.meta.url).resolve('onnxruntime-node/package.json');
const { scripts, ...manifest } = JSON.parse(readFileSync(path, 'utf8'));
if (scripts) {
  // Some package managers link files to a shared store, which must not be written through.
  rmSync(path);
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}
