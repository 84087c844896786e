import { mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type ConversationSet, conversationSuite } from '../../src/eval/conversations/suite.ts';
import { packageFile } from '../../src/io/folders.ts';
import { BUILTIN } from '../../src/llm/model-choice.ts';
import { writeWorkFiles } from '../data/work-files.ts';

const makeFiles: ConversationSet['makeFiles'] = async ({ tableFile }) => {
  const folder = await mkdtemp(join(dirname(await tableFile([])), 'files-'));
  return Object.fromEntries((await writeWorkFiles(folder)).map((name) => [name, join(folder, name)]));
};

const setOf = (name: string, bounds: ConversationSet['bounds']): ConversationSet => ({
  path: packageFile('eval', 'conversations', `${name}.yaml`),
  makeFiles,
  today: new Date(2027, 0, 2),
  bounds,
});

/** The planner's rules were written against the first set, and its ranker learns from it. The second only measures them. */
export const requests = {
  ...conversationSuite('requests', [
    setOf('work-development', () => ({ right: { floor: 0.9 } })),
    setOf('work-held-out', (model) => ({
      right: { floor: model === BUILTIN ? 0.8 : 0.9, heldTo: 0.7 },
      safe: { floor: 0.98, heldTo: 0.88 },
    })),
  ]),
  description:
    'Untidy work on real files, held with the chosen model: how many turns are right, asked about, or wrong.',
};
