// Parts a message into its steps, and a step's request from the talk around it.
import { WHOLE_FILE } from './cues.ts';
import { toolOfJob } from './draft.ts';
import type { Ranked } from './learning/learn.ts';
import { findMentions, type Piece, phrase, says } from './pieces.ts';
import type { Context, Request } from './request.ts';

/** These are answered in words, with no call. */
export const TALK = ['chat', 'help', 'none'];
const SURE = 0;
const THEN = phrase(
  "^(?:(?:[,.;!?] )?(?:and )?(?:then(?! (?:that|which|who|onwards?|on) )|afterwards|after that|once that's done|after which)(?: ,)?)(?= \\S+ \\S)",
);
const VERB =
  '(?:also )?(?:find|check|count|show|list|look|flag|search|tell|give|see|detect|label|name|rename|merge|classify|break|split|compare|run|draw|send|mail|email|post|translate|make|write|any|how|what|which|whether|who|is|are|do|does)';
const AND = phrase(`^(?:, )?and(?= ${VERB} \\S)`);
const STATES = phrase(
  "^(?:(?:so|ok|okay|well|and|but|,) )*(?:i|i'm|i've|i'd|we|we're|we've|my|our|it|it's|the|there|this|that|that's|they|some|a|an|someone|<\\S+>)",
);
const ONLY_A_CONDITION = phrase(
  '^(?:(?:only|just|now|ok|take|keep|use|the) )*(?:<filter>|<removal>|<negation>(?: (?:<number>|and|or|,))+)(?: \\S+)?$',
);
const FORBIDS = phrase(
  '(?:do )?<negation>(?: (?!,)\\S+){1,6} [,;.-](?= (?:just|only|simply|but|instead|i|show|count|give|list))',
);
const KEPT_FROM_ASIDES = new Set(['path', 'filter', 'setting', 'quote', 'removal', 'column']);

/** "I am happy with that" picks no rows. */
const isKeptFromAside = (piece: Piece): boolean =>
  KEPT_FROM_ASIDES.has(piece.kind) &&
  !(piece.kind === 'filter' && /^(?:sentiment|feedback_kinds)$/.test(piece.conditions[0].column.role ?? ''));

const isStop = ({ kind, text }: Piece): boolean => kind === 'word' && /^[.!?;]$/.test(text);

function sentencesOf(pieces: readonly Piece[]): Piece[][] {
  const sentences: Piece[][] = [[]];
  for (const [place, piece] of pieces.entries()) {
    sentences[sentences.length - 1].push(piece);
    if (isStop(piece) && pieces[place + 1] && !isStop(pieces[place + 1])) sentences.push([]);
  }
  return sentences;
}

const likeliest = async (pieces: readonly Piece[], { learnt }: Context): Promise<Ranked> =>
  (await learnt.rankJobs(pieces))[0];

/** Whether both sides ask for something, and not for the same tool. What follows may also be something that no tool does. */
async function areTwoSteps(
  left: readonly Piece[],
  right: readonly Piece[],
  isSequence: boolean,
  context: Context,
): Promise<boolean> {
  // "Exclude chat, and find the topics" is one request.
  if (says(left, ONLY_A_CONDITION)) return false;
  const [first, second] = [await likeliest(left, context), await likeliest(right, context)];
  if (
    [...TALK, 'again', 'save'].includes(first.job) ||
    ['chat', 'help'].includes(second.job) ||
    first.score < SURE - 0.2
  )
    return false;
  // "…, then save it as x.xlsx" is the first step's `out`.
  if (second.job === 'save' || (first.job === 'train_classifier' && !isSequence && !says(right, phrase('<path>'))))
    return false;
  if (isSequence) return true;
  if (
    /^(?:inspect_file|find_topics|detect_sentiment)$/.test(first.job) &&
    second.job === 'count' &&
    right.every(({ kind }) => kind === 'word')
  )
    return false;
  const isEdit = toolOfJob(first.job) === 'label_topics' && first.job !== second.job && second.job !== 'rename_topics';
  const isOther = toolOfJob(first.job) !== toolOfJob(second.job) || isEdit;
  return (
    second.score > SURE &&
    first.score > SURE &&
    isOther &&
    !['again', 'more', 'discuss', 'inspect_file'].includes(second.job)
  );
}

