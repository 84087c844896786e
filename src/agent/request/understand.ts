// Chooses among the readings of one step, and says how sure that choice is.
import { chancesOf } from '../../ml/choice-model.ts';
import type { Reading } from './build.ts';
import { toFilter } from './conditions/condition.ts';
import { GOES_ON, POINTS_BACK, REPEATS } from './cues.ts';
import { deedOf } from './deeds.ts';
import { isTopicFilter } from './filters/kinds.ts';
import { ofKind, overlap, type Piece, phrase, says } from './pieces.ts';
import { interpret, readAs } from './readings.ts';
import type { Context, Request } from './request.ts';
import type { Interpretation } from './signs.ts';
import { isTelling } from './subjects/telling.ts';
import { readUndo } from './undo.ts';
import { isProhibition, type Wording, wordingsOf } from './wordings.ts';

/** A reading is acted on from the first chance, and offered in a question from the second. */
export const CHANCE = { sure: 0.6, worthAsking: 0.1 };

/** This has a reading asked about: one that may have lost its subject, or that borrows from "My email is down. Count the tickets". */
const UNSURE_FOOTING = 0.5;
const WEAK_GUESS = 0.4;
/** An answer says to type just these, for its next page and for a topic's other rows. */
const ONLY_MORE = /^\W*more\W*$/i;
const ONLY_ALL_MENTIONS = /^\W*all mentions\W*$/i;
const COUNTS_OUTRIGHT = phrase('^(?:count|breakdown|tally)|, how many(?= \\?$|$)');
const OWNS = phrase('my|our|ours|mine');

export interface Candidate {
  job: string;
  /** That it is what was meant. */
  chance: number;
  wording: Pick<Wording, 'core' | 'kept' | 'request'>;
  /** Left out where the job is only talk. */
  reading?: Reading;
}

