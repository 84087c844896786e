// Times whole processes. Memory is read from /proc, so the benchmark needs Linux.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

const SAMPLE_MS = 100;

export interface Measured {
  seconds: number;
  /** The sum of the peaks of the process and its children. */
  megabytes: number;
  stdout: string;
}

export interface MeasureOptions {
  env?: Record<string, string>;
  cwd?: string;
  input?: string;
  /** Stops the clock, and the process, when its output has this. */
  until?: string;
}

function recordPeaks(pid: number, peaks: Map<number, number>): void {
  try {
    const peak = readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1];
    if (peak) peaks.set(pid, Number(peak) / 1000);
    for (const child of readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [])
      recordPeaks(Number(child), peaks);
  } catch {
    // It has just exited.
  }
}

export async function measure(
  [command, ...args]: string[],
  { env, cwd, input, until }: MeasureOptions = {},
): Promise<Measured> {
  const start = performance.now();
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const peaks = new Map<number, number>();
  const sampler = setInterval(() => recordPeaks(child.pid ?? 0, peaks), SAMPLE_MS);
  let [stdout, stderr] = ['', ''];
  let end: number | undefined;
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
    if (!until || !stdout.includes(until)) return;
    end ??= performance.now();
    child.kill('SIGKILL');
  });
  if (input) child.stdin.write(input);
  const [code] = await once(child, 'close');
  clearInterval(sampler);
  if (code !== 0 && end === undefined) throw new Error(`${command} ${args.join(' ')} failed: ${stderr.slice(-2000)}`);
  return {
    seconds: ((end ?? performance.now()) - start) / 1000,
    megabytes: [...peaks.values()].reduce((a, b) => a + b, 0),
    stdout,
  };
}

export async function medianOf<Run extends Measured>(runs: number, run: () => Promise<Run>): Promise<Run> {
  const all: Run[] = [];
  while (all.length < runs) all.push(await run());
  return all.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}

export const lastJson = <T>({ stdout }: Measured): T => JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
