// Pairs that look alike and say different things.
import { type DifferenceKind, isDenied, type Sides } from './differences.ts';
import type { ReadPair } from './features.ts';

export interface NearMiss {
  /** Only long texts of a file can differ in their `ending`. */
  kind: DifferenceKind | 'ending';
  sides: Sides;
  /** Next to nothing else differs. */
  isOnlyDifference: boolean;
  /** Nothing else differs, and the one text does not merely add a detail to the other. */
  isContradiction: boolean;
}

/** In texts of up to this many words, every number, name and "not" counts. Two long reports of one fault differ in many. */
const SHORT = { namesAndNumbers: 45, negation: 25 };
const FEW_WORDS = { count: 2, share: 0.04 };

/** "How" and "what" can stand for any question word but "why". */
const asksOtherwise = (words: string[]): boolean =>
  words.includes('why') || !words.some((word) => /^(?:how|what|which)$/.test(word));

/** How many words of substance each text has that the other lacks, besides names and numbers. */
const ownWords = ({ differences }: ReadPair): number[] =>
  differences.unmatched.map(
    (words, side) =>
      words.filter(
        ({ role, form }) =>
          role === 'content' &&
          ![...differences.identifier[side], ...differences['web site'][side]].some((name) => name.includes(form)),
      ).length,
  );

export function differOnlyInDetails(pair: ReadPair): boolean {
  const [first, second] = ownWords(pair);
  return first + second <= Math.max(FEW_WORDS.count, FEW_WORDS.share * (pair.a.words.length + pair.b.words.length));
}

export function findNearMiss(pair: ReadPair): NearMiss | undefined {
  const { a, b, differences } = pair;
  const [rest, isOnlyDifference] = [ownWords(pair), differOnlyInDetails(pair)];
  const others = rest[0] + rest[1];
  const length = isOnlyDifference ? 0 : Math.max(a.sequence.length, b.sequence.length);
  const counts = length <= SHORT.namesAndNumbers;
  const clashes = (kind: DifferenceKind): boolean => differences[kind].every((side) => side.length > 0);
  // The other text may have a name there that does not look like one.
  const isAdded = (kind: DifferenceKind): boolean =>
    [0, 1].some((side) => differences[kind][side].length > 0 && rest[side] === 0 && rest[1 - side] <= 1);
  // As in "one of" and "at first".
  const isIdiom = differences.number.flat().join() === '1' && !/1/.test(a.text + b.text);
  const isEquallyNegated = a.negations.length === b.negations.length;
  const tests: [DifferenceKind, boolean][] = [
    ['web site', counts && clashes('web site')],
    ['emoji', isOnlyDifference && clashes('emoji')],
    ['identifier', counts && clashes('identifier')],
    ['number', counts && (clashes('number') || (isAdded('number') && !isIdiom))],
    ['name', counts && (clashes('name') || isAdded('name'))],
    ['negation', length <= SHORT.negation && isDenied(differences)],
    ['opposite', isOnlyDifference && isEquallyNegated && clashes('opposite')],
    ['word order', clashes('word order')],
    ['question word', others === 0 && clashes('question word') && asksOtherwise(differences['question word'].flat())],
  ];
  const kind = tests.find(([, holds]) => holds)?.[0];
  if (!kind) return undefined;
  const isContradiction = others === 0 && (kind === 'negation' || clashes(kind));
  return { kind, sides: differences[kind], isOnlyDifference, isContradiction };
}
