// The user may go on without answering a question. Its guesses were never run, so only a plain follow-up builds on them.
import type { Agenda } from '../messages.ts';
import { GOES_ON, REPEATS } from '../request/cues.ts';
import { deedOf } from '../request/deeds.ts';
import { phrase, says } from '../request/pieces.ts';
import type { Context, Request } from '../request/request.ts';
import { CHANCE, type Understanding, understand } from '../request/understand.ts';
import { readUndo } from '../request/undo.ts';
import { afterTask } from './answers.ts';

const POINTS_PLAINLY = phrase(
  'those|these|them|same|of which|(?:is|does|of|for|on|in|from|split|break|save|export|has|<negation>|delete|rename|call|merge|divide) (?:that|it)',
);

function followsOn({ candidates: [{ job, wording }] }: Understanding): boolean {
  return ['again', 'more'].includes(job) || [GOES_ON, REPEATS, POINTS_PLAINLY].some((cue) => says(wording.core, cue));
}

function agree(all: readonly Understanding[]): boolean {
  const deeds = all.map(({ candidates: [{ reading }], request }) => reading && deedOf(reading.task, request.table));
  return all.length > 1 && deeds.every((deed) => deed === deeds[0]);
}

/** A new request is read without the guess. Where it would surely have kept the guess's rows, it is asked about. */
function eitherOf(own: Understanding, onGuess: Understanding): Understanding {
  const [[first], [second]] = [own.candidates, onGuess.candidates];
  const keepsRows = second.reading?.task.filters.some((filter) => !first.reading?.task.filters.includes(filter));
  if (!first.reading || !keepsRows || second.chance < CHANCE.sure) return own;
  return { ...own, candidates: [first, second], footing: 0, isSure: false };
}

export async function understandAfter(
  { task, options = [], trust = 1 }: Agenda,
  request: Request,
  context: Context,
): Promise<Understanding> {
  const guesses = task ? [task] : options;
  if (guesses.length === 0 || readUndo(request.pieces, context.state)) return understand(request, context, trust);
  const onFirst = await understand(request, afterTask(guesses[0], context), trust);
  // A task that only lacked an argument was no guess, but an edit of topics leaves nothing to build on.
  if (trust === 1 && task?.tool !== 'label_topics') return onFirst;
  if (!followsOn(onFirst)) return eitherOf(await understand(request, context), onFirst);
  // It does not matter which was meant, if the follow-up comes to the same on each.
  const onEach = [onFirst];
  for (const guess of guesses.slice(1)) onEach.push(await understand(request, afterTask(guess, context)));
  return agree(onEach) ? understand(request, onFirst.context) : onFirst;
}
