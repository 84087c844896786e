import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { executeTool } from '../../src/runtime/execute.ts';
import { ROOT } from './files.ts';

export const BIN = join(ROOT, 'bin', 'glossa.js');

/** Runs a tool in this process. Gives its structured result, with the rendered one as `markdown`. */
export async function callTool(name, args, settings = {}) {
  const { structured, text } = await executeTool({
    tool: name,
    arguments: args,
    settings: { access: { base: ROOT }, overwrite: false, model: 'builtin', ...settings },
  });
  return Object.defineProperty(structured, 'markdown', { value: text });
}

/** Runs the built command. */
export function glossa(args, { cwd = ROOT, env = {}, input = '' } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [BIN, ...args],
      { cwd, env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}
