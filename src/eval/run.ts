import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasCode } from '../io/errors.ts';
import type { ReportProgress } from '../io/progress.ts';
import { Random } from '../ml/random.ts';
import { executeTool } from '../runtime/execute.ts';
import { readSource } from '../tables/read/source.ts';
import type { Settings } from '../tools/shared/tool.ts';
import type { Judged } from './judge.ts';
import { judge } from './judge.ts';
import type { Records } from './records.ts';
import { lostScores, scoreName } from './records.ts';
import type { Score, Suite, SuiteContext } from './suite.ts';

export type Outcome = { suite: string; data: string } & (Judged | { status: 'not run'; reason: string });

export interface RunOptions {
  limit?: number;
  /** What this suite scored on this sample when it was recorded. */
  records?: Records;
  settings: Settings;
  progress: ReportProgress;
}

function suiteContext(scratch: string, options: RunOptions): SuiteContext {
  let files = 0;
  const freshPath = (): string => join(scratch, `${files++}.jsonl`);
  const call: SuiteContext['call'] = async (tool, args) =>
    (await executeTool({ tool, arguments: args, settings: options.settings }, options)).structured;
  return {
    ...options,
    call,
    sample: (items) => new Random(0).sample(items.length, options.limit ?? Infinity).map((index) => items[index]),
    async annotate(tool, args) {
      const out = freshPath();
      await call(tool, { ...args, out });
      const { columns, rows } = (await readSource({ base: scratch }, out)).table;
      return rows.map((row) =>
        Object.fromEntries(columns.map(({ name, role }, column) => [role ?? name, row[column] ?? ''])),
      );
    },
    async tableFile(rows) {
      const path = freshPath();
      await writeFile(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
      return path;
    },
  };
}

export async function runSuite(suite: Suite, options: RunOptions): Promise<Outcome[]> {
  const scratch = await mkdtemp(join(tmpdir(), 'glossa-eval-'));
  const context = suiteContext(scratch, options);
  const outcomes: Outcome[] = [];
  const record = (data: string, scores: Score[]): void => {
    const { limit, records = {} } = options;
    for (const score of [...scores, ...lostScores(records, data, scores)])
      outcomes.push({ suite: suite.name, data, ...judge(score, limit !== undefined, records[scoreName(data, score)]) });
  };
  try {
    const scoresByCase: Score[][] = [];
    for (const testCase of suite.cases) {
      options.progress({ stage: `${suite.name}: ${testCase.name}`, fraction: 0 });
      try {
        scoresByCase.push(await testCase.run(context));
        record(testCase.name, scoresByCase[scoresByCase.length - 1]);
      } catch (error) {
        if (!hasCode(error, 'data_unavailable')) throw error;
        outcomes.push({ suite: suite.name, data: testCase.name, status: 'not run', reason: error.message });
      }
    }
    if (suite.overall && scoresByCase.length === suite.cases.length) record('all', suite.overall(scoresByCase));
    return outcomes;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
