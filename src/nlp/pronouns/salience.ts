// Where a candidate stands: pronouns tend to take up a recent subject (Lappin and Leass, "An algorithm for pronominal
// anaphora resolution", 1994).
import type { Tagger, Token } from '../../text/tagger.ts';
import { nearestMention, type Problem } from './problem.ts';
import { aroundPronoun } from './rewording.ts';
import { lettersOf } from './word-classes.ts';

/** In characters. */
const WINDOW = { before: 600, after: 100 };
const FAR = { tokens: 120, sentences: 3 };

/** For each candidate: its distance in tokens and sentences, its role, and whether the pronoun has that role too. */
export function salienceOf(problem: Problem, tag: Tagger): number[][] {
  const [before, after] = aroundPronoun(problem, WINDOW);
  const text = before + problem.pronoun + after;
  const tokens = tag(text);
  const letters = lettersOf(tokens);
  const placeOf = (offset: number): number => tokens.findLastIndex(({ start }) => start <= offset);
  const follows = (first: number, test: (token: Token) => boolean): boolean =>
    tokens
      .slice(0, first - (letters.slice(0, first).match(/[DA]*$/)?.[0].length ?? 0))
      .slice(-1)
      .some(test);
  const isInPhrase = (first: number): boolean => follows(first, ({ pos }) => pos === 'ADP');
  const isSubject = (first: number, last: number): boolean =>
    !isInPhrase(first) && letters[last + 1 + Number(tokens[last + 1]?.pos === 'ADV')] === 'V';
  const pronoun = placeOf(before.length);
  return problem.candidates.map((candidate) => {
    const mention = nearestMention(text, candidate, before.length);
    if (!mention || pronoun < 0) return [Math.log(FAR.tokens), FAR.sentences, 0, 0, 0, 0];
    const [first, last] = [mention.start, mention.end - 1].map((offset) => Math.max(0, placeOf(offset)));
    return [
      Math.log(1 + Math.abs(pronoun - last)),
      Math.min(FAR.sentences, Math.abs(tokens[pronoun].sentence - tokens[last].sentence)),
      Number(first > pronoun),
      Number(isSubject(first, last)),
      Number(isInPhrase(first)),
      Number(isSubject(first, last) && isSubject(pronoun, pronoun)),
    ];
  });
}
