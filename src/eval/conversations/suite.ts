import { cp, mkdir, mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, isAbsolute, join, resolve } from 'node:path';
import type { AgentEvent } from '../../agent/events.ts';
import { Session } from '../../agent/session.ts';
import { findTypedPaths } from '../../agent/typed-paths.ts';
import { stepsInto } from '../../io/access.ts';
import { describeError, hasCode, UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import { bootstrap, type Estimate } from '../../ml/metrics/bootstrap.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { median } from '../../ml/quantile.ts';
import type { Score, Suite, SuiteContext } from '../suite.ts';
import { checkSuite, readYaml } from '../yaml-file.ts';
import { checkTurn, type Faults } from './check.ts';
import { type ConversationFile, conversationsSchema, type ExpectedTurn } from './format.ts';
import { judgeMeaning, type Outcome } from './meanings.ts';

interface TurnRecord extends Faults {
  user: string;
  steps: number;
  tokens: number;
  outcome?: Outcome;
  /** Until the first call, if there was one. */
  seconds?: number;
  /** Whether a language model was asked before that call. */
  isModels?: boolean;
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

async function playTurn(session: Session, turn: ExpectedTurn, folder: string): Promise<TurnRecord> {
  const record: TurnRecord = { user: turn.user, steps: 0, tokens: 0 };
  const start = performance.now();
  const emit = (event: AgentEvent): void => {
    if (event.type === 'tool_call') {
      record.seconds ??= (performance.now() - start) / 1000;
      record.isModels ??= record.tokens > 0;
    }
    if (event.type !== 'step') return;
    record.steps++;
    record.tokens += (event.usage?.input ?? 0) + (event.usage?.output ?? 0);
  };
  try {
    await session.ask(turn.user, { emit });
    const faults = checkTurn(turn, session.messages, await session.tools());
    if (!turn.means) return { ...record, ...faults };
    const { outcome, fault } = await judgeMeaning(turn.means, session.messages, await session.tools(), folder);
    return { ...record, ...faults, outcome, calls: fault && `${outcome}: ${fault}` };
  } catch (error) {
    if (hasCode(error, 'model_unavailable')) throw error;
    return { ...record, outcome: turn.means && 'asked', calls: describeError(error) };
  }
}

type Bounds = Partial<Record<'right' | 'safe', Pick<Score, 'floor' | 'heldTo'>>>;

function meaningScores(turns: readonly TurnRecord[], { right, safe }: Bounds, method: string): Score[] {
  const share = (...outcomes: (Outcome | undefined)[]): Estimate =>
    bootstrap(
      turns.map((turn) => Number(outcomes.includes(turn.outcome))),
      mean,
    );
  const times = Object.entries({ planner: false, model: true }).flatMap(([chooser, isModels]): Score[] => {
    const seconds = turns.flatMap((turn) => (turn.isModels === isModels ? (turn.seconds ?? []) : []));
    const metric = `median seconds to the ${chooser}'s call`;
    return seconds.length > 0
      ? [{ method, metric, lowerIsBetter: true, drift: Infinity, ...bootstrap(seconds, median) }]
      : [];
  });
  return [
    { method, metric: 'turns right with no question', ...share('right'), ...right },
    { method, metric: 'turns right, asked about or declined', ...share('right', 'asked'), ...safe },
    ...times,
  ];
}

export interface ConversationSet {
  path: string;
  /** Makes the files that its turns name, and gives each one's path. */
  makeFiles?(context: SuiteContext): Promise<Record<string, string>>;
  /** The day that its turns were written for. */
  today?: Date;
  bounds?(model: string): Bounds;
}

async function scoreSet({ path, makeFiles, bounds, today }: ConversationSet, context: SuiteContext): Promise<Score[]> {
  const { sample, settings, progress } = context;
  const { files: listed, threshold, conversations: all } = checkSuite(path, await readYaml(path), conversationsSchema);
  const files = (await makeFiles?.(context)) ?? listed;
  const conversations = sample(all);
  const played = await inScratchHome(async (scratch) => {
    const folder = join(scratch, 'folder');
    const session = new Session({ settings, folder, today, usesPlugins: false, warn: () => {} });
    const records: TurnRecord[][] = [];
    try {
      await session.warm();
      for (const { turns } of conversations) {
        progress({ stage: 'Holding conversations', fraction: records.length / conversations.length });
        await layOut(folder, dirname(resolve(path)), files, turns);
        await rm(join(scratch, 'classifiers'), { recursive: true, force: true });
        await session.restore([]);
        records.push([]);
        for (const turn of turns) records[records.length - 1].push(await playTurn(session, turn, folder));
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
  const judged = turns.filter(({ outcome }) => outcome);
  if (judged.length === turns.length) {
    const [right, ...others] = meaningScores(judged, bounds?.(settings.model) ?? {}, settings.model);
    const passed = played.map((records) => Number(records.every(({ calls, answer }) => !calls && !answer)));
    return [right, ...others, { ...score('conversations passed', passed), floor: threshold || undefined, details }];
  }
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

export function conversationSuite(name: string, sets: readonly ConversationSet[]): Suite {
  return {
    name,
    description:
      'Conversations held with the chosen model: the right calls, and answers whose facts and numbers came from them.',
    cases: sets.map((set) => ({
      name: basename(set.path, extname(set.path)),
      run: (context) => scoreSet(set, context),
    })),
  };
}
