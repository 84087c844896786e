import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { packageFile } from '../src/io/folders.ts';
import { lastJson, type Measured, type MeasureOptions, measure } from './measure.ts';

const PEER_PACKAGES = ['torch==2.13.0', 'bertopic==0.17.*', 'semhash==0.5.*', 'onnxruntime'];

export const BIN = packageFile('bin', 'glossa.js');
export const scratch: string = mkdtempSync(join(tmpdir(), 'glossa-bench-'));

/** A home with no cached vectors. */
export const freshHome = (): Record<string, string> => ({ GLOSSA_HOME: mkdtempSync(join(scratch, 'home-')) });

export const glossa = (args: string[], options: MeasureOptions): Promise<Measured> =>
  measure([process.execPath, BIN, ...args], options);

export const script = (name: string, ...args: string[]): string[] => [
  process.execPath,
  packageFile('build', 'bench', name),
  ...args,
];

let python: string | undefined;

/** Runs a job of peers.py. The peers are installed, and their models downloaded, before the first is timed. */
export async function peer(...args: string[]): Promise<Measured> {
  const peers = packageFile('bench', 'peers.py');
  if (!python) {
    const folder = process.env.GLOSSA_BENCH_VENV ?? join(tmpdir(), 'glossa-bench-peers');
    python = join(folder, 'bin', 'python');
    if (!existsSync(python)) execFileSync('python3', ['-m', 'venv', folder]);
    execFileSync(python, ['-m', 'pip', 'install', '--quiet', ...PEER_PACKAGES], { stdio: ['ignore', 2, 2] });
    await measure([python, peers, 'download']);
  }
  return measure([python, peers, ...args], { env: { HF_HUB_OFFLINE: '1', ORT_DISABLE_TELEMETRY: '1' } });
}

export function jsonLinesFile(name: string, texts: readonly string[]): string {
  const path = join(scratch, `${name}.jsonl`);
  writeFileSync(path, texts.map((text) => `${JSON.stringify({ text })}\n`).join(''));
  return path;
}

/** The peers read CSV. */
export function csvFile(name: string, texts: readonly string[]): string {
  const path = join(scratch, `${name}.csv`);
  writeFileSync(
    path,
    Papa.unparse(
      texts.map((text) => ({ text })),
      { quotes: true },
    ),
  );
  return path;
}

interface Cost {
  seconds: number;
  megabytes?: number;
}

/** A line of the report: a job, and two runs whose times are compared. */
export interface Comparison {
  job: string;
  ours: Cost;
  other?: Cost & { name: string };
  quality?: string;
}

/** A column of the table that a run wrote. */
export function columnOf(run: Measured, name: string): string[] {
  const text = readFileSync(lastJson<{ output: string }>(run).output, 'utf8');
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data.map((row) => row[name]);
}

/** Ours, then the peer's. */
export const amiAgainst = (scores: readonly number[]): string =>
  `AMI ${scores.map((score) => score.toFixed(3)).join(' against ')}`;
