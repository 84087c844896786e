import { wordSet } from '../../text/words.ts';

/** A text cut at its pronoun, and the things that the pronoun may stand for. */
export interface Problem {
  before: string;
  pronoun: string;
  after: string;
  candidates: string[];
}

export const PRONOUNS = wordSet('he him his she her hers it its they them their theirs');

export interface Span {
  start: number;
  end: number;
}

/** Where a phrase stands in a text as whole words, in any case. */
export function occurrences(text: string, phrase: string): Span[] {
  const pattern = phrase
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
  return Array.from(text.matchAll(new RegExp(`(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])`, 'giu')), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
}

export const DETERMINER = /^(?:the|an?|this|that|these|those|my|your|his|her|its|our|their|some|all)\s+/i;

/** A candidate's first mention: as given, else without its determiner, else by its last word. */
export function firstMention(text: string, candidate: string): Span | undefined {
  const bare = candidate.replace(DETERMINER, '');
  return [candidate, bare, bare.split(/\s+/).at(-1) ?? bare].map((form) => occurrences(text, form)[0]).find(Boolean);
}

/** Of several places, the first that follows every candidate, else the last. */
export function choosePlace(text: string, places: readonly Span[], candidates: readonly string[]): Span | undefined {
  const lastMention = Math.max(0, ...candidates.map((candidate) => firstMention(text, candidate)?.end ?? 0));
  return places.find(({ start }) => start >= lastMention) ?? places.at(-1);
}

export const cutAt = (text: string, { start, end }: Span, candidates: string[]): Problem => ({
  before: text.slice(0, start),
  pronoun: text.slice(start, end),
  after: text.slice(end),
  candidates,
});
