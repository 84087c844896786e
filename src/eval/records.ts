// What the built-in suites scored on the samples that CI runs: by run, such as "topics --limit 500", and then by score.
import { readFileSync } from 'node:fs';
import { packageFile } from '../io/folders.ts';
import { writeWhole } from '../io/whole-files.ts';
import { round } from '../ml/round.ts';
import type { Score } from './suite.ts';

export type Records = Record<string, number>;

const path = (): string => packageFile('eval', 'recorded.json');
const readAll = (): Record<string, Records> => JSON.parse(readFileSync(path(), 'utf8'));
const runName = (suite: string, limit: number): string => `${suite} --limit ${limit}`;

export const scoreName = (data: string, { method, metric }: Score): string => `${data} | ${method} | ${metric}`;

export const readRecords = (suite: string, limit: number): Records | undefined => readAll()[runName(suite, limit)];

export async function writeRecords(
  suite: string,
  limit: number,
  scores: readonly (Score & { data: string })[],
): Promise<void> {
  const own = scores.filter(({ method }) => !method.startsWith('baseline'));
  const records = Object.fromEntries(own.map((score) => [scoreName(score.data, score), round(score.value)]));
  await writeWhole(path(), `${JSON.stringify({ ...readAll(), [runName(suite, limit)]: records }, null, 2)}\n`);
}
