// The conversations that the planner learns from, and a folder with the files that they speak of.
import { copyFile, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeMadeUpTables } from '../../eval/data/made-up-tables.ts';
import { writeWorkFiles } from '../../eval/data/work-files.ts';
import { conversationsSchema } from '../../src/eval/conversations/format.ts';
import { readDayFirst } from '../../src/eval/conversations/meanings.ts';
import { checkSuite, readYaml } from '../../src/eval/yaml-file.ts';
import { packageFile } from '../../src/io/folders.ts';
import type { Table } from '../../src/tables/table.ts';
import { type LabelledTurn, labelled, type Tables } from './meant.ts';

/** The tidy sets have the rarer tools, which would else be outweighed, so they count twice. */
const TIDY_SETS = ['development', 'development-2'];
const DEVELOPMENT_SETS = [...TIDY_SETS, ...TIDY_SETS, 'work-development'];

export async function withConversations(
  use: (conversations: LabelledTurn[][], folder: string, tables: Tables) => Promise<void>,
): Promise<void> {
  const own = packageFile('training', 'requests', 'conversations');
  const paths = [
    ...(await readdir(own)).sort().map((name) => join(own, name)),
    ...DEVELOPMENT_SETS.map((name) => packageFile('eval', 'conversations', `${name}.yaml`)),
  ];
  const sets = await Promise.all(
    paths.map(async (path) => checkSuite(path, await readYaml(path), conversationsSchema)),
  );
  const folder = await mkdtemp(join(tmpdir(), 'glossa-rehearsal-'));
  try {
    for (const [at, { files = {} }] of sets.entries())
      for (const [name, origin] of Object.entries(files))
        await copyFile(join(dirname(paths[at]), origin), join(folder, name));
    await writeWorkFiles(folder);
    await writeMadeUpTables(packageFile('training', 'requests', 'tables.yaml'), folder);
    const tables = new Map<string, Table>();
    for (const name of await readdir(folder)) tables.set(name, await readDayFirst(name, folder));
    const conversations = sets.flatMap((set) => set.conversations.map(({ turns }) => labelled(turns)));
    await use(conversations, folder, tables);
  } finally {
    await rm(folder, { recursive: true });
  }
}
