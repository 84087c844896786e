// Parts a message into its steps.
import { toolOfJob } from './draft.ts';
import type { Ranked } from './learning/learn.ts';
import { isStop, type Piece, phrase, says } from './pieces.ts';
import type { Context, Request } from './request.ts';
import { readUndo } from './undo.ts';

/** These are answered in words, with no call. */
export const TALK = ['chat', 'help', 'none'];
const SURE = 0;
const THEN = phrase(
  "^(?:(?:[,.;!?] )?(?:and )?(?:then(?! (?:that|which|who|onwards?|on) )|afterwards|after that|once that's done|after which)(?: ,)?)(?= \\S+ \\S)",
);
const VERB =
  '(?:also )?(?:find|check|count|show|list|look|flag|search|tell|give|see|detect|label|name|rename|merge|bin|delete|remove|scrap|get rid|classify|break|split|compare|run|draw|send|mail|email|post|translate|make|write|redo|rerun|rewrite|any|how|what|which|whether|who|is|are|do|does)';
const AND = phrase(`^(?:, )?and(?= ${VERB} \\S)`);
const STATES = phrase(
  "^(?:(?:so|ok|okay|well|and|but|,) )*(?:i|i'm|i've|i'd|we|we're|we've|my|our|it|it's|the|there|this|that|that's|they|some|a|an|someone|<\\S+>)",
);
const ONLY_A_CONDITION = phrase(
  '^(?:(?:only|just|now|ok|take|keep|use|the) )*(?:<filter>|<removal>|<negation>(?: (?:<number>|and|or|,))+)(?: \\S+)?$',
);

function sentencesOf(pieces: readonly Piece[]): Piece[][] {
  const sentences: Piece[][] = [[]];
  for (const [place, piece] of pieces.entries()) {
    sentences[sentences.length - 1].push(piece);
    if (isStop(piece) && pieces[place + 1] && !isStop(pieces[place + 1])) sentences.push([]);
  }
  return sentences;
}

const likeliest = async (pieces: readonly Piece[], { learnt }: Context): Promise<Ranked> =>
  (await learnt.weigh(pieces)).ranked[0];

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
  if (readUndo(left, context.state)) return !TALK.includes(second.job) && second.score > SURE;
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
