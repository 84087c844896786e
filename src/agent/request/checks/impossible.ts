import { asksForBothTopics } from '../both-topics.ts';
import { pointsOf } from '../conditions/condition.ts';
import { ADDS, MOVES_A_TOPIC } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { isOnFlagOf } from '../mentions/flags.ts';
import { isOfLength } from '../mentions/orders.ts';
import { type Condition, isTopicColumn, ofKind, phrase } from '../pieces.ts';
import { ROW_NOUN } from '../vocabulary.ts';

const BY_LENGTH = phrase('longer|shorter|(?:long|short) (?:ones|\\w+s)|random|randomly');
const EDITS = phrase('merge|rename|can be one');
const USES = phrase('(?:apply|use|using|reuse|load|open)$');
const A_LENGTH = /\d (?:characters|chars|words)\b/i;
const COUNTS_WORDS = phrase(
  '(?:common|commonest|frequent|used|top) (?:words|phrases?)|(?:words|phrases) (?:come up|appear|are used)|word (?:cloud|frequenc\\w+)',
);
const THIS_AND_ANOTHER = phrase(
  '(?:this|that)(?: one| file)? (?:and|plus|together with) <path>|<path> (?:and|plus|together with) (?:this|that)(?: one| file)?(?= [?.,]|$)',
);
const OR_ANOTHER = phrase(`^(?:${ROW_NOUN} )?or(?: \\S+){0,3} <filter>`);

export function eitherOfTwoColumns(draft: Draft): string[] {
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

export const byLength = (draft: Draft): string[] =>
  draft.tool.name === 'read_rows' &&
  (draft.says(BY_LENGTH) || A_LENGTH.test(draft.request.typed) || draft.unused('order').some(isOfLength))
    ? ['I cannot pick rows by their length, or at random.']
    : [];

export const countsWords = (draft: Draft): string[] =>
  draft.saysOutsideTexts(COUNTS_WORDS) && draft.tool.name !== 'compare_styles'
    ? ['I cannot count words, though each topic comes with its keywords.']
    : [];

/** "Apply codes.csv" reads that file, whatever else is in doubt. */
export const writesWhatIsUsed = (draft: Draft): string[] =>
  ofKind(draft.request.pieces, 'path').some(
    (piece) => piece.exists && piece.path === draft.args.out && draft.hasBefore(piece, USES),
  )
    ? ['I could not tell whether to read that file or to write it.']
    : [];

/** "1 to 2 stars" and "4 to 5 stars" are two groups, and no row is in both. */
export function noRowAtAll({ conditions }: Draft): string[] {
  const isEmpty = ({ column }: Condition): boolean => {
    const bounds = conditions.filter((each) => each.column === column && /[<>]/.test(each.operator));
    const [starts, ends] = ['>', '<'].map((side) =>
      bounds.filter(({ operator }) => operator.startsWith(side)).map(({ values }) => values[0]),
    );
    const areApart = column.kind === 'date' && starts.some((start) => ends.some((end) => end < start));
    return bounds.length > 2 && (areApart || pointsOf(bounds)?.length === 0);
  };
  return conditions.some(isEmpty) ? ['No row can be in both of those ranges.'] : [];
}

export const editsLabels = (draft: Draft): string[] =>
  draft.says(EDITS) &&
  draft.tool.name !== 'classify_texts' &&
  ofKind(draft.request.pieces, 'filter').some(({ conditions }) => conditions[0].column.role === 'predicted_label')
    ? ['To merge or rename your own labels, sort the rows again with the new list.']
    : [];

export const ownFlag = ({ conditions, tool }: Draft): string[] =>
  conditions.some((condition) => isOnFlagOf(tool.name, condition))
    ? ['I could not tell what to do with those rows.']
    : [];

/** One group cannot be compared with itself. */
export function oneGroup(draft: Draft): string[] {
  const isPinned = ({ column, operator, values }: Condition): boolean =>
    column.name === draft.args.by && column.kind === 'category' && operator === '=' && values.length === 1;
  const isAlone = draft.asked === 'again' && draft.conditions.length === 1 && !draft.says(ADDS);
  return draft.tool.name === 'compare_groups' && isAlone && draft.conditions.some(isPinned)
    ? ['That would leave only one group to compare.']
    : [];
}

export const twoFiles = (draft: Draft): string[] =>
  draft.says(THIS_AND_ANOTHER) && ofKind(draft.request.pieces, 'path').every(({ path }) => path === draft.file)
    ? ['I can work on only one file at a time.']
    : [];

export const movesATopic = (draft: Draft): string[] =>
  draft.says(MOVES_A_TOPIC) && draft.conditions.some(({ column }) => column.role === 'theme')
    ? ['I can rename a theme, but not move a topic into it.']
    : [];

export function oneOfBothTopics(draft: Draft): string[] {
  const topics = draft.conditions.filter(({ column }) => isTopicColumn(column)).flatMap(({ values }) => values);
  return asksForBothTopics(draft) && topics.length === 1 ? ['I could not tell which two topics “both” means.'] : [];
}
