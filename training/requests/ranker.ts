// Teaches the planner to weigh a request's readings, from the conversations in training/requests/conversations.
import { copyFile, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeWorkFiles } from '../../eval/data/work-files.ts';
import { learnFrom } from '../../src/agent/request/learning/learn.ts';
import { packRanker, RANKER_PATH, readShipped } from '../../src/agent/request/learning/shipped.ts';
import { conversationsSchema } from '../../src/eval/conversations/format.ts';
import { readDayFirst } from '../../src/eval/conversations/meanings.ts';
import { checkSuite, readYaml } from '../../src/eval/yaml-file.ts';
import { packageFile } from '../../src/io/folders.ts';
import { ignoreProgress } from '../../src/io/progress.ts';
import { writeWhole } from '../../src/io/whole-files.ts';
import { type Decision, fitChoices } from '../../src/ml/choice-model.ts';
import type { Table } from '../../src/tables/table.ts';
import { readManifest } from '../../src/tools/manifest.ts';
import { labelled } from './meant.ts';
import { rehearse } from './rehearse.ts';

const SETTINGS = { penalties: { signs: 6, traits: 0.5 }, leastDecisions: 8, iterations: 50 };
const DEVELOPMENT_SETS = ['development', 'development-2', 'work-development'];
/** The day that the conversations were written for. */
const TODAY = new Date(2027, 0, 2);

async function rehearseAll(paths: readonly string[]): Promise<Decision[]> {
  const base = await mkdtemp(join(tmpdir(), 'glossa-rehearsal-'));
  try {
    const sets = await Promise.all(
      paths.map(async (path) => checkSuite(path, await readYaml(path), conversationsSchema)),
    );
    for (const [at, { files = {} }] of sets.entries())
      for (const [name, origin] of Object.entries(files))
        await copyFile(join(dirname(paths[at]), origin), join(base, name));
    await writeWorkFiles(base);
    const tables = new Map<string, Table>();
    for (const name of await readdir(base)) tables.set(name, await readDayFirst(name, base));
    const tools = readManifest().map((tool) => ({ ...tool, schema: tool.input }));
    const stage = { tools, learnt: await learnFrom(tools, ignoreProgress), access: { base }, today: TODAY };
    const rehearsed: Decision[] = [];
    for (const { turns } of sets.flatMap(({ conversations }) => conversations))
      rehearsed.push(...(await rehearse(labelled(turns), stage, tables)));
    return rehearsed;
  } finally {
    await rm(base, { recursive: true });
  }
}

export async function trainRanker(): Promise<void> {
  const folder = packageFile('training', 'requests', 'conversations');
  const turns = await rehearseAll([
    ...(await readdir(folder)).sort().map((name) => join(folder, name)),
    ...DEVELOPMENT_SETS.map((name) => packageFile('eval', 'conversations', `${name}.yaml`)),
  ]);
  const { digest, jobs } = readShipped();
  const ranker = fitChoices(turns, { ...SETTINGS, width: jobs[0].weights.length - 1 });
  const data = ['training/requests/conversations and the development conversations, model-written and model-labelled'];
  await writeWhole(RANKER_PATH, packRanker({ data, digest, ...ranker }));
}