export interface Understanding {
  request: Request;
  context: Context;
  /** The likeliest first. No two do the same thing. */
  candidates: Candidate[];
  /** Scales the first one's chance, which may lean on an aside or on a request that was misread. */
  footing: number;
  isSure: boolean;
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

/** Readings that do the same thing pool their chances, and the likeliest speaks for them. */
function pooled(interpretations: readonly Interpretation[], chances: readonly number[]): Candidate[] {
  const byDeed = new Map<string, Candidate>();
  // A summary makes the same call as showing the rows, so the ranker cannot tell them apart. The wording's first job does.
  const isSummary = (place: number): number =>
    Number(interpretations[0].job === 'discuss' && interpretations[place].job === 'discuss');
  for (const place of [...interpretations.keys()].sort(
    (a, b) => isSummary(b) - isSummary(a) || chances[b] - chances[a],
  )) {
    const { job, reading, wording } = interpretations[place];
    // An edit that lacks its topics is no rival to the same edit in full.
    const inFull =
      reading?.wants && reading.task.tool === 'label_topics' && [...byDeed].find(([, other]) => other.job === job)?.[0];
    const deed = inFull || (reading ? deedOf(reading.task, wording.request.table) : 'talk');
    const candidate = byDeed.get(deed) ?? { job, reading, wording, chance: 0 };
    byDeed.set(deed, { ...candidate, chance: candidate.chance + chances[place] });
  }
  return [...byDeed.values()].sort((a, b) => b.chance - a.chance);
}

function borrowsCondition({ core, kept }: Candidate['wording']): boolean {
  const filtersIn = (pieces: readonly Piece[]): string[] =>
    ofKind(pieces, 'filter').flatMap(({ conditions }) => conditions.map(toFilter));
  const isOnlyInAside = filtersIn(kept).some((filter) => !filtersIn(core).includes(filter));
  return isOnlyInAside && !says(core, POINTS_BACK) && !says(core, OWNS);
}

/** "The average age" of a file that has only a rating is near enough to that for want of a rival. */
const averagesAGuess = ({ reading, wording }: Candidate): boolean =>
  wording.request.taken.some(
    ({ how, chance, mention }) =>
      how === 'meaning' &&
      chance < WEAK_GUESS &&
      mention.kind === 'column' &&
      mention.column.name === reading?.task.args.mean,
  );

/** The ranker learnt mostly from made-up tables, so it cannot tell what this file talks about. */
function rivalWithSubject(
  [{ reading, wording }, ...others]: readonly Candidate[],
  context: Context,
): Candidate | undefined {
  if (reading?.workings?.freeText.length) return undefined;
  const query = JSON.stringify([reading?.task.filters, reading?.task.args]).toLowerCase();
  const lost = reading?.workings?.unused.find(
    (piece) => isTelling(piece, wording.request, context) && !query.includes(context.learnt.stem(piece.text)),
  );
  return (
    lost &&
    others.find(
      (other) =>
        other.reading?.doubts.length === 0 && other.reading.workings?.freeText.some((piece) => overlap(piece, lost)),
    )
  );
}

/** After a count of some rows, "count by year, leaving out chat" is as often about those as about the whole file. */
function rivalOnOtherRows(
  [{ job, reading, wording }, ...others]: readonly Candidate[],
  { state }: Context,
): Candidate | undefined {
  const { core } = wording;
  const stated = ofKind(core, 'filter').flatMap(({ conditions }) => conditions.map(toFilter));
  const isKept = (filter: string): boolean =>
    state.filters.includes(filter) && !state.standing.includes(filter) && !stated.includes(filter);
  const followsOn = [POINTS_BACK, GOES_ON, REPEATS].some((cue) => says(core, cue));
  const isOpen = job === 'count' && stated.length > 0 && says(core, COUNTS_OUTRIGHT) && !followsOn;
  if (!isOpen || state.last?.task.tool !== 'read_rows' || !reading?.task.filters.some(isKept)) return undefined;
  return others.find((other) => other.job === job && other.reading?.task.filters.some(isKept) === false);
}

/** `trust` is the chance that the conversation so far was understood, which counts for a reading that leans on it. */
export async function understand(request: Request, context: Context, trust = 1): Promise<Understanding> {
  const settled = (job: string, reading?: Reading): Understanding => ({
    request,
    context,
    candidates: [{ job, chance: 1, wording: { core: request.pieces, kept: [], request }, reading }],
    footing: 1,
    isSure: true,
  });
  const undo = readUndo(request.pieces, context.state);
  if (undo) return settled('undo', undo);
  if (context.state.last && ONLY_MORE.test(request.typed)) return settled('more', readAs('more', request, context));
  if (context.state.filters.some(isTopicFilter) && ONLY_ALL_MENTIONS.test(request.typed))
    return settled('again', readAs('again', request, context));
  const isOnlyFile =
    request.pieces.some(({ kind }) => kind === 'path') &&
    request.pieces.every(({ kind, text }) => kind === 'path' || !/\p{L}/u.test(text));
  const named =
    namedTool(request.typed, context) ??
    (isOnlyFile && ofKind(request.pieces, 'path')[0].exists ? 'inspect_file' : undefined);
  if (named) return settled(named, callAsWritten(named, request.typed) ?? readAs(named, request, context));

  const wordings = await wordingsOf(request, context);
  const [{ core }] = wordings;
  if (isProhibition(core) && !core.slice(0, -1).some(({ text }) => text === ',')) return settled('chat');
  const { interpretations, options } = await interpret(wordings, context);
  const candidates = pooled(interpretations, chancesOf(context.learnt.choices.readings, options));
  const [first, ...others] = candidates;
  const rival = rivalWithSubject(candidates, context) ?? rivalOnOtherRows(candidates, context);
  if (rival) {
    const offered = { ...rival, chance: Math.max(rival.chance, CHANCE.worthAsking) };
    const ranked = [first, offered, ...others.filter((other) => other !== rival)];
    return { request, context, candidates: ranked, footing: UNSURE_FOOTING, isSure: false };
  }
  const { chance, reading, wording } = first;
  const footing =
    (reading?.workings?.leansOnLast ? trust : 1) *
    ((reading?.task.filters.length && borrowsCondition(wording)) || averagesAGuess(first) ? UNSURE_FOOTING : 1);
  return { request, context, candidates, footing, isSure: chance * footing >= CHANCE.sure };
}
