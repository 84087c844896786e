// The check: no condition of a request may go unused. Whatever is left over becomes a question.
import { escapeMarkdown } from '../../io/markdown.ts';
import {
  byLength,
  countsWords,
  editsLabels,
  eitherOfTwoColumns,
  movesATopic,
  noRowAtAll,
  oneGroup,
  oneOfBothTopics,
  ownFlag,
  twoFiles,
  writesWhatIsUsed,
} from './checks/impossible.ts';
import {
  isRelation,
  isSpare,
  isUnknownCondition,
  isUnknownGroup,
  isVagueTime,
  type Test,
} from './checks/spare-words.ts';
import { BY, PURPOSE, TAKES_BACK } from './cues.ts';
import type { Draft } from './draft.ts';
import { isTopicColumn, type Meaning, ofKind, phrase, says } from './pieces.ts';
import { doubtsAboutSearch } from './subjects/job.ts';

export const NO_COLUMN = 'I found no column or value for';

const LEAVES_OUT =
  /^(?:except|without|minus|bar|besides|other than|apart|aside|outside|but|non|exclud|ignor|remov|skip|omit|drop|leav|tak|filter|strip|cut|get rid|neither)/;
const DENIES_NEXT = phrase(
  '^(?:(?:the|from|in|about|by|on|a|an|any|be|come|have|include|mention|contain|say) ){0,3}(?:<filter>|<quote>|<date>|<number>)',
);
const DENIES_NO_ROWS = phrase(
  '^(?:\\S+ ){0,3}(?:filters?|duplicates|dupes|repeats|restrictions?)|^<path>|^(?:writ|mak|draw|sav)ing',
);
const OBJECTS = phrase('^(?:\\S+ ){0,3}(?:filters?|mind|know|what|right|that|it|mean|meant|ask|want|<number>)');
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

const FOR_ANY_TASK = [
  writesWhatIsUsed,
  twoFiles,
  countsWords,
  leftOver('path', 'I could not tell what … is for.'),
  leftOver('quote', 'I could not tell what … is for.'),
  leftOver('setting', 'I could not tell what … is for.', ({ name }) => name !== 'date_order'),
];

const FOR_ROWS = [
  oneGroup,
  ownFlag,
  editsLabels,
  movesATopic,
  oneOfBothTopics,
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
