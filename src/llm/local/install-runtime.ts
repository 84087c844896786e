// Installs node-llama-cpp into the cache. Left to itself, npm would take 750 MB of builds for other machines with it.
import { execFile } from 'node:child_process';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describeError, errorCode, UserError } from '../../io/errors.ts';
import { packageFile } from '../../io/folders.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { hasRuntime, RUNTIME_VERSION, runtimeFolder } from './locate.ts';
import { inWorkFolder, removeFolder } from './work-folder.ts';

interface Lockfile {
  packages: Record<string, { optional?: boolean; dependencies?: Record<string, string> }>;
}

const BUILDS: Record<string, string> = {
  'linux-x64': 'linux-x64',
  'linux-arm64': 'linux-arm64',
  'darwin-arm64': 'mac-arm64-metal',
  'darwin-x64': 'mac-x64',
  'win32-x64': 'win-x64',
  'win32-arm64': 'win-arm64',
};
/** What is added to a build's name for each kind of GPU. Metal is in the Mac's own build. */
const GPU_SUFFIXES: Record<string, string[]> = { cuda: ['-cuda', '-cuda-ext'], vulkan: ['-vulkan'] };
const NPM_ARGUMENTS = ['ci', '--ignore-scripts', '--omit=optional', '--no-audit', '--no-fund', '--no-bin-links'];
const LIST_GPUS = `console.log((await (await import('node-llama-cpp')).getLlamaGpuTypes('supported')).join(' '))`;

const run = promisify(execFile);

/** Every build is optional in the lockfile, so those that are wanted are made required and the rest are omitted. */
async function installBuilds(folder: string, builds: readonly string[], signal?: AbortSignal): Promise<void> {
  const lock: Lockfile = JSON.parse(await readFile(packageFile('data', 'llama-runtime.json'), 'utf8'));
  const dependencies = { ...lock.packages[''].dependencies };
  for (const name of builds.map((build) => `@node-llama-cpp/${build}`)) {
    const entry = lock.packages[`node_modules/${name}`];
    if (!entry) continue;
    entry.optional = undefined;
    dependencies[name] = RUNTIME_VERSION;
  }
  lock.packages[''].dependencies = dependencies;
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  await writeFile(join(folder, 'package-lock.json'), JSON.stringify(lock));
  // Under "npm start" or npx, these would point npm at another project.
  const env = { ...process.env, npm_config_local_prefix: undefined, npm_config_global: undefined };
  await run('npm', NPM_ARGUMENTS, { cwd: folder, env, signal, shell: process.platform === 'win32' }).catch(
    (error: unknown) => {
      signal?.throwIfAborted();
      const cause = errorCode(error) === 'ENOENT' ? 'npm is not on the PATH' : describeError(error).slice(0, 400);
      throw new UserError(
        'unavailable',
        `The local model's runtime could not be installed (${cause}). Check that npm reaches its registry, and try again.`,
      );
    },
  );
}

/** The builds for the best kind of GPU that has its drivers here, if there is one. */
async function gpuBuilds(folder: string, build: string, signal?: AbortSignal): Promise<string[]> {
  const { stdout } = await run(process.execPath, ['--input-type=module', '--eval', LIST_GPUS], { cwd: folder, signal });
  const [best] = stdout.trim().split(' ');
  return (GPU_SUFFIXES[best] ?? []).map((suffix) => build + suffix);
}

export async function installRuntime(progress: ReportProgress, signal?: AbortSignal): Promise<void> {
  if (hasRuntime()) return;
  const platform = `${process.platform}-${process.arch}`;
  const build = BUILDS[platform];
  if (!build)
    throw new UserError('unsuitable', `The local model does not run on ${platform}. Use --model ollama:NAME.`);
  const stage = 'Installing node-llama-cpp';
  await inWorkFolder(async (folder) => {
    progress({ stage, fraction: 0 });
    await installBuilds(folder, [build], signal);
    const forGpu = await gpuBuilds(folder, build, signal);
    if (forGpu.length > 0) {
      progress({ stage, fraction: 0.5 });
      await installBuilds(folder, [build, ...forGpu], signal);
    }
    // Another process may have finished first.
    if (hasRuntime()) return;
    await removeFolder(runtimeFolder());
    await rename(folder, runtimeFolder());
  });
  progress({ stage, fraction: 1 });
}
