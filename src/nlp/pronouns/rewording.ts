// The text with a phrase in place of its pronoun.
import type { Tagger } from '../../text/tagger.ts';
import { DETERMINER, type Problem } from './problem.ts';

const FULL_VERBS: Record<string, string> = { re: ' are', ve: ' have', ll: ' will', d: ' would' };

function isPossessive({ pronoun, after }: Problem, tag: Tagger): boolean {
  if (/^(?:his|hers|its|theirs?)$/i.test(pronoun)) return true;
  if (pronoun.toLowerCase() !== 'her') return false;
  return ['NOUN', 'PROPN', 'ADJ', 'NUM'].includes(tag(`her${after.slice(0, 60)}`)[1]?.pos);
}

/** The candidate as a writer would repeat it: "A cat" becomes "the cat", or "the cat's" in place of "its". */
export function inPlaceOfPronoun(problem: Problem, candidate: string, tag: Tagger): string {
  const repeated = candidate.replace(DETERMINER, (word) => word.toLowerCase().replace(/^an?\s/, 'the '));
  const startsSentence = /(?:^|[.!?]["”]?\s)\s*$/.test(problem.before.slice(-20));
  const phrase = startsSentence ? repeated.charAt(0).toUpperCase() + repeated.slice(1) : repeated;
  return isPossessive(problem, tag) && !/['’]s?$/.test(phrase) ? `${phrase}'s` : phrase;
}

/** So many characters on each side of the pronoun, on one line. The verb of "they're" is written out. */
export function aroundPronoun({ before, after }: Problem, most: Record<'before' | 'after', number>): [string, string] {
  const lead = before.length > most.before ? before.slice(-most.before).replace(/^\S*\s/, '') : before;
  const rest = after.length > most.after ? after.slice(0, most.after).replace(/\s\S*$/, '') : after;
  return [
    lead.replace(/\s+/g, ' '),
    rest.replace(/\s+/g, ' ').replace(/^['’](re|ve|ll|d)\b/, (_, short) => FULL_VERBS[short]),
  ];
}
