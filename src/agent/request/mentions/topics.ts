// Topics and themes, by number or by name.
import { CARDINAL, cardinalValue } from '../../../text/number-words.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { byRole, type KnownColumn } from '../known-table.ts';
import { findMentions, type Meaning, type Piece, phrase, says, spanning, textOf } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';
import { MONTHS } from './dates.ts';
import type { Finder, Surroundings } from './finder.ts';
import { keyOf, runsIn, wordsIn } from './names.ts';

const NUMBER = `(?:number |numbered |no \\. |# )?(?:-1|\\d{1,3}(?:'s)?|${CARDINAL})`;
const NOT_A_COUNT = '(?! (?:- )?(?:stars?|of|rows|examples|quotes|topics))';
const NUMBERED = phrase(
  `(?:topics|themes|clusters) ${NUMBER}(?:(?: ,)?(?: and| or| \\+| /| ,) ${NUMBER})+${NOT_A_COUNT}|(?:topic|theme|cluster) ${NUMBER}(?: (?:or|\\+|and(?= \\d+(?: [?.,]|$| as| into| together| are))) ${NUMBER}${NOT_A_COUNT})*|# \\d{1,2}`,
);
/** Once there are topics, a bare number may be one. */
const BARE_NUMBER = phrase(
  '(?<!\\b(?:row|ticket|id|response|same) )number(?:ed)? \\d{1,2}|(?<=\\b(?:split|unpack|subdivide|break up|break down) )\\d{1,2}(?! (?:- )?stars?)|group \\d{1,2}|(?<=\\b(?:from|behind|inside|in|(?:examples|quotes|subtopics) of) )\\d(?= [?.,!]|$| please)',
);
const LARGEST = phrase('(?<=\\bthe )(?:largest|biggest|top|first) (?:topic|cluster)');
const RUNNER_UP = phrase('(?:second|third)(?: -)? (?:largest|biggest)(?: topic| one)?(?= [?.,]|$| topic)');
const WITHOUT_ONE = phrase(
  [
    'outliers|no topic(?! smaller| under| with| below| should)|without (?:a |any )?topic',
    "(?:(?:did|do|were|are)n'?t|not) (?:(?:get|have|fit|given|assigned|land|fall|put)(?: in| into| to)? (?:a|any) topic|fit(?: in)? anywhere)",
    '(?:fit none|outside (?:all|any))(?: of)?(?: the)? (?:topics|themes)',
  ].join('|'),
);
const CALLS_IT_A_TOPIC = /^(?:topic|theme|cluster|ones|group)$/;

const EDITS = phrase(
  'rename|relabel|merge|combine|join|fold|lump|split|together|in with|belongs?|should (?:just )?be|same thing|add (?:it|that) to|delete|junk|too (?:broad|big)|divide|real topic|get rid|(?:call|name) (?:it|that)',
);
/** Where a topic's name stands in an order to edit it, however it is typed. */
const IN_AN_ORDER = {
  before: phrase(
    '(?:rename|relabel|merge|combine|join|fold|lump|split|delete|drop|put|and|with|into|[,.])(?: the)?$|^$',
  ),
  after: phrase("^(?:and|with|into|to|as|are|is|isn'?t|belongs?|should|together|,)|^[.!]?$"),
};
/** Themes can be renamed, but "room and hotel" in a merge are two topics. */
const RENAMES = phrase('rename|relabel|should be called');
const THE_FIRST = phrase('(?<=\\bthe )(?:largest|biggest|top|first) one');
const SAYS_OF_IT = phrase('^(?:should|is|and|belongs)');
const GIVES_A_NAME = phrase(
  '(?:rename|relabel) .*(?:to|->|=)|(?:call|name|label) (?:it|that|them|the result)|called|named|(?<!same )as|should (?:just )?be(?! \\w+ed| in| part| under| put| one)',
);

/** In a request to edit topics, even one word is a topic's name, unless it is part of the new name. */
const isEdited = (words: readonly Piece[], place: number): boolean =>
  says(words, EDITS) && !says(words.slice(0, place), GIVES_A_NAME);

const LEADS_TO_ROWS = phrase('(?:in|from|under|(?:examples|quotes|subtopics) of|split)(?: the)?$');
const KIND_OF_ROW = phrase('^(?:complaints|requests|problems)');
const SEARCHES = phrase('about|mention\\w*|search\\w*|look for|find');

/** So it is in "the Billing tickets" and "how many are in Billing". */
const picksRows = (words: readonly Piece[], place: number): boolean =>
  (isRowNoun(words[place + 1]?.text ?? '') ||
    says(words.slice(place + 1), KIND_OF_ROW) ||
    says(words.slice(0, place), LEADS_TO_ROWS)) &&
  !says(words.slice(0, place), SEARCHES) &&
  !says(words.slice(0, place), GIVES_A_NAME);

const isAnyOf = (column: KnownColumn, values: string[]): Meaning => ({
  kind: 'filter',
  conditions: [{ column, operator: '=', values }],
});

