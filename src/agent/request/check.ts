// The check: no condition of a request may go unused. Whatever is left over becomes a question.
import { escapeMarkdown } from '../../io/markdown.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import { pointsOf } from './conditions/condition.ts';
import { ADDS, BY, PURPOSE, TAKES_BACK, WHOLE_FILE } from './cues.ts';
import type { Draft } from './draft.ts';
import { isOnFlagOf } from './mentions/flags.ts';
import { wordsIn } from './mentions/names.ts';
import { isOfLength } from './mentions/orders.ts';
import { type Condition, isTopicColumn, type Meaning, ofKind, type Piece, phrase, says } from './pieces.ts';
import { textsIn } from './state.ts';
import { doubtsAboutSearch } from './subjects/job.ts';
import { isRowNoun, ROW_NOUN } from './vocabulary.ts';

export const NO_COLUMN = 'I found no column or value for';

const LEAVES_OUT =
  /^(?:except|without|minus|bar|besides|other than|apart|aside|outside|but|non|exclud|ignor|remov|skip|omit|drop|leav|tak|filter|strip|cut|get rid|neither)/;
const DENIES_NEXT = phrase(
  '^(?:(?:the|from|in|about|by|on|a|an|any|be|come|have|include|mention|contain|say) ){0,3}(?:<filter>|<quote>|<date>|<number>)',
);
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
const BY_LENGTH = phrase('longer|shorter|(?:long|short) (?:ones|\\w+s)|random|randomly');
const ADDS_A_TOPIC = phrase(
  '(?:add|create) an? (?:new )?<category-column> (?:called|named|for)|make (?:that|those|them|it) (?:into )?(?:an?|its own|their own) (?:new )?<category-column>(?! map)',
);
const USES = phrase('(?:apply|use|using|reuse|load|open)$');
const A_LENGTH = /\d (?:characters|chars|words)\b/i;
const COUNTS_WORDS = phrase(
  '(?:common|commonest|frequent|used|top) (?:words|phrases?)|(?:words|phrases) (?:come up|appear|are used)|word (?:cloud|frequenc\\w+)',
);
const PICKS_BEFORE = phrase(
  `(?:from|in|only|just|among|for|with|via|about|by|per|where|are|were|<negation>|tagged|labell?ed|marked)(?: the| our)?$`,
);
const PICKS_AFTER = phrase(`^(?:${ROW_NOUN}|only)`);
const LEFT_OUT = { before: phrase('(?:keep|leave|take)(?: the)?$'), after: phrase('^(?:\\S+ )?out') };
const TAKE_NO_CONDITIONS = ['label_topics', 'inspect_file'];

const DENIES_NO_ROWS = phrase(
  '^(?:\\S+ ){0,3}(?:filters?|duplicates|dupes|repeats|restrictions?)|^<path>|^(?:writ|mak|draw|sav)ing',
);
const OBJECTS = phrase('^(?:\\S+ ){0,3}(?:filters?|mind|know|what|right|that|it|mean|meant|ask|want|<number>)');
const OR_ANOTHER = phrase(`^(?:${ROW_NOUN} )?or(?: \\S+){0,3} <filter>`);
const NO_GROUP =
  /^(?:count|size|volume|number|total|freq|share|percent|cent|average|mean|name|side|hand|far|default|tomorrow|\w+day$|time|group|popular)/;
const COUNTING =
  /^(?:altogether|exact|rough|receiv|contain|hold|submit|collect|gather|answer|respond|sent|logg|record|total|remain|left|fill|complet|took|return)/;
/** "Than the others" and "before and after" are what these jobs are about. */
const COMPARISONS = ['compare_groups', 'trends', 'compare_styles'];

type Test<Kind extends Meaning['kind']> = (piece: Piece<Kind>, draft: Draft) => unknown;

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

