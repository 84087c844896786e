import { PERIODS } from '../../../tables/dates.ts';
import { CARDINAL } from '../../../text/number-words.ts';
import { findMentions, phrase } from '../pieces.ts';
import type { Finder } from './finder.ts';

const PATTERNS = PERIODS.map((period) => {
  const adverb =
    { day: 'daily', year: 'yearly|annually|annual(?! (?:\\S+ )?(?:report|review|meeting|update))' }[period as string] ??
    `${period}ly`;
  const counted = `(?<=\\b(?:by|per|each|every|which|what|and|across|against|vs|x|into|busiest) )${period}s?|(?<=\\b(?:over|across) the )${period}s|(?<=\\bby the )${period}(?= [,.?]|$)`;
  const plural = `(?<!(?:\\d+|${CARDINAL}|all|both|few|recent|the|last|past|these) )${period}s`;
  return [
    period,
    phrase(
      `${period} (?:- )?(?:by|on|to|over|for) (?:- )?${period}|(?<=\\bhow many (?:\\S+ ){1,2})a ${period}|(?<=\\p{L}s / )${period}|${adverb}|${period} (?:- )?wise|${counted}|${plural}|(?<!\\b(?:this|last|that|the|same) )${period}(?= (?:by|x|against) )`,
    ),
  ] as const;
});

export const findPeriods: Finder = (words) =>
  PATTERNS.flatMap(([period, pattern]) => findMentions(words, pattern, () => ({ kind: 'period', period })));
