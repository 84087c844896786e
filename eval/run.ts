import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataUnavailable } from '../src/io/data-sets.ts';
import { listNames, UserError } from '../src/io/errors.ts';
import type { ReportProgress } from '../src/io/progress.ts';
import { readSource } from '../src/io/tables/read/source.ts';
import { Random } from '../src/ml/random.ts';
import { executeTool } from '../src/runtime/execute.ts';
import { TOOLS } from '../src/tools/index.ts';
import type { Settings } from '../src/tools/shared/tool.ts';
import type { Score, Suite, SuiteContext } from './suite.ts';

export type Outcome = { suite: string; data: string } & (
  | (Score & { status: 'passed' | 'failed' | 'measured' })
  | { status: 'not run'; reason: string }
);

export interface RunOptions {
  limit?: number;
  settings: Settings;
  progress: ReportProgress;
}

function createContext(scratch: string, options: RunOptions): SuiteContext {
  let files = 0;
  const freshPath = (): string => join(scratch, `${files++}.jsonl`);
  const call: SuiteContext['call'] = async (name, args) => {
    const tool = TOOLS.find((candidate) => candidate.name === name);
    if (!tool)
      throw new UserError(`There is no tool "${name}". Choose from ${listNames(TOOLS.map((known) => known.name))}.`);
    return (await executeTool(tool, args, options.settings, options.progress)).structured;
  };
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

/** A sample is noisy, so under --limit a score fails only when its whole interval is on the wrong side. */
export function judge(
  { sampledFloor, ...score }: Score,
  isSampled: boolean,
): Score & { status: 'passed' | 'failed' | 'measured' } {
  const floor = isSampled ? (sampledFloor ?? score.floor) : score.floor;
  if (floor === undefined && score.ceiling === undefined) return { ...score, status: 'measured' };
  const [low, high] = isSampled ? score.interval : [score.value, score.value];
  return {
    ...score,
    floor,
    status: high >= (floor ?? -Infinity) && low <= (score.ceiling ?? Infinity) ? 'passed' : 'failed',
  };
}

export async function runSuite(suite: Suite, options: RunOptions): Promise<Outcome[]> {
  const scratch = await mkdtemp(join(tmpdir(), 'glossa-eval-'));
  const context = createContext(scratch, options);
  const outcomes: Outcome[] = [];
  const record = (data: string, scores: Score[]): void => {
    outcomes.push(
      ...scores.map((score) => ({ suite: suite.name, data, ...judge(score, options.limit !== undefined) })),
    );
  };
  try {
    const scoresByCase: Score[][] = [];
    for (const testCase of suite.cases) {
      options.progress({ stage: `${suite.name}: ${testCase.name}`, fraction: 0 });
      try {
        scoresByCase.push(await testCase.run(context));
        record(testCase.name, scoresByCase[scoresByCase.length - 1]);
      } catch (error) {
        if (!(error instanceof DataUnavailable)) throw error;
        outcomes.push({ suite: suite.name, data: testCase.name, status: 'not run', reason: error.message });
      }
    }
    if (suite.overall && scoresByCase.length === suite.cases.length) record('all', suite.overall(scoresByCase));
    return outcomes;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