/** An unfamiliar word where a condition would stand: "the urgent tickets", "from Germany". */
const isUnknownCondition: Test<'word'> = (piece, draft) => {
  if (!/^\p{L}{2}/u.test(piece.text) || TAKE_NO_CONDITIONS.includes(draft.tool.name)) return false;
  if (isAName(piece, draft)) return true;
  if (isFamiliar(piece, draft) || /(?:al|ar|ul|e)ly$/.test(piece.text)) return false;
  if (draft.hasBefore(piece, LEFT_OUT.before) && draft.hasAfter(piece, LEFT_OUT.after)) return true;
  // An unknown verb may do anything to the condition after it, as "nix" does in "nix the chat ones".
  if (draft.asked === 'again' && draft.hasBefore(piece, OPENING) && draft.hasAfter(piece, NEXT_TO_A_CONDITION.after))
    return piece.text.length > 2;
  // The "health" of "mental health" is not that of "Community health services".
  const next = draft.request.pieces[draft.request.pieces.indexOf(piece) + 1];
  const isOfAPart = draft.request.taken.some(({ how, mention }) => how === 'part' && mention.start === next?.start);
  if (isOfAPart && next.kind === 'filter' && draft.hasBefore(piece, PICKS_BEFORE)) return true;
  // In "hospital Hill Road", the word only says what the value is.
  if (draft.hasAfter(piece, phrase('^(?:<filter>|<path>)')) || draft.hasBefore(piece, phrase('<filter>$')))
    return false;
  if (draft.hasAfter(piece, PICKS_AFTER) || draft.hasBefore(piece, phrase('(?:count|how many|show|list)$')))
    return true;
  const isVerb = piece.text.endsWith('ing') && draft.hasBefore(piece, phrase('(?:are|were|for)$'));
  return draft.hasBefore(piece, PICKS_BEFORE) && !draft.hasBefore(piece, PURPOSE) && !isVerb;
};

