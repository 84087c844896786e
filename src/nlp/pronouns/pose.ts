// Turns what a user gave into a problem, finding the pronoun and the candidates where they are left out.
import type { Tagger } from '../../text/tagger.ts';
import { clashesWithoutNames } from './agreement.ts';
import { findMentions } from './mentions.ts';
import { choosePlace, cutAt, occurrences, PRONOUNS, type Problem, type Span } from './problem.ts';

const MOST_FOUND = 10;
const MOST_PLACES_TRIED = 20;
const ANY_PRONOUN = new RegExp(`(?<![\\p{L}\\p{N}])(?:${[...PRONOUNS].join('|')})(?![\\p{L}\\p{N}])`, 'giu');
const MARKED = /\[([^[\]]{1,40})\]/g;
/** "It" that stands for nothing: "it is raining", "it seems that", "it's hard to say". */
const EMPTY_IT =
  /^it(?:['’]s| is| was)? (?:rain|snow|(?:seems|seemed|appears|turns out|turned out) that|time to|(?:im)?possible (?:to|that)|(?:important|clear|likely|true) that)/i;

export interface Question {
  text: string;
  pronoun?: string;
  candidates: readonly string[];
}

export interface Posed extends Problem {
  /** True if the candidates were found, not given. */
  found: boolean;
  /** None of those that were found agrees with the pronoun, as in "a good app, but they never answer". */
  mayBeUnnamed?: boolean;
}

export type Unanswerable = 'no_pronoun' | 'no_candidates';

/** Square brackets pick one of several equal pronouns: "he said that [he] would". */
function placesOf({ text, pronoun }: Question): { text: string; places: Span[] } {
  const isWanted = (word: string): boolean =>
    pronoun ? word.toLowerCase() === pronoun.toLowerCase() : PRONOUNS.has(word.toLowerCase());
  const mark = [...text.matchAll(MARKED)].find(([, word]) => isWanted(word));
  if (mark) {
    const { index: start, 0: whole, 1: word } = mark;
    return {
      text: text.slice(0, start) + word + text.slice(start + whole.length),
      places: [{ start, end: start + word.length }],
    };
  }
  if (pronoun) return { text, places: occurrences(text, pronoun) };
  const places = Array.from(text.matchAll(ANY_PRONOUN), ({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
  }));
  return { text, places: places.filter(({ start }) => !EMPTY_IT.test(text.slice(start, start + 40))) };
}

/** The candidates come out sorted, so that the order they were given in can settle nothing. */
export function pose(question: Question, tag: Tagger): Posed | Unanswerable {
  const { text, places } = placesOf(question);
  const given = [...new Set(question.candidates)];
  const place = choosePlace(text, places, given);
  if (!place) return 'no_pronoun';
  if (given.length > 1) return { ...cutAt(text, place, given.sort()), found: false };

  // A lone candidate needs rivals. The pronoun worth asking about is the first with a choice to make.
  const isRival = (mention: string): boolean =>
    given.every((one) => occurrences(mention, one).length + occurrences(one, mention).length === 0);
  const options = (given.length > 0 ? [place] : places.slice(0, MOST_PLACES_TRIED)).map((span) => {
    const pronoun = text.slice(span.start, span.end);
    const mentions = [...given, ...findMentions(text, span, tag).filter(isRival)];
    const agreeing = mentions.filter((one) => given.includes(one) || !clashesWithoutNames(pronoun, one, tag));
    return { span, mentions, agreeing };
  });
  const chosen =
    options.find(({ agreeing }) => agreeing.length > 1) ??
    options.find(({ agreeing }) => agreeing.length > 0) ??
    options.find(({ mentions }) => mentions.length > 0);
  if (!chosen) return 'no_candidates';
  // A clash may be misjudged, so the model weighs those candidates too.
  const candidates = [...new Set([...chosen.agreeing, ...chosen.mentions])].slice(0, MOST_FOUND);
  return { ...cutAt(text, chosen.span, candidates.sort()), found: true, mayBeUnnamed: chosen.agreeing.length === 0 };
}
