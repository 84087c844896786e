// Topics and themes, by number or by name.
import { CARDINAL, cardinalValue } from '../../../text/number-words.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { byRole, type KnownColumn } from '../known-table.ts';
import { findMentions, type Meaning, type Piece, phrase, says, spanning, textOf } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';
import { MONTHS } from './dates.ts';
import type { Finder, Surroundings } from './finder.ts';
import { keyOf, type Run, runsIn, wordsIn } from './names.ts';

const NUMBER = `(?:number |numbered |no \\. |# )?(?:-1|\\d{1,3}(?:'s)?|${CARDINAL})`;
const NOT_A_COUNT = '(?! (?:- )?(?:stars?|of|rows|examples|quotes|topics))';
const NUMBERED = phrase(
  `(?:topics|themes|clusters) ${NUMBER}(?:(?: ,)?(?: and| or| \\+| /| ,) ${NUMBER})+${NOT_A_COUNT}|(?:topic|theme|cluster) ${NUMBER}(?: (?:or|\\+|and(?= \\d+(?: [?.,]|$| as| into| together| are))) ${NUMBER}${NOT_A_COUNT})*|# \\d{1,2}`,
);
/** Once there are topics, a bare number may be one. */
const BARE_NUMBER = phrase(
  '(?<!\\b(?:row|ticket|id|response|same) )number(?:ed)? \\d{1,2}|(?<=\\b(?:in|from|under) )number (?:one|two|three|four|five)|(?<=\\b(?:split|unpack|subdivide|break up|break down) )\\d{1,2}(?! (?:- )?stars?)|group \\d{1,2}|(?<=\\b(?:from|behind|inside|in|(?:examples|quotes|subtopics) of|what.?s|what is) )\\d{1,2}(?= [?.,!]|$| please| about)|^\\d{1,2}(?= (?:isn.?t|should be) (?!(?:too|enough|fine|plenty)\\b))',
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
/** Among more values than this, one is bound to share a topic's name by chance. */
const FEW_VALUES = 100;
const CALLS_IT_A_TOPIC = /^(?:topic|theme|cluster|ones|group)$/;

const EDITS = phrase(
  'rename|relabel|merge|combine|join|fold|lump|split|together|in with|(?:stick|put|goes|sit|sits) (?:it |that |them )?under|belongs?|should (?:just )?be|same thing|add (?:it|that) to|delete|junk|too (?:broad|big)|divide|break (?:it |that )?up|real topic|get rid|(?:call|name) (?:it|that)|(?:name|label|title) (?:of|for)|is an? \\S+ name|should say|->|^(?:drop|remove)',
);
/** Where a topic's name stands in an order to edit it, however it is typed. */
const IN_AN_ORDER = {
  before: phrase(
    '(?:rename|relabel|merge|combine|join|fold|lump|split|delete|drop|remove|(?:name|label|title) (?:of|for)|put|and|with|into|under|[,.])(?: the)?$|^$',
  ),
  after: phrase("^(?:and|with|into|to|as|are|is|isn'?t|belongs?|should|together|->|,)|^[.!]?$"),
};
/** Themes can be renamed, but "room and hotel" in a merge are two topics. */
const RENAMES = phrase('rename|relabel|should be called');
const INTRODUCES_ONE = phrase('(?:topic|theme)(?: called| named)?$');
const ONLY_INTRODUCES = phrase('(?:topic|theme) (?:called|named)$');
const CITES = phrase('ones about$');
const THE_FIRST = phrase('(?<=\\bthe )(?:largest|biggest|top|first) one');
const SAYS_OF_IT = phrase('^(?:should|is|and|belongs)');
const GIVES_A_NAME = phrase(
  '(?:rename|relabel|change) .*(?:to|->|=)|->$|should say|(?:call|name|label) (?:it|that|them|the result)|called|named|(?<!same )as|should (?:just )?be(?! \\w+ed| in| part| under| put| one)',
);

/** In a request to edit topics, even one word is a topic's name, unless it is part of the new name. */
const isEdited = (words: readonly Piece[], place: number): boolean =>
  says(words, EDITS) && !says(words.slice(0, place), GIVES_A_NAME);

const LEADS_TO_ROWS = phrase('(?:in|from|under|(?:examples|quotes|subtopics) of|split)(?: the)?$');
const KIND_OF_ROW = phrase('^(?:complaints|requests|problems)');
const SEARCHES = phrase('about|mention\\w*|search\\w*|look for|find');

const AFTER_A_NUMBER = phrase(`(?:\\d\\S*|${CARDINAL})(?: -)?$`);
const IS_MID_SENTENCE = phrase('[^.?!:\\s]+$');
const LEADS_TO_A_SUBJECT = phrase('(?:search\\w*|for|find|word)$');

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

/** A run of words that may name one of a column's topics or themes. */
interface Naming extends Run {
  words: readonly Piece[];
  column: KnownColumn;
  surroundings: Surroundings;
}

/** Several words, or quotes, make a name. One word must look like one, or stand where an order has its topics. */
function isAName(
  { pieces, first, words, surroundings: { typed, isEveryday, ownNames } }: Naming,
  label: string,
): boolean {
  const [{ kind, start, end, text }] = pieces;
  if (pieces.length > 1 || kind === 'quote') return true;
  const [before, after] = [words.slice(0, first), words.slice(first + 1)];
  if (isEdited(words, first) && says(before, IN_AN_ORDER.before) && says(after, IN_AN_ORDER.after)) return true;
  // Whoever gave a name means the topic by it. The "star" of "five star reviews" is never one.
  if (ownNames?.includes(text) && !says(before, SEARCHES) && !says(before, GIVES_A_NAME)) return true;
  if (says(before, AFTER_A_NUMBER) && /^stars?$/.test(text)) return false;
  const isCapitalised = (start > 0 || says(after, SAYS_OF_IT)) && /\p{Lu}/u.test(typed[start]);
  const isCopied = typed.slice(start, end) === label;
  // Nobody gives "App" a capital in the middle of a sentence but to mean the topic.
  const isInPassing =
    isCopied &&
    /^\p{Lu}\p{Ll}/u.test(label) &&
    says(before, IS_MID_SENTENCE) &&
    !says(before, LEADS_TO_A_SUBJECT) &&
    !says(before, GIVES_A_NAME);
  const isCited = isCopied && says(before, CITES);
  return (
    !MONTHS.includes(text) &&
    (!isEveryday(text) || isCapitalised) &&
    (isEdited(words, first) || picksRows(words, first) || isCited || isInPassing)
  );
}

/** The names that the user knows a column by: its own, and its values. "Feature" is also said as "feature request". */
function ownNamesOf({ name, kind, role, values }: KnownColumn): string[] {
  if (role) return role === 'predicted_label' ? values : [];
  const named = kind === 'category' && values.length <= FEW_VALUES ? values : [];
  return [name, ...named.flatMap((value) => [value, `${value} request`])];
}

/** A name means the user's own label, value or column before a topic, unless it is being edited, and a topic before a theme. */
function isUnclaimed({ key, first, words, column, surroundings: { table, stem } }: Naming): boolean {
  const isAmong = (names: readonly string[]): boolean => names.some((name) => keyOf(name, stem) === key);
  if (column.role === 'topic') return isEdited(words, first) || !isAmong(table.columns.flatMap(ownNamesOf));
  return (
    says(words, RENAMES) && isEdited(words, first) && !isAmong(Object.values(byRole(table, 'topic')?.labels ?? {}))
  );
}

/** The word after it says what it is, as in "the refund topic". */
function isCalledOne(naming: Naming): boolean {
  const { pieces, first, words, column } = naming;
  const [next, beyond] = words.slice(first + pieces.length);
  return (
    (CALLS_IT_A_TOPIC.test(next?.text ?? '') || (next?.text === 'one' && words[first - 1]?.text === 'the')) &&
    !FUNCTION_WORDS.has(pieces[pieces.length - 1].text) &&
    !/^\d/.test(beyond?.text ?? '') &&
    (next.text === 'theme') === (column.role === 'theme') &&
    (next.text !== 'ones' || isUnclaimed(naming))
  );
}

/** "The refund topic" is the only one with that word in its label. A whole label needs no "topic". */
function mentionOf(naming: Naming, labels: readonly [number: string, label: string][]): Piece | undefined {
  const { pieces, first, key, words, column } = naming;
  const { stem } = naming.surroundings;
  // "Help" and "Helpful" have one stem.
  const alike = labels.filter(([, label]) => keyOf(label, stem) === key);
  const whole = alike.length > 1 ? alike.filter(([, label]) => label.toLowerCase() === textOf(pieces)) : alike;
  const meant = whole.length > 0 ? whole : labels.filter(([, label]) => wordsIn(label).map(stem).includes(key));
  // The "called" of "a topic called Parking" is not the topic Call.
  if (meant.length !== 1 || says(words.slice(0, first + pieces.length), ONLY_INTRODUCES)) return undefined;
  const [[number, label]] = meant;
  const [lead] = findMentions(words.slice(0, first), INTRODUCES_ONE, () => ({ kind: 'word' }));
  const isWhole =
    whole.length === 1 &&
    (lead ? lead.text.startsWith(`${column.role}`) : isUnclaimed(naming) && isAName(naming, label));
  const isCalled = isCalledOne(naming);
  if (!isWhole && !(isCalled && key.length > 3)) return undefined;
  const next = words[first + pieces.length];
  const around = [...(lead && isWhole ? [lead] : []), ...pieces, ...(isCalled && next.text !== 'ones' ? [next] : [])];
  return spanning(around, isAnyOf(column, [number]));
}

function findNamed(words: readonly Piece[], column: KnownColumn, surroundings: Surroundings): Piece[] {
  const labels = Object.entries(column.labels ?? {}).filter(([number]) => number !== '-1');
  if (labels.length === 0) return [];
  return runsIn(words, surroundings.stem).flatMap(
    (run) => mentionOf({ ...run, words, column, surroundings }, labels) ?? [],
  );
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
