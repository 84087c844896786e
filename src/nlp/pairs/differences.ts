// The small differences that change what a text says and hardly move its embedding.
import { areOpposites, IMPLIED_NEGATIONS } from './polarity.ts';
import { type Reading, unmatchedWords, type Word } from './reading.ts';

export const DIFFERENCE_KINDS = [
  'number',
  'name',
  'identifier',
  'web site',
  'emoji',
  'negation',
  'opposite',
  'word order',
  'question word',
  'rare word',
] as const;

export type DifferenceKind = (typeof DIFFERENCE_KINDS)[number];

/** What only the first text has, and what only the second. */
export type Sides<T = string> = [T[], T[]];

export type Differences = Record<DifferenceKind, Sides> & {
  /** Every word that the other text has in no form. */
  unmatched: Sides<Word>;
};

/** About one question in 3,000 has a word of this idf. */
export const RARE_IDF = 9;
/** Longer lists of unmatched words are not searched for related pairs: one would always turn up. */
const MOST_TO_PAIR = 12;
const SYMMETRIC_LINK = /^(?:and|or|vs|versus|with|between)$/;
const SAME_QUESTION: Record<string, string> = { which: 'what', whom: 'who' };

function exclusive(a: readonly string[], b: readonly string[], key = (item: string): string => item): Sides {
  const only = (own: readonly string[], other: readonly string[]): string[] => {
    if (own.length === 0) return [];
    const known = new Set(other.map(key));
    return [...new Set(own)].filter((item) => !known.has(key(item)));
  };
  return [only(a, b), only(b, a)];
}

function opposites([first, second]: Sides<Word>): Sides {
  if (Math.min(first.length, second.length) > MOST_TO_PAIR) return [[], []];
  for (const a of first) {
    const b = second.find(({ form, lemma }) => areOpposites(a.form, form) || areOpposites(a.lemma, lemma));
    if (b) return [[a.written], [b.written]];
  }
  return [[], []];
}

/** "USD to EUR" against "EUR to USD": two words trade places across what links them, and all else stays. */
function swapped(a: Reading, b: Reading): Sides {
  if (a.sequence.length !== b.sequence.length) return [[], []];
  const places = [...a.sequence.keys()].filter((place) => a.sequence[place] !== b.sequence[place]);
  const [i, j] = places;
  const isSwap = places.length === 2 && a.sequence[i] === b.sequence[j] && a.sequence[j] === b.sequence[i];
  const isFiller = (place: number): boolean => /^(?:a|an|the|be|do)$/.test(a.sequence[place]);
  const link = isSwap && !isFiller(i) && !isFiller(j) ? a.sequence.slice(i + 1, j) : [];
  if (link.length === 0 || link.some((word) => SYMMETRIC_LINK.test(word))) return [[], []];
  return [[`${a.sequence[i]} … ${a.sequence[j]}`], [`${b.sequence[i]} … ${b.sequence[j]}`]];
}

/** "NYC" is "New York City". */
function withoutAbbreviations([first, second]: Sides): Sides {
  const abbreviates = (short: string[], long: string[]): boolean =>
    long.length > 1 &&
    short.length === 1 &&
    short[0].replaceAll('.', '').startsWith(long.map((name) => name[0].toUpperCase()).join(''));
  return abbreviates(first, second) || abbreviates(second, first) ? [[], []] : [first, second];
}

/** "China" is "Chinese". */
function withoutDemonyms([first, second]: Sides): Sides {
  const stem = (name: string): string => name.toLowerCase().replace(/(?<=\p{L}{3})(?:i?an|ese|ish|ia|[aeiy])?s?$/u, '');
  const derives = (place: string, people: string): boolean =>
    /(?:an|ese|ish|s)$/.test(people) && stem(place) === stem(people);
  const only = (own: string[], other: string[]): string[] =>
    own.length > MOST_TO_PAIR
      ? own
      : own.filter((name) => !other.some((rival) => derives(name, rival) || derives(rival, name)));
  return [only(first, second), only(second, first)];
}

/** Repeats count when both texts have as many numbers: "2 of 2, page 3" is not "2 of 3, page 3". */
function differingNumbers(a: string[], b: string[]): Sides {
  const sides = exclusive(a, b);
  if (a.length < 2 || sides.flat().length > 0 || a.length !== b.length || a.toSorted().join() === b.toSorted().join())
    return sides;
  return [a.filter((number, place) => number !== b[place]), b.filter((number, place) => number !== a[place])];
}

export function findDifferences(a: Reading, b: Reading): Differences {
  const unmatched: Sides<Word> = [unmatchedWords(a, b), unmatchedWords(b, a)];
  const written = (test: (word: Word) => boolean): Sides =>
    unmatched.map((words) => words.filter(test).map((word) => word.written)) as Sides;
  const extraNegations = (own: Reading, other: Reading): string[] => own.negations.slice(other.negations.length);
  return {
    number: differingNumbers(a.numbers, b.numbers),
    name: withoutDemonyms(withoutAbbreviations(written(({ role }) => role === 'name'))),
    identifier: exclusive(a.identifiers, b.identifiers),
    'web site': exclusive(a.sites, b.sites),
    emoji: exclusive(a.emoji, b.emoji),
    negation: [extraNegations(a, b), extraNegations(b, a)],
    opposite: opposites(unmatched),
    'word order': swapped(a, b),
    'question word': exclusive(a.questionWords, b.questionWords, (word) => SAME_QUESTION[word] ?? word),
    'rare word': written(({ role, idf }) => role === 'content' && idf >= RARE_IDF),
    unmatched,
  };
}

/** True if one text has a "not" that nothing in the other stands for. */
export function isDenied({ negation, opposite, unmatched }: Differences): boolean {
  if (negation[0].length === negation[1].length || opposite[0].length > 0) return false;
  return !unmatched[negation[0].length > 0 ? 1 : 0].some(
    ({ form, lemma }) => IMPLIED_NEGATIONS.has(form) || IMPLIED_NEGATIONS.has(lemma),
  );
}

/** Such as `number: 5 / 10`, or `negation: not / –`. */
export function describeDifference(kind: string, sides: Sides): string {
  const list = (items: string[]): string =>
    items
      .slice(0, 3)
      .map((item) => (item.length > 40 ? `${item.slice(0, 39).replace(/\p{Surrogate}$/u, '')}…` : item))
      .join(', ') || '–';
  return `${kind}: ${list(sides[0])} / ${list(sides[1])}`;
}

export function describeDifferences(differences: Differences): string[] {
  return DIFFERENCE_KINDS.filter((kind) => differences[kind].some((side) => side.length > 0)).map((kind) =>
    describeDifference(kind, differences[kind]),
  );
}
