import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { PURPOSE, WHOLE_FILE } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { wordsIn } from '../mentions/names.ts';
import { type Meaning, type Piece, phrase, says } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { isRowNoun, ROW_NOUN } from '../vocabulary.ts';

const VAGUE_TIME = phrase(
  'recent|recently|lately|today|tonight|summer|winter|spring|autumn|christmas|easter|weekends?|weekdays?|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mornings|evenings|nights?|early|late(?= <)',
);
const PERIOD = phrase('(?:year|quarter|month|week|fortnight)s?');
const SOME_PERIOD = phrase('(?<!\\b(?:over|across|through|all) )(?:the|previous|following|past|last|few|<number>)$');
/** Words that bound or turn round a condition. A comparison that found no number has become one, as "or_later". */
const RELATION =
  /^(?:before|after|earlier|later|older|newer|younger|above|below|outside|beyond|until|till|ago|onwards?|upwards|other|others|else|opposite|previous|(?:or|and)_\w+|\w+_than|at_(?:least|most)|up_to)$/;
const NEXT_TO_A_CONDITION = { after: phrase('^(?:the )?<filter>'), before: phrase('<filter>$') };
const OPENING = /^(?:(?:ok|okay|now|and|please|but|[,.]) ?)*$/;
const DEADLINE = phrase('(?:by|for|before|on|until|due|meeting|it|this)$');
const PICKS_BEFORE = phrase(
  `(?:from|in|only|just|among|for|with|via|about|by|per|where|are|were|<negation>|tagged|labell?ed|marked)(?: the| our)?$`,
);
const OPENS_A_NOUN = phrase('(?:do|does|did|is|the|our|many|of|than|vs|and|or|compare)$');
const PICKS_AFTER = phrase(`^(?:${ROW_NOUN}|only)`);
const LEFT_OUT = { before: phrase('(?:keep|leave|take)(?: the)?$'), after: phrase('^(?:\\S+ )?out') };
const TAKE_NO_CONDITIONS = ['label_topics', 'inspect_file'];

const NO_GROUP =
  /^(?:count|size|volume|number|total|freq|share|percent|cent|average|mean|name|side|hand|far|default|tomorrow|\w+day$|time|group|popular)/;
const COUNTING =
  /^(?:altogether|exact|rough|receiv|contain|hold|submit|collect|gather|answer|respond|repl[iy]|sent|logg|record|total|remain|left|fill|complet|took|return)/;
/** "Than the others" and "before and after" are what these jobs are about. */
const COMPARISONS = ['compare_groups', 'trends', 'compare_styles'];

export type Test<Kind extends Meaning['kind']> = (piece: Piece<Kind>, draft: Draft) => unknown;

/** Whether the file, one of its columns or an earlier search has the word. */
function isFamiliar({ text }: Piece, { request, context: { learnt, state } }: Draft): boolean {
  const names = [request.file ?? '', ...request.table.columns.map(({ name }) => name)];
  return (
    learnt.isKnown(text) ||
    isRowNoun(text) ||
    names.some((name) => wordsIn(name.replaceAll('.', ' ')).map(learnt.stem).includes(learnt.stem(text))) ||
    state.exchanges.some(({ call }) => textsIn(call.arguments.query).join().toLowerCase().includes(text.slice(0, 4)))
  );
}

/** A capital makes a name of an everyday word: "how many in Payments". */
const isAName: Test<'word'> = (piece, draft) =>
  /^\p{Lu}\p{Ll}{2}/u.test(draft.asTyped([piece])) &&
  draft.hasBefore(piece, phrase('(?:in|from|under)$')) &&
  !draft.hasBefore(piece, PURPOSE) &&
  !wordsIn(draft.request.file ?? '').includes(piece.text) &&
  !/^(?:word|excel|markdown|english)$/.test(piece.text);

/** The "health" of "mental health" is not that of "Community health services". */
const changesAValue: Test<'word'> = (piece, draft) => {
  const { pieces } = draft.request;
  const next = pieces[pieces.indexOf(piece) + 1];
  if (next?.kind !== 'filter') return false;
  const [{ column, values }] = next.conditions;
  const own = values.flatMap(wordsIn);
  const said = wordsIn(next.text);
  const isOfAPart =
    column.kind === 'category' &&
    !column.role &&
    own.includes(said[0]) &&
    own.length > Math.max(values.length, said.length);
  const isRare = !draft.context.learnt.isEveryday(piece.text) && !isRowNoun(piece.text) && !piece.text.endsWith('ly');
  const takesAPlace = own.indexOf(said[0]) > 0 && draft.hasBefore(piece, OPENS_A_NOUN);
  return isOfAPart && isRare && !own.includes(piece.text) && (takesAPlace || draft.hasBefore(piece, PICKS_BEFORE));
};

