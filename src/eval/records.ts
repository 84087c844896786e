// What the built-in suites scored on the samples that CI runs: by run, such as "topics --limit 500", and then by score.
import { existsSync, readFileSync } from 'node:fs';
import { packageFile } from '../io/folders.ts';
import { writeWhole } from '../io/whole-files.ts';
import { round } from '../ml/round.ts';
import type { Score } from './suite.ts';

export type Records = Record<string, number>;

/** The models' runtime rounds differently with AVX-512, which flips close calls, so each kind of machine has its own file. */
export function recordsPath(): string {
  const hasAvx512 = process.platform === 'linux' && readFileSync('/proc/cpuinfo', 'utf8').includes(' avx512f');
  return packageFile('eval', 'recorded', `${process.platform}-${process.arch}${hasAvx512 ? '-avx512' : ''}.json`);
}

const readAll = (): Record<string, Records> =>
  existsSync(recordsPath()) ? JSON.parse(readFileSync(recordsPath(), 'utf8')) : {};
const runName = (suite: string, limit: number): string => `${suite} --limit ${limit}`;

export const scoreName = (data: string, { method, metric }: Score): string => `${data} | ${method} | ${metric}`;

/** A recorded score that can no longer be taken, as precision cannot with no matches, has fallen to nothing. */
export function lostScores(records: Records, data: string, scores: readonly Score[]): Score[] {
  const taken = scores.map((score) => scoreName(data, score));
  return Object.keys(records)
    .filter((name) => name.startsWith(`${data} | `) && !taken.includes(name))
    .map((name) => {
      const [, method, metric] = name.split(' | ');
      return { method, metric, value: Number.NaN, interval: [0, 0], size: 1 };
    });
}

export const readRecords = (suite: string, limit: number): Records | undefined => readAll()[runName(suite, limit)];

export async function writeRecords(
  suite: string,
  limit: number,
  scores: readonly (Score & { data: string })[],
): Promise<void> {
  const own = scores.filter(({ method }) => !method.startsWith('baseline'));
  const records = Object.fromEntries(own.map((score) => [scoreName(score.data, score), round(score.value)]));
  const all = { ...readAll(), [runName(suite, limit)]: records };
  await writeWhole(recordsPath(), `${JSON.stringify(all, null, 2)}\n`);
}