/** "The refund topic" is the only one with that word in its label. A whole label of several words needs no "topic". */
function findNamed(words: readonly Piece[], column: KnownColumn, surroundings: Surroundings): Piece[] {
  const { stem, typed, table, isEveryday } = surroundings;
  const keysOf = (names: readonly string[] = []): string[] => names.map((name) => keyOf(name, stem));
  // A name means a topic before a theme, and the user's own label before either.
  const usersLabels = keysOf(byRole(table, 'predicted_label')?.values);
  const topicsNames = column.role === 'theme' ? keysOf(Object.values(byRole(table, 'topic')?.labels ?? {})) : [];
  const isOrdered = (place: number): boolean =>
    isEdited(words, place) &&
    says(words.slice(0, place), IN_AN_ORDER.before) &&
    says(words.slice(place + 1), IN_AN_ORDER.after);
  const looksLikeAName = ({ start, text }: Piece, place: number): boolean =>
    !MONTHS.includes(text) &&
    (!isEveryday(text) || ((start > 0 || says(words.slice(place + 1), SAYS_OF_IT)) && /\p{Lu}/u.test(typed[start])));
  const isCited = ({ start, end }: Piece, place: number, label: string): boolean =>
    typed.slice(start, end) === label && says(words.slice(0, place), phrase('ones about$'));
  const labels = Object.entries(column.labels ?? {}).filter(([number]) => number !== '-1');
  if (labels.length === 0) return [];
  return runsIn(words, stem).flatMap(({ pieces, first, key }) => {
    const next = words[first + pieces.length];
    const isCalled =
      (CALLS_IT_A_TOPIC.test(next?.text ?? '') || (next?.text === 'one' && words[first - 1]?.text === 'the')) &&
      !FUNCTION_WORDS.has(pieces[pieces.length - 1].text) &&
      !/^\d/.test(words[first + pieces.length + 1]?.text ?? '') &&
      (next.text === 'theme') === (column.role === 'theme');
    // "Help" and "Helpful" have one stem.
    const alike = labels.filter(([, label]) => keyOf(label, stem) === key);
    const whole = alike.length > 1 ? alike.filter(([, label]) => label.toLowerCase() === textOf(pieces)) : alike;
    const meant = whole.length > 0 ? whole : labels.filter(([, label]) => wordsIn(label).map(stem).includes(key));
    const isIntroduced = says(words.slice(0, first), phrase(`${column.role}(?: called| named)?$`));
    const [word] = pieces;
    const isAName =
      pieces.length > 1 ||
      word.kind === 'quote' ||
      isOrdered(first) ||
      (looksLikeAName(word, first) &&
        (isEdited(words, first) || picksRows(words, first) || isCited(word, first, whole[0]?.[1])));
    const isFree =
      column.role === 'topic'
        ? isEdited(words, first) || !usersLabels.includes(key)
        : says(words, RENAMES) && isEdited(words, first) && !topicsNames.includes(key);
    const isOfTheme = column.role === 'topic' && says(words.slice(0, first), phrase('theme(?: called| named)?$'));
    const isPlain = whole.length === 1 && !isOfTheme && (isIntroduced || (isFree && isAName));
    if (meant.length !== 1 || !(isPlain || (isCalled && key.length > 3 && (isFree || next.text !== 'ones')))) return [];
    const start = isIntroduced
      ? words.findLastIndex(({ text }, place) => place < first && text === column.role)
      : first;
    const end = first + pieces.length + Number(isCalled && next.text !== 'ones');
    return spanning(words.slice(start, end), isAnyOf(column, [meant[0][0]]));
  });
}

export const findTopicMentions: Finder = (words, surroundings) => {
  const [topic, theme] = ['topic', 'theme'].map((role) => byRole(surroundings.table, role));
  if (!topic) return [];
  const numbersIn = (matched: readonly Piece[]): string[] =>
    matched.flatMap(({ text }) => {
      if (/^-?\d/.test(text)) return String(Number.parseInt(text, 10));
      return new RegExp(`^(?:${CARDINAL})$`).test(text) ? String(cardinalValue(text)) : [];
    });
  return [
    ...findMentions(words, NUMBERED, (matched) =>
      isAnyOf((matched[0].text.startsWith('theme') && theme) || topic, numbersIn(matched)),
    ),
    ...findMentions(words, BARE_NUMBER, (matched) => (topic.labels ? isAnyOf(topic, numbersIn(matched)) : undefined)),
    ...findMentions(words, LARGEST, () => isAnyOf(topic, ['0'])),
    ...findMentions(words, RUNNER_UP, ([place]) =>
      topic.labels ? isAnyOf(topic, [place.text === 'second' ? '1' : '2']) : undefined,
    ),
    ...findMentions(words, THE_FIRST, () => (says(words, EDITS) ? isAnyOf(topic, ['0']) : undefined)),
    ...findMentions(words, WITHOUT_ONE, () => isAnyOf(topic, ['-1'])),
    ...findMentions(words, phrase('unassigned'), () => (topic.labels ? isAnyOf(topic, ['-1']) : undefined)),
    ...[topic, theme].flatMap((column) => (column ? findNamed(words, column, surroundings) : [])),
  ];
};