/** An unfamiliar word where a condition would stand: "the urgent tickets", "from Germany". */
export const isUnknownCondition: Test<'word'> = (piece, draft) => {
  if (!/^\p{L}{2}/u.test(piece.text) || TAKE_NO_CONDITIONS.includes(draft.tool.name)) return false;
  if (isAName(piece, draft) || changesAValue(piece, draft)) return true;
  if (isFamiliar(piece, draft) || /(?:al|ar|ul|e)ly$/.test(piece.text)) return false;
  if (draft.hasBefore(piece, LEFT_OUT.before) && draft.hasAfter(piece, LEFT_OUT.after)) return true;
  // An unknown verb may do anything to the condition after it, as "nix" does in "nix the chat ones".
  if (draft.asked === 'again' && draft.hasBefore(piece, OPENING) && draft.hasAfter(piece, NEXT_TO_A_CONDITION.after))
    return piece.text.length > 2;
  // In "hospital Hill Road", the word only says what the value is.
  if (draft.hasAfter(piece, phrase('^(?:<filter>|<path>)')) || draft.hasBefore(piece, phrase('<filter>$')))
    return false;
  if (draft.hasAfter(piece, PICKS_AFTER) || draft.hasBefore(piece, phrase('(?:count|how many|show|list)$')))
    return true;
  const isVerb = piece.text.endsWith('ing') && draft.hasBefore(piece, phrase('(?:are|were|for)$'));
  return draft.hasBefore(piece, PICKS_BEFORE) && !draft.hasBefore(piece, PURPOSE) && !isVerb;
};

/** A request that comes to every row, and has a rare word to spare, meant something by it: "count the printer stuff". */
export const isSpare: Test<'word'> = (piece, draft) => {
  const picksNothing =
    draft.conditions.length === 0 && !draft.subject && Object.values(draft.args).every((value) => value === undefined);
  const isRare =
    /^\p{L}{3}/u.test(piece.text) && !draft.context.learnt.isEveryday(piece.text) && !isRowNoun(piece.text);
  const followsRows = draft.hasBefore(piece, phrase(`(?:${ROW_NOUN}|<text-column>|many|count)(?: \\S+){0,5}$`));
  return (
    draft.job === 'count' &&
    picksNothing &&
    isRare &&
    followsRows &&
    !draft.pointsBack &&
    !draft.hasBefore(piece, PURPOSE) &&
    !draft.says(WHOLE_FILE) &&
    !COUNTING.test(piece.text)
  );
};

/** "By trust", in a file that has no such column. */
export const isUnknownGroup: Test<'word'> = (piece, draft) =>
  /^\p{L}{3}/u.test(piece.text) &&
  draft.hasBefore(piece, phrase('(?:by|per)$')) &&
  !FUNCTION_WORDS.has(piece.text) &&
  !NO_GROUP.test(piece.text) &&
  !isRowNoun(piece.text) &&
  (draft.job === 'count' || draft.hasBefore(piece, phrase('(?:split|down|grouped) by$')));

export const isRelation: Test<'word'> = (piece, draft) => {
  const isIdiom =
    draft.hasAfter(piece, phrase('^all')) ||
    draft.hasBefore(piece, phrase('(?:from|as|than|start|starting|each|one|look|looks|looking)$'));
  const isBesideCondition =
    draft.hasAfter(piece, NEXT_TO_A_CONDITION.after) || draft.hasBefore(piece, NEXT_TO_A_CONDITION.before);
  return (
    RELATION.test(piece.text) &&
    !isIdiom &&
    !COMPARISONS.includes(draft.job) &&
    (draft.asked === 'again' || isBesideCondition)
  );
};

export const isVagueTime: Test<'word'> = (piece, draft) => {
  if (draft.job === 'trends') return false;
  if (says([piece], VAGUE_TIME)) return !draft.hasBefore(piece, DEADLINE);
  const isOfOtherFile =
    draft.file !== draft.context.state.files.at(-1) && draft.hasBefore(piece, phrase('(?:that|same)$'));
  return (
    says([piece], PERIOD) &&
    (draft.hasBefore(piece, SOME_PERIOD) || isOfOtherFile) &&
    !draft.hasAfter(piece, phrase('^(?:of )?<filter>'))
  );
};