/** A request that comes to every row, and has a rare word to spare, meant something by it: "count the printer stuff". */
const isSpare: Test<'word'> = (piece, draft) => {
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
const isUnknownGroup: Test<'word'> = (piece, draft) =>
  /^\p{L}{3}/u.test(piece.text) &&
  draft.hasBefore(piece, phrase('(?:by|per)$')) &&
  !FUNCTION_WORDS.has(piece.text) &&
  !NO_GROUP.test(piece.text) &&
  !isRowNoun(piece.text) &&
  (draft.job === 'count' || draft.hasBefore(piece, phrase('(?:split|down|grouped) by$')));

const isRelation: Test<'word'> = (piece, draft) => {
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

const isVagueTime: Test<'word'> = (piece, draft) => {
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

const leavesRowsOut: Test<'negation'> = (piece, draft) =>
  draft.hasAfter(piece, DENIES_NEXT) ||
  (LEAVES_OUT.test(piece.text) && !draft.hasAfter(piece, DENIES_NO_ROWS)) ||
  (draft.asked === 'again' && piece.text !== 'no' && !draft.hasAfter(piece, OBJECTS));

/** "Our four sites" and "the two" only say how many there are. */
const isSetting: Test<'number'> = (piece, draft) => {
  const isOfKnown = draft.hasBefore(piece, phrase('(?:our|the|all|these|those|both|same|other)$'));
  return (
    !draft.hasBefore(piece, PURPOSE) &&
    !(
      isOfKnown &&
      (piece.value === 2 || draft.hasAfter(piece, phrase('^(?:<category-column>|[?,.]|went|are|is|has|have)|^$')))
    )
  );
};

const picksRows: Test<'order'> = (piece, draft) =>
  draft.tool.name !== 'compare_groups' &&
  !draft.hasBefore(piece, phrase('<filter> (?:is|are)(?: the)?$')) &&
  ((piece.of && piece.of !== 'rating' && piece.of !== 'feeling') ||
    draft.job === 'read_rows' ||
    draft.hasAfter(piece, phrase('^<number-column>')));

/** Says `doubt` of each unused piece of a kind that passes the test, with its words in place of the "…". */
const leftOver =
  <Kind extends Meaning['kind']>(kind: Kind, doubt: string, test: Test<Kind> = () => true) =>
  (draft: Draft): string[] =>
    draft
      .unused(kind)
      .filter((piece) => test(piece, draft))
      .map((piece) => doubt.replace('…', () => `“${escapeMarkdown(draft.asTyped([piece]).slice(0, 80))}”`));

function eitherOfTwoColumns(draft: Draft): string[] {
  const filters = ofKind(draft.request.pieces, 'filter');
  const isEither = filters
    .slice(1)
    .some(
      ({ conditions }, place) =>
        conditions[0].column !== filters[place].conditions[0].column && draft.hasAfter(filters[place], OR_ANOTHER),
    );
  return isEither && draft.conditions.length > 1
    ? ['I can take either of several values in one column, but not “or” between two columns.']
    : [];
}

const byLength = (draft: Draft): string[] =>
  draft.tool.name === 'read_rows' &&
  (draft.says(BY_LENGTH) || A_LENGTH.test(draft.request.typed) || draft.unused('order').some(isOfLength))
    ? ['I cannot pick rows by their length, or at random.']
    : [];

const countsWords = (draft: Draft): string[] =>
  draft.saysOutsideTexts(COUNTS_WORDS) && draft.tool.name !== 'compare_styles'
    ? ['I cannot count words, though each topic comes with its keywords.']
    : [];

const addsATopic = (draft: Draft): string[] =>
  draft.says(ADDS_A_TOPIC) && !['classify_texts', 'label_topics'].includes(draft.tool.name)
    ? ['I cannot add a topic, though I can count any subject, or sort the rows into labels that you give.']
    : [];

/** "Apply codes.csv" reads that file, whatever else is in doubt. */
const writesWhatIsUsed = (draft: Draft): string[] =>
  ofKind(draft.request.pieces, 'path').some(
    (piece) => piece.exists && piece.path === draft.args.out && draft.hasBefore(piece, USES),
  )
    ? ['I could not tell whether to read that file or to write it.']
    : [];

const FOR_ANY_TASK = [
  writesWhatIsUsed,
  addsATopic,
  countsWords,
  leftOver('path', 'I could not tell what … is for.'),
  leftOver('quote', 'I could not tell what … is for.'),
  leftOver('setting', 'I could not tell what … is for.', ({ name }) => name !== 'date_order'),
];

/** "1 to 2 stars" and "4 to 5 stars" are two groups, and no row is in both. */
function noRowAtAll({ conditions }: Draft): string[] {
  const isEmpty = ({ column }: Condition): boolean => {
    const bounds = conditions.filter((each) => each.column === column && /[<>]/.test(each.operator));
    return bounds.length > 2 && pointsOf(bounds)?.length === 0;
  };
  return conditions.some(isEmpty) ? ['No row can be in both of those ranges.'] : [];
}

const ownFlag = ({ conditions, tool }: Draft): string[] =>
  conditions.some((condition) => isOnFlagOf(tool.name, condition))
    ? ['I could not tell what to do with those rows.']
    : [];

/** One group cannot be compared with itself. */
function oneGroup(draft: Draft): string[] {
  const isPinned = ({ column, operator, values }: Condition): boolean =>
    column.name === draft.args.by && column.kind === 'category' && operator === '=' && values.length === 1;
  const isAlone = draft.asked === 'again' && draft.conditions.length === 1 && !draft.says(ADDS);
  return draft.tool.name === 'compare_groups' && isAlone && draft.conditions.some(isPinned)
    ? ['That would leave only one group to compare.']
    : [];
}

const FOR_ROWS = [
  oneGroup,
  ownFlag,
  doubtsAboutSearch,
  noRowAtAll,
  eitherOfTwoColumns,
  byLength,
  leftOver('filter', 'I could not apply … here.'),
  leftOver('date', 'I could not apply the date … to a column of dates.'),
  leftOver('period', 'I could not apply the period … here.'),
  leftOver('number', 'I could not tell what … is for.', isSetting),
  leftOver('order', 'I could not apply … here.', picksRows),
  leftOver('negation', 'I could not tell what … leaves out.', leavesRowsOut),
  leftOver(
    'column',
    'I could not do this by ….',
    (piece, draft) =>
      (draft.hasBefore(piece, BY) || draft.hasBefore(piece, phrase('across(?: the)?$'))) &&
      !(draft.args.min_size && isTopicColumn(piece.column)) &&
      !draft.conditions.some(({ column }) => column === piece.column),
  ),
  leftOver('word', 'I could not apply … here.', isRelation),
  leftOver(
    'word',
    'Say … by itself first.',
    (piece, draft) => draft.tool.name === 'label_topics' && says([piece], TAKES_BACK),
  ),
  leftOver('word', 'I could not tell which dates … means.', isVagueTime),
  leftOver('word', `${NO_COLUMN} ….`, isUnknownCondition),
  leftOver('word', `${NO_COLUMN} ….`, isSpare),
  leftOver('word', `${NO_COLUMN} ….`, isUnknownGroup),
];

export function doubtsAbout(draft: Draft): string[] {
  // With no file, or one that the tool will not find, there are no rows for a condition to be about.
  const isMissing = ofKind(draft.request.pieces, 'path').some(({ path, exists }) => path === draft.file && !exists);
  const rules = draft.file && !isMissing ? [...FOR_ANY_TASK, ...FOR_ROWS] : FOR_ANY_TASK;
  return [...draft.doubts, ...rules.flatMap((rule) => rule(draft))];
}
