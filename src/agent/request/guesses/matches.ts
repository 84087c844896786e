// The columns and values that some words may be meant for, though they are not their names.
import type { Stem } from '../../../text/stems.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import type { Meanings } from '../learning/meanings.ts';
import { isMark, type Piece, spanning, textOf } from '../pieces.ts';
import { cosinesWith, type Likeness, nearnessOf } from './likeness.ts';
import type { Target } from './targets.ts';

/** A word is tried for this many columns and values, if its cosine with them is this high. */
const NEAREST = { columns: 3, values: 2, cosine: 0.27 };
const LONGEST_RUN = 6;

export interface Match {
  words: Piece[];
  /** Several values of one column may share the words, as "Aero 13" and "Aero 15" share one. */
  targets: Target[];
  how: 'part' | 'short' | 'meaning';
}

export interface MeasuredMatch extends Match {
  likeness: Likeness;
}

export function mentionOf({ words, targets }: Match): Piece {
  const [{ column }] = targets;
  const values = targets.flatMap(({ value }) => value ?? []);
  if (values.length === 0) return spanning(words, { kind: 'column', column });
  return spanning(words, { kind: 'filter', conditions: [{ column, operator: '=', values }] });
}

const bare = ({ text }: Piece): string => text.replace(/'s$|(?<=\d)s$/, '');
const saysSomething = (word: Piece): boolean =>
  word.kind === 'word' && !isMark(word) && !FUNCTION_WORDS.has(word.text) && bare(word).length > 1;
const isWord = (word: Piece): boolean => saysSomething(word) && /^\p{L}{3}/u.test(word.text);

/** "Physio" for physiotherapy, "dept" for department, "phone" for telephone, and "assigned" for assignee. */
function isShortFor(short: string, long: string): boolean {
  if (short.length < 3 || short.length > long.length || /\P{L}/u.test(short)) return false;
  const isSkeleton = short.length <= 4 && !/^..+[aeiou]/.test(short);
  const isInside =
    short.length > 4 && (long.includes(short) || (short.length > 6 && long.startsWith(short.slice(0, -2))));
  return long.startsWith(short) || isInside || (isSkeleton && new RegExp(`^${[...short].join('.*')}`).test(long));
}

function abbreviates(word: Piece, { words }: Target): boolean {
  const text = bare(word);
  const initials = words.map(([letter]) => letter).join('');
  const isInitials = words.length > 1 && initials.endsWith(text);
  const isRunTogether = words.length > 1 && words.join('').replaceAll("'", '') === text;
  const singular = text.replace(/(?<=...)s$/, '');
  return (
    isInitials ||
    isRunTogether ||
    words.includes(text) ||
    words.some((own) => isShortFor(singular, own) || isShortFor(own, text))
  );
}

/** Values that match the same words are tried together, and each alone. */
function withFamilies(words: Piece[], targets: readonly Target[], how: Match['how']): Match[] {
  const columns = new Set(targets.flatMap(({ column, value }) => (value === undefined ? [] : column)));
  const families = [...columns]
    .map((column) => targets.filter((target) => target.column === column && target.value !== undefined))
    .filter((family) => family.length > 1 && family.length < family[0].column.values.length);
  return [...targets.map((target) => [target]), ...families].map((own) => ({ words, targets: own, how }));
}

/** Each longest run of words that some names all hold. */
function matchParts(words: readonly Piece[], targets: readonly Target[], stem: Stem): Match[] {
  const holds = (target: Target, word: Piece | undefined): boolean =>
    word?.kind === 'word' &&
    (saysSomething(word)
      ? target.stems.includes(stem(bare(word)))
      : /^[-/]$/.test(word.text) || target.words.includes(word.text));
  return words.flatMap((word, first) => {
    if (!saysSomething(word)) return [];
    const byEnd = new Map<number, Target[]>();
    for (const target of targets.filter((each) => holds(each, word))) {
      if (first > 0 && saysSomething(words[first - 1]) && holds(target, words[first - 1])) continue;
      let end = first + 1;
      while (end < first + LONGEST_RUN && holds(target, words[end])) end++;
      while (!saysSomething(words[end - 1])) end--;
      byEnd.set(end, [...(byEnd.get(end) ?? []), target]);
    }
    return [...byEnd].flatMap(([end, own]) => withFamilies(words.slice(first, end), own, 'part'));
  });
}

const isSameSort = (a: Target, b: Target): boolean => (a.value === undefined) === (b.value === undefined);

export async function findMatches(
  words: readonly Piece[],
  typed: string,
  targets: readonly Target[],
  stem: Stem,
  meaningsOf: Meanings,
): Promise<MeasuredMatch[]> {
  const parts = matchParts(words, targets, stem);
  const runs = words.flatMap((word, place) => {
    // "US" and "IT" are names, where "us" and "it" are not.
    if (!saysSomething(word) && !/^[A-Z]{2,3}$/.test(typed.slice(word.start, word.end))) return [];
    return words[place + 1] && isWord(word) && isWord(words[place + 1]) ? [[word], [word, words[place + 1]]] : [[word]];
  });
  const cosinesOf = await cosinesWith([...runs, ...parts.map((part) => part.words)].map(textOf), targets, meaningsOf);
  const nearness = (run: readonly Piece[], target: Target): number => nearnessOf(cosinesOf(textOf(run), target));
  const others = runs.flatMap((run): Match[] => {
    const isNew = (target: Target): boolean =>
      !parts.some((part) => part.targets.includes(target) && run.some((word) => part.words.includes(word)));
    const short = run.length === 1 ? targets.filter((target) => isNew(target) && abbreviates(run[0], target)) : [];
    const near = targets
      .map((target) => ({ target, cosine: run.every(isWord) ? nearness(run, target) : 0 }))
      .filter(({ target, cosine }) => cosine >= NEAREST.cosine && isNew(target) && !short.includes(target))
      .sort((a, b) => b.cosine - a.cosine)
      .map(({ target }) => target);
    const nearest = [
      ...near.filter(({ value }) => value === undefined).slice(0, NEAREST.columns),
      ...near.filter(({ value }) => value !== undefined).slice(0, NEAREST.values),
    ];
    return [...withFamilies(run, short, 'short'), ...withFamilies(run, nearest, 'meaning')];
  });
  return [...parts, ...others].map((match) => {
    const least = match.targets.reduce((a, b) => (nearness(match.words, a) < nearness(match.words, b) ? a : b));
    const rivals = targets.filter((target) => isSameSort(target, least) && !match.targets.includes(target));
    const lead = nearness(match.words, least) - Math.max(0, ...rivals.map((rival) => nearness(match.words, rival)));
    return { ...match, likeness: { ...cosinesOf(textOf(match.words), least), lead } };
  });
}
