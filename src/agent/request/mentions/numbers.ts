import { CARDINAL, cardinalValue } from '../../../text/number-words.ts';
import { findMentions, phrase, textOf } from '../pieces.ts';
import type { Finder } from './finder.ts';

const ROUGH: Record<string, number> = {
  'a hundred': 100,
  'a dozen': 12,
  dozen: 12,
  'a couple': 2,
  'a single': 1,
  'half a dozen': 6,
};

const DIGITS = phrase("(?:\\d[\\d,]*(?:\\.\\d+)?|\\.\\d+)(?:%|'?s)?");
/** "One" is mostly a pronoun, as in "that one", and "two" mostly counts what is there, as in "the two trusts". */
const IN_WORDS = phrase(
  `(?!one(?! (?:- )?(?:stars?|(?:or|and|to) (?:\\d|two|three|four|five)|rows?|examples?|quotes?))(?= |$))(?<!\\b(?:this|that|each|any|every|these|those) )(?:${CARDINAL.replace('[ -]', ' (?:- )?')}|${Object.keys(ROUGH).join('|')})(?! (?:- )?shot)`,
);

const HUNDREDS = phrase(`(?<hundreds>${CARDINAL}) hundred(?: and (?<rest>${CARDINAL}))?`);

/** "The nines and tens" are points of a scale. "Ones" are rows. */
const PLURAL = phrase('(?:two|three|four|five|seven|eight|nine|ten)s|sixes|zeroe?s');
const DURATION = phrase('(?<half>half )?an hour');

export const findNumbers: Finder = (words, { table }) => [
  ...findMentions(words, PLURAL, ([{ text }]) => ({
    kind: 'number',
    value: cardinalValue(text.replace(/(?<=x|o)es$|s$/, '')),
    isPlural: true,
  })),
  ...findMentions(words, DURATION, (_, { half }) =>
    table.columns.some(({ name }) => /min/i.test(name))
      ? { kind: 'number', value: half.length > 0 ? 30 : 60 }
      : undefined,
  ),
  ...findMentions(words, DIGITS, ([{ text }]) => ({
    kind: 'number',
    value: Number.parseFloat(text.replaceAll(',', '')) / (text.endsWith('%') ? 100 : 1),
    isPlural: text.endsWith('s'),
  })),
  ...findMentions(words, HUNDREDS, (_, { hundreds, rest }) => ({
    kind: 'number',
    value: 100 * cardinalValue(textOf(hundreds)) + cardinalValue(textOf(rest)),
  })),
  ...findMentions(words, IN_WORDS, (matched) => ({
    kind: 'number',
    value: ROUGH[textOf(matched)] ?? cardinalValue(textOf(matched)),
  })),
];
