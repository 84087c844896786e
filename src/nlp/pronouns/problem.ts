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

/** Where a candidate stands: as given, else without its determiner, else by its last word. */
export function mentionsOf(text: string, candidate: string): Span[] {
  const bare = candidate.replace(DETERMINER, '');
  const forms = [candidate, bare, bare.split(/\s+/).at(-1) ?? bare];
  return forms.map((form) => occurrences(text, form)).find(({ length }) => length > 0) ?? [];
}

/** The candidate's last mention before a place, or else its first after it. */
export function nearestMention(text: string, candidate: string, place: number): Span | undefined {
  const mentions = mentionsOf(text, candidate);
  return mentions.findLast(({ end }) => end <= place) ?? mentions[0];
}

/** Of several places, the first that follows every candidate, else the last. */
export function choosePlace(text: string, places: readonly Span[], candidates: readonly string[]): Span | undefined {
  const lastMention = Math.max(0, ...candidates.map((candidate) => mentionsOf(text, candidate)[0]?.end ?? 0));
  return places.find(({ start }) => start >= lastMention) ?? places.at(-1);
}

export const cutAt = (text: string, { start, end }: Span, candidates: string[]): Problem => ({
  before: text.slice(0, start),
  pronoun: text.slice(start, end),
  after: text.slice(end),
  candidates,
});