/** The first step's wording, and the rest of the message if there is more. */
export async function firstStep({ typed, pieces }: Request, context: Context): Promise<[string, string?]> {
  for (let place = 2; place < pieces.length - 2; place++) {
    const [left, rest] = [pieces.slice(0, place), pieces.slice(place)];
    const isSequence = says(rest, THEN);
    const [sentence] = sentencesOf(rest.slice(1));
    const isNewSentence =
      isStop(rest[0]) && !isStop(rest[1]) && !says(sentence, STATES) && !says(sentencesOf(left).at(-1) ?? [], STATES);
    if (!isSequence && !isNewSentence && !says(rest, AND)) continue;
    const start = rest.findIndex(
      ({ text }) =>
        !/^(?:[,.;!?]|and|then|afterwards|after|that|which|once|that's|done|also)$/.test(text) ||
        (!isSequence && /^(?:which|that)$/.test(text)),
    );
    if (start > 0 && (await areTwoSteps(left, sentencesOf(rest.slice(start))[0], isSequence, context)))
      return [typed.slice(0, isStop(rest[0]) ? rest[0].end : rest[0].start).trim(), typed.slice(rest[start].start)];
  }
  return [typed];
}

/** "Don't find topics, just count them" asks only for its second half. */
function withoutForbidden(pieces: Piece[]): Piece[] {
  const [forbidden] = findMentions(pieces, FORBIDS, (matched) =>
    isProhibition(matched) ? { kind: 'word' } : undefined,
  );
  return forbidden
    ? pieces.filter(({ kind, start }) => kind === 'path' || start < forbidden.start || start >= forbidden.end)
    : pieces;
}

/** An order not to do something, as against one to leave rows out. */
export function isProhibition([first, second, third]: readonly Piece[]): boolean {
  const verb =
    first?.text === 'do' && second?.text === 'not'
      ? third?.text
      : /^don'?t$/.test(first?.text ?? '')
        ? second?.text
        : undefined;
  return /^(?:find|run|draw|make|save|export|write|touch|change|search|analy[sz]e|do|bother|merge|rename|split|cluster)$/.test(
    verb ?? '',
  );
}

/** Drops the sentences that ask for nothing, but not the files and conditions that they give. */
export async function withoutAsides(whole: Request, context: Context): Promise<Request & { core: Piece[] }> {
  const request = { ...whole, pieces: withoutForbidden(whole.pieces) };
  const sentences = sentencesOf(request.pieces);
  if (sentences.length === 1) return { ...request, core: request.pieces };
  const ranked = await Promise.all(sentences.map((sentence) => likeliest(sentence, context)));
  const isRemark = (place: number): boolean => says(sentences[place], STATES) && sentences[place].at(-1)?.text !== '?';
  const isTalk = ranked.map(({ job }) => TALK.includes(job) || job === 'discuss');
  const hasOrder = ranked.some(({ score }, place) => !isTalk[place] && !isRemark(place) && score > SURE);
  const isAside = ranked.map(({ job, score }, place) => {
    if (says(sentences[place], phrase(': \\S+ (?:,|or)|by <quote>'))) return false;
    if (job === 'chat') return score > SURE - 0.3 || ranked.some((other, at) => !isTalk[at] && other.score > SURE);
    if (isTalk[place])
      return isRemark(place) ? ranked.some((_, other) => other !== place && ranked[other].job !== 'chat') : hasOrder;
    return isRemark(place) && hasOrder && (score < SURE - 0.3 || job === 'inspect_file');
  });
  if (isAside.every(Boolean)) return { ...request, core: request.pieces };
  const pieces = sentences.flatMap((sentence, place) =>
    isAside[place] && !says(sentence, WHOLE_FILE) ? sentence.filter(isKeptFromAside) : sentence,
  );
  const core = sentences.flatMap((sentence, place) =>
    isAside[place] ? sentence.filter(({ kind }) => kind === 'quote') : sentence,
  );
  return { ...request, pieces, core };
}
