import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { byRole, dateColumn, type KnownColumn, type KnownTable, ratingColumn } from '../known-table.ts';
import { findMentions, isTopicColumn, type Piece, phrase, spanning } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';
import type { Finder, Surroundings } from './finder.ts';
import { keyOf, runsIn, wordsIn } from './names.ts';

/** A name of more words than this is a question, which people quote in part. */
const SHORT_NAME = 3;
const EVERYDAY_PARTS =
  /^(?:last|new|total|count|number|name|names|list|time|main|full|free|open|group|type|types|show|top|next)$/;
const CALLS_IT_A_COLUMN = /^(?:columns?|questions?|answers?|responses?|comments?|fields?|ones?|scores?|ratings?|box)$/;

/** Other words for the columns that have a usual job. */
const USUAL: [pattern: RegExp, find: (table: KnownTable) => KnownColumn | undefined][] = [
  [
    phrase(
      '(?:star )?ratings?|rated|rate(?= (?:us|it|them|the|\\d))|stars?|starred|scor(?:es?|ed|ing|ers)|satisfaction(?: scores?| ratings?)?|marks|csat',
    ),
    ratingColumn,
  ],
  [phrase('dates?|dated'), dateColumn],
  [phrase('(?:un)?happier|angrier|grumpier|crosser'), (table) => byRole(table, 'sentiment')],
  [phrase('clusters?'), (table) => byRole(table, 'topic')],
  [phrase('feedback kinds?|kinds? of feedback'), (table) => byRole(table, 'feedback_kinds')],
  [
    phrase('(?:predicted )?(?:labels?|tags?|codes?|categor(?:y|ies)|buckets?|class(?:es)?)'),
    (table) => byRole(table, 'predicted_label'),
  ],
];

const namesOf = ({ name, wording }: KnownColumn): string[] => (wording ? [name, wording] : [name]);

/** The stems of a column's name that say something, and that no other column's name has. */
export function ownStems(
  column: KnownColumn,
  others: readonly KnownColumn[],
  { stem }: Pick<Surroundings, 'stem'>,
): Set<string> {
  const stemsOf = (each: KnownColumn): string[] =>
    namesOf(each)
      .flatMap(wordsIn)
      .filter((word) => word.length > 2 && !FUNCTION_WORDS.has(word))
      .map(stem);
  const taken = new Set(others.filter(({ name }) => name !== column.name).flatMap(stemsOf));
  return new Set(stemsOf(column).filter((each) => !taken.has(each)));
}

/** "Created" for created_at, and "the done better answers" for "What could we have done better?" */
function findInPart(
  words: readonly Piece[],
  column: KnownColumn,
  own: Set<string>,
  surroundings: Surroundings,
): Piece[] {
  const { stem } = surroundings;
  const all = namesOf(column).flatMap(wordsIn);
  const stems = new Set(all.map(stem));
  const belongs = (place: number): boolean => {
    const { kind, text } = words[place] ?? {};
    return kind === 'word' && (stems.has(stem(text)) || /^(?:-|do|doing|could've)$/.test(text));
  };
  return words.flatMap((word, place) => {
    if (word.kind === 'quote') {
      const quoted = wordsIn(word.text).map(stem);
      const isPart = quoted.every((each) => stems.has(each)) && quoted.some((each) => own.has(each));
      return isPart && (quoted.length > 1 || CALLS_IT_A_COLUMN.test(words[place + 1]?.text ?? ''))
        ? spanning([word], { kind: 'column', column })
        : [];
    }
    if (word.kind !== 'word' || !own.has(stem(word.text))) return [];
    // "Respondents" are the rows, though "respondent 12" is a value of "Respondent ID".
    if (isRowNoun(word.text) && !/^#?\d/.test(words[place + 1]?.text ?? '')) return [];
    // "The first 8 rows" are not first visits, but "first timers" are.
    const isByChance = word.text === 'first' && !/^(?:-|time|visit)/.test(words[place + 1]?.text ?? '');
    if (all.length <= SHORT_NAME)
      return isByChance || EVERYDAY_PARTS.test(word.text) ? [] : spanning([word], { kind: 'column', column });
    let [first, end] = [place, place + 1];
    while (belongs(first - 1)) first--;
    while (belongs(end)) end++;
    while (/^(?:about|how|do|-|your|the|of|in|to)$/.test(words[first].text) && first < place) first++;
    while (FUNCTION_WORDS.has(words[end - 1].text)) end--;
    const isCalled = CALLS_IT_A_COLUMN.test(words[end]?.text ?? '');
    const isTelling = end - first > 1 || isCalled || !surroundings.isEveryday(word.text);
    return isTelling ? spanning(words.slice(first, end + Number(isCalled)), { kind: 'column', column }) : [];
  });
}

export const findColumns: Finder = (words, surroundings) => {
  const { table, stem } = surroundings;
  const users = table.columns.filter(({ role }) => !role);
  // Where the user has a column of the same name, it is the one meant.
  const byKey = new Map(
    [...table.columns.filter(({ role }) => role && role !== 'score' && role !== 'rank'), ...users].flatMap((column) =>
      namesOf(column).map((name) => [keyOf(name, stem), column] as const),
    ),
  );
  const whole = runsIn(words, stem).flatMap(({ pieces, first, key }) => {
    const column = byKey.get(key);
    const mark = words[first + pieces.length];
    const ownMark = mark?.text === '?' && column && namesOf(column).some((name) => name.endsWith('?'));
    return column ? spanning(ownMark ? [...pieces, mark] : pieces, { kind: 'column', column }) : [];
  });
  const usual = USUAL.flatMap(([pattern, find]) => {
    const column = find(table);
    return column ? findMentions(words, pattern, () => ({ kind: 'column', column })) : [];
  });
  const partial = users.flatMap((column) =>
    findInPart(words, column, ownStems(column, users, surroundings), surroundings),
  );
  // "Topics" mostly asks for them. It is a column where rows are counted or compared by it.
  const values = new Set(
    users.flatMap((column) => (column.kind === 'category' ? column.values : [])).map((value) => value.toLowerCase()),
  );
  const isMeant = (piece: Piece): boolean => {
    if (piece.kind !== 'column') return true;
    // "Open" is a status, though it has the stem of "opened".
    if (
      piece.text === 'subjects' ||
      (piece.text === 'rate' &&
        !/^(?:us|it|them|the|\d)/.test(words.find(({ start }) => start > piece.end)?.text ?? ''))
    )
      return false;
    if (values.has(piece.text) && piece.text !== piece.column.name.toLowerCase()) return false;
    if (
      piece.column.kind !== 'text' &&
      words.some(({ text, end }) => end + 1 === piece.start && /^an?$/.test(text)) &&
      /^(?:version|summary|date)$/.test(piece.text)
    )
      return false;
    return !isTopicColumn(piece.column) || piece.text.split(' ').length === 1;
  };
  return [...whole, ...usual, ...partial].filter(isMeant);
};
