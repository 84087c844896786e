import { CARDINAL, cardinalValue } from '../../../text/number-words.ts';
import { findMentions, phrase, textOf } from '../pieces.ts';
import type { Finder } from './finder.ts';

const ROUGH: Record<string, number> = {
  'a hundred': 100,
  'a dozen': 12,
  'a couple': 2,
  'a single': 1,
  'half a dozen': 6,
};

const DIGITS = phrase("(?:\\d[\\d,]*(?:\\.\\d+)?|\\.\\d+)(?:%|'?s)?");
/** "One" is mostly a pronoun, as in "that one", and "two" mostly counts what is there, as in "the two trusts". */
const IN_WORDS = phrase(
  `(?!one(?! (?:- )?(?:stars?|(?:or|and|to) (?:\\d|two|three|four|five)|rows?|examples?|quotes?))(?= |$))(?<!\\b(?:this|that|each|any|every|these|those) )(?:${CARDINAL.replace('[ -]', ' (?:- )?')}|${Object.keys(ROUGH).join('|')})(?! (?:- )?shot)`,
);

export const findNumbers: Finder = (words) => [
  ...findMentions(words, DIGITS, ([{ text }]) => ({
    kind: 'number',
    value: Number.parseFloat(text.replaceAll(',', '')) / (text.endsWith('%') ? 100 : 1),
    isPlural: text.endsWith('s'),
  })),
  ...findMentions(words, IN_WORDS, (matched) => ({
    kind: 'number',
    value: ROUGH[textOf(matched)] ?? cardinalValue(textOf(matched)),
  })),
];
