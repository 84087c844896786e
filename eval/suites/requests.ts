import { mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type ConversationSet, conversationSuite } from '../../src/eval/conversations/suite.ts';
import { packageFile } from '../../src/io/folders.ts';
import { BUILTIN } from '../../src/llm/model-choice.ts';
import { writeMadeUpTables } from '../data/made-up-tables.ts';
import { writeWorkFiles } from '../data/work-files.ts';

const pathOf = (name: string): string => packageFile('eval', 'conversations', `${name}.yaml`);

const setOf = (name: string, bounds: ConversationSet['bounds'], writeFiles = writeWorkFiles): ConversationSet => ({
  path: pathOf(name),
  async makeFiles({ tableFile }) {
    const folder = await mkdtemp(join(dirname(await tableFile([])), 'files-'));
    return Object.fromEntries((await writeFiles(folder)).map((file) => [file, join(folder, file)]));
  },
  today: new Date(2027, 0, 2),
  bounds,
});

/** The planner's rules were written against the first set, and its ranker learns from it. The others only measure them. */
export const requests = {
  ...conversationSuite('requests', [
    setOf('work-development', () => ({ right: { floor: 0.9 } })),
    setOf('work-held-out', (model) => ({
      right: { floor: model === BUILTIN ? 0.8 : 0.9, heldTo: 0.7 },
      safe: { floor: 0.98, heldTo: 0.88 },
    })),
    setOf('other-tables', undefined, (folder) => writeMadeUpTables(pathOf('tables'), folder)),
  ]),
  description:
    'Untidy work on real files, held with the chosen model: how many turns are right, asked about, or wrong.',
};
