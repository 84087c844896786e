// Teaches the planner to weigh a request's readings, from the conversations in training/requests/conversations.
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeWorkFiles } from '../../eval/data/work-files.ts';
import { learnFrom } from '../../src/agent/request/learning/learn.ts';
import { packRanker, RANKER_PATH, readShipped } from '../../src/agent/request/learning/shipped.ts';
import { conversationsSchema } from '../../src/eval/conversations/format.ts';
import { readDayFirst } from '../../src/eval/conversations/meanings.ts';
import { checkSuite, readYaml } from '../../src/eval/yaml-file.ts';
import { packageFile } from '../../src/io/folders.ts';
import { ignoreProgress } from '../../src/io/progress.ts';
import { writeWhole } from '../../src/io/whole-files.ts';
import { type ChoiceModel, fitChoices } from '../../src/ml/choice-model.ts';
import { readManifest } from '../../src/tools/manifest.ts';
import { type Rehearsed, rehearse } from './rehearse.ts';

const SETTINGS = { penalties: { signs: 6, traits: 0.5 }, leastDecisions: 8, iterations: 50 };
/** The day that the conversations were written for. */
const TODAY = new Date(2027, 0, 2);

export async function rehearseAll(paths: readonly string[]): Promise<Rehearsed[][]> {
  const base = await mkdtemp(join(tmpdir(), 'glossa-rehearsal-'));
  try {
    const names = await writeWorkFiles(base);
    const tables = new Map(
      await Promise.all(names.map(async (name) => [name, await readDayFirst(name, base)] as const)),
    );
    const tools = readManifest().map((tool) => ({ ...tool, schema: tool.input }));
    const stage = { tools, learnt: await learnFrom(tools, ignoreProgress), access: { base }, today: TODAY };
    const sets: Rehearsed[][] = [];
    for (const path of paths) {
      const set: Rehearsed[] = [];
      for (const { turns } of checkSuite(path, await readYaml(path), conversationsSchema).conversations)
        set.push(...(await rehearse(turns, stage, tables)));
      sets.push(set);
    }
    return sets;
  } finally {
    await rm(base, { recursive: true });
  }
}

export function fitRanker(turns: readonly Rehearsed[], settings = SETTINGS): ChoiceModel {
  return fitChoices(turns, { ...settings, width: readShipped().jobs[0].weights.length - 1 });
}

export async function trainRanker(): Promise<void> {
  const folder = packageFile('training', 'requests', 'conversations');
  const paths = (await readdir(folder)).sort().map((name) => join(folder, name));
  const sets = await rehearseAll([...paths, packageFile('eval', 'conversations', 'work-development.yaml')]);
  const data = ['training/requests/conversations and work-development.yaml, model-written and model-labelled'];
  await writeWhole(RANKER_PATH, packRanker({ data, digest: readShipped().digest, ...fitRanker(sets.flat()) }));
}
