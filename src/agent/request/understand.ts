// Chooses among the readings of one step: its job, and the task that it comes to.
import { buildTask, keyOfTask, type Reading } from './build.ts';
import { toolOfJob } from './draft.ts';
import { fitOf } from './fit.ts';
import type { Ranked } from './learning/learn.ts';
import { isTopicColumn, ofKind, type Piece, type Slot } from './pieces.ts';
import type { Context, Request } from './request.ts';
import { isProhibition, TALK, withoutAsides } from './steps.ts';

/** Below this, a request is like no job's examples. */
const LEAST_WORTH = -0.2;
/** A rival that is this near, and comes to another task, is worth a question. */
const TOO_CLOSE = 0.3;
const CANDIDATES = 5;
const NEED_A_LAST_ANSWER = ['again', 'more'];

export interface Candidate extends Ranked {
  /** Its score, and what its fit adds. */
  worth: number;
  /** Left out where the job is only talk. */
  reading?: Reading;
}

export interface Understanding {
  request: Request;
  /** The likeliest first. */
  candidates: Candidate[];
  /** `torn` is between the first two. */
  certainty: 'sure' | 'torn' | 'lost';
}

/** What "again" may change depends on the last job, so that job's tagger has a say too. */
function slotsFor(job: string, pieces: readonly Piece[], { learnt, state, tools }: Context): Slot[] {
  const last = state.last?.task;
  if (job !== 'again' || !last) return learnt.findSlots(job, pieces);
  const { properties = {} } = tools.find(({ name }) => name === last.tool)?.schema ?? {};
  const general = learnt.findSlots(job, pieces).filter(({ name }) => name in properties);
  const isTaken = (slot: Slot): boolean =>
    general.some((other) => other.pieces.some((piece) => slot.pieces.includes(piece)));
  const isOnlyFilters = ({ pieces: own, value }: Slot): boolean =>
    value === undefined &&
    own.every((piece) => piece.kind === 'filter' || (piece.kind === 'word' && learnt.isEveryday(piece.text)));
  return [...general, ...learnt.findSlots(last.job, pieces).filter((slot) => !isTaken(slot) && !isOnlyFilters(slot))];
}

/** Talk about one topic needs its rows. Any other is about the last answer. */
const needsNoCall = (job: string, { pieces }: Request): boolean =>
  TALK.includes(job) ||
  (job === 'discuss' && !ofKind(pieces, 'filter').some(({ conditions }) => isTopicColumn(conditions[0].column)));

export function readAs(
  job: string,
  request: Request,
  context: Context,
  slots = slotsFor(job, request.pieces, context),
): Reading | undefined {
  return needsNoCall(job, request) ? undefined : buildTask(request, context, job, slots);
}

function essenceOf({ job, reading }: Candidate): string {
  if (!reading) return job === 'chat' ? job : 'talk';
  return keyOfTask(reading.task);
}

/** A tool's own name settles the job. */
const namedTool = (typed: string, { tools }: Context): string | undefined =>
  tools.find(
    ({ name }) =>
      /[_-]/.test(name) && new RegExp(`(?<![\\w-])${name.replace(/(?<!_)_(?!_)/g, '[_-]')}(?![\\w-])`, 'i').test(typed),
  )?.name;

function callAsWritten(tool: string, typed: string): Reading | undefined {
  try {
    const args: unknown = JSON.parse(typed.match(/\{.*\}/s)?.[0] ?? '');
    return { task: { job: tool, tool, filters: [], args: { ...(args as object) } }, doubts: [] };
  } catch {
    return undefined;
  }
}

function certaintyOf([best, rival]: readonly Candidate[]): Understanding['certainty'] {
  if (best.worth < LEAST_WORTH) return 'lost';
  return rival && best.worth - rival.worth < TOO_CLOSE ? 'torn' : 'sure';
}

export async function understand(whole: Request, context: Context): Promise<Understanding> {
  const isOnlyFile =
    whole.pieces.some(({ kind }) => kind === 'path') &&
    whole.pieces.every(({ kind, text }) => kind === 'path' || !/\p{L}/u.test(text));
  const named =
    namedTool(whole.typed, context) ??
    (isOnlyFile && ofKind(whole.pieces, 'path')[0].exists ? 'inspect_file' : undefined);
  if (named) {
    const reading = callAsWritten(named, whole.typed) ?? readAs(named, whole, context);
    return { request: whole, candidates: [{ job: named, score: 1, worth: 1, reading }], certainty: 'sure' };
  }
  const { core, ...request } = await withoutAsides(whole, context);
  if (isProhibition(core) && !core.some(({ text }) => text === ','))
    return { request, candidates: [{ job: 'chat', score: 1, worth: 1 }], certainty: 'sure' };
  const isPossible = ({ job }: Ranked): boolean =>
    NEED_A_LAST_ANSWER.includes(job)
      ? context.state.last !== undefined
      : TALK.includes(job) || context.tools.some(({ name }) => name === toolOfJob(job));
  const ranked = (await context.learnt.rankJobs(core)).filter(isPossible);
  const all = ranked
    .filter(({ job }, place) => place < CANDIDATES || job === 'again')
    .map(({ job, score }): Candidate => {
      const reading = readAs(job, request, context);
      return { job, score, reading, worth: score + fitOf(job, reading, { ...request, pieces: core }, context) };
    })
    .sort((a, b) => b.worth - a.worth);
  const candidates = all.filter(
    (candidate, place) => all.findIndex((other) => essenceOf(other) === essenceOf(candidate)) === place,
  );
  return { request, candidates, certainty: certaintyOf(candidates) };
}
