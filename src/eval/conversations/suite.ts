import { cp, mkdir, mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, isAbsolute, join, resolve } from 'node:path';
import type { AgentEvent } from '../../agent/events.ts';
import { Session } from '../../agent/session.ts';
import { findTypedPaths } from '../../agent/typed-paths.ts';
import { stepsInto } from '../../io/access.ts';
import { describeError, hasCode, UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import { bootstrap } from '../../ml/metrics/bootstrap.ts';
import { mean } from '../../ml/metrics/scores.ts';
import type { Score, Suite, SuiteContext } from '../suite.ts';
import { checkSuite, readYaml } from '../yaml-file.ts';
import { checkTurn, type Faults } from './check.ts';
import { type ConversationFile, conversationsSchema, type ExpectedTurn } from './format.ts';

interface TurnRecord extends Faults {
  user: string;
  steps: number;
  tokens: number;
}

/** Runs `work` with a home of its own, so that no classifier or result of the user's is touched. The cache is shared. */
async function inScratchHome<T>(work: (scratch: string) => Promise<T>): Promise<T> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'glossa-agent-')));
  const { cache, config } = glossaFolders();
  const original = process.env.GLOSSA_HOME;
  await mkdir(cache, { recursive: true, mode: 0o700 });
  await symlink(cache, join(scratch, 'cache'), 'junction');
  await cp(join(config, 'prompts'), join(scratch, 'prompts'), { recursive: true }).catch(() => {});
  process.env.GLOSSA_HOME = scratch;
  try {
    return await work(scratch);
  } finally {
    if (original === undefined) delete process.env.GLOSSA_HOME;
    else process.env.GLOSSA_HOME = original;
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Empties the working folder, and copies a conversation's files into it. */
async function layOut(
  folder: string,
  source: string,
  files: ConversationFile['files'],
  turns: readonly ExpectedTurn[],
): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  const typed = turns
    .flatMap(({ user }) => findTypedPaths(user, source))
    .filter(({ path, exists }) => exists && !isAbsolute(path));
  for (const [name, origin] of files ? Object.entries(files) : typed.map(({ path }) => [path, path])) {
    if (!stepsInto(folder, resolve(folder, name)))
      throw new UserError('unsuitable', `${name} is outside the suite's folder. Give it a name under files.`);
    await cp(resolve(source, origin), join(folder, name), { recursive: true, dereference: true });
  }
}

async function playTurn(session: Session, turn: ExpectedTurn): Promise<TurnRecord> {
  const record = { user: turn.user, steps: 0, tokens: 0 };
  const emit = (event: AgentEvent): void => {
    if (event.type !== 'step') return;
    record.steps++;
    record.tokens += (event.usage?.input ?? 0) + (event.usage?.output ?? 0);
  };
  try {
    await session.ask(turn.user, { emit });
    return { ...record, ...checkTurn(turn, session.messages, await session.tools()) };
  } catch (error) {
    if (hasCode(error, 'model_unavailable')) throw error;
    return { ...record, calls: describeError(error) };
  }
}

async function scoreFile(path: string, { sample, settings, progress }: SuiteContext): Promise<Score[]> {
  const { files, threshold, conversations: all } = checkSuite(path, await readYaml(path), conversationsSchema);
  const conversations = sample(all);
  const played = await inScratchHome(async (scratch) => {
    const folder = join(scratch, 'folder');
    const session = new Session({ settings, folder, usesPlugins: false, warn: () => {} });
    const records: TurnRecord[][] = [];
    try {
      for (const { turns } of conversations) {
        progress({ stage: 'Holding conversations', fraction: records.length / conversations.length });
        await layOut(folder, dirname(resolve(path)), files, turns);
        await rm(join(scratch, 'classifiers'), { recursive: true, force: true });
        await session.restore([]);
        records.push([]);
        for (const turn of turns) records[records.length - 1].push(await playTurn(session, turn));
      }
      return records;
    } finally {
      await session.close();
    }
  });

  const turns = played.flat();
  const details = played.flatMap((records, index) =>
    records.flatMap(({ user, calls, answer }) =>
      (calls ?? answer) ? `${conversations[index].name}, at “${user}”: ${calls ?? answer}` : [],
    ),
  );
  const score = (metric: string, values: number[], method = settings.model): Score => ({
    method,
    metric,
    ...bootstrap(values, mean),
  });
  return [
    {
      ...score(
        'conversations passed',
        played.map((records) => Number(records.every(({ calls, answer }) => !calls && !answer))),
      ),
      floor: threshold,
      details,
    },
    score(
      'turns with the right calls',
      turns.map(({ calls }) => Number(!calls)),
    ),
    ...(['steps', 'tokens'] as const).map((cost) => ({
      ...score(
        `${cost} a turn`,
        turns.map((turn) => turn[cost]),
      ),
      lowerIsBetter: true,
    })),
    score(
      'turns with the right calls',
      conversations.flatMap((each) => each.turns).map(({ calls }) => Number(!calls?.length)),
      'baseline: never calls',
    ),
  ];
}

export function conversationSuite(name: string, paths: readonly string[]): Suite {
  return {
    name,
    description:
      'Conversations held with the chosen model: the right calls, and answers whose facts and numbers came from them.',
    cases: paths.map((path) => ({ name: basename(path, extname(path)), run: (context) => scoreFile(path, context) })),
  };
}
