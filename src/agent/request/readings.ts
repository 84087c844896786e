// Every way that a request might be meant: each wording, each likely job, and each choice that the rules left open.
import type { Option } from '../../ml/choice-model.ts';
import { buildTask, type Reading } from './build.ts';
import { toolOfJob } from './draft.ts';
import type { Learnt, Ranked } from './learning/learn.ts';
import { isTopicColumn, ofKind, type Piece, phrase, type Slot, says } from './pieces.ts';
import type { Context, Request } from './request.ts';
import { describeReading, type Interpretation, NONE_OF_THEM } from './signs.ts';
import { TALK } from './steps.ts';
import type { Wording } from './wordings.ts';

/** How many jobs are read, and for how many of them the other choices are tried too. */
const JOBS = { read: 7, varied: 4 };
const OPENS_A_REPEAT = phrase('^same for');
const ONLY_ASKS = phrase('^(?:how|what|which|who|why)(?! about| if)(?: [^\\s,.;?!]+)+(?: \\?)?$');
const EDITS = ['remove_topics', 'merge_topics', 'rename_topics'];
const NEED_A_LAST_ANSWER = ['again', 'more'];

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

/** The rules' own reading, and one for each single departure from it. */
function readingsOf(job: string, request: Request, context: Context, isVaried: boolean): (Reading | undefined)[] {
  // With no answer yet to talk about, "summarise this" is about the file.
  if (job === 'discuss' && needsNoCall(job, request) && request.file && !context.state.last)
    return readingsOf('find_topics', request, context, false);
  if (needsNoCall(job, request)) return [undefined];
  const slots = slotsFor(job, request.pieces, context);
  const usual = buildTask(request, context, job, slots);
  const departures = (isVaried ? (usual.workings?.choices ?? []) : []).flatMap(({ name, others }) =>
    others.map((option) => buildTask(request, context, job, slots, { name, option })),
  );
  const seen = new Set<string>();
  return [usual, ...departures].filter(({ task, doubts, wants }) => {
    const outcome = JSON.stringify([task, doubts, wants]);
    return !seen.has(outcome) && seen.add(outcome);
  });
}

/** `options` has one more at its end, which stands for a meaning that none of them has. */
export async function interpret(
  wordings: readonly Wording[],
  context: Context,
): Promise<{ interpretations: Interpretation[]; options: Option[] }> {
  // To answer these with "all right" would be to drop them in silence.
  const [{ request }] = wordings;
  const hasOrder = ofKind(request.pieces, 'setting').length > 0 || says(request.pieces, OPENS_A_REPEAT);
  const isQuestion = says(request.pieces, ONLY_ASKS);
  const isPossible = ({ job }: Ranked): boolean =>
    NEED_A_LAST_ANSWER.includes(job)
      ? context.state.last !== undefined
      : (TALK.includes(job) && !(job === 'chat' && hasOrder)) ||
        (context.tools.some(({ name }) => name === toolOfJob(job)) && !(isQuestion && EDITS.includes(job)));
  const [interpretations, options]: [Interpretation[], Option[]] = [[], []];
  let weighed: Awaited<ReturnType<Learnt['weigh']>> | undefined;
  for (const [place, wording] of wordings.entries()) {
    if (!weighed || wording.core !== wordings[place - 1].core) weighed = await context.learnt.weigh(wording.core);
    const { row, ranked } = weighed;
    for (const [rank, { job, score }] of ranked.filter(isPossible).entries()) {
      if (rank >= JOBS.read && job !== 'again') continue;
      for (const reading of readingsOf(job, wording.request, context, rank < JOBS.varied || job === 'again')) {
        interpretations.push({ job, score, wording, reading });
        options.push({ row, ...describeReading({ job, score, wording, reading }, rank, context) });
      }
    }
  }
  return { interpretations, options: [...options, { row: options[0].row, ...NONE_OF_THEM }] };
}
