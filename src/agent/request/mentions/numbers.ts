import { CARDINAL, cardinalValue } from '../../../text/number-words.ts';
import { findMentions, type Meaning, type Piece, phrase, settle, textOf, type Unit } from '../pieces.ts';
import { columnsIn, UNIT_WORD, unitCalled } from '../units.ts';
import type { Finder } from './finder.ts';

const ROUGH: Record<string, number> = {
  'a hundred': 100,
  'a dozen': 12,
  dozen: 12,
  'a couple': 2,
  'a single': 1,
  'half a dozen': 6,
  'a thousand': 1000,
};

const FIGURE = '(?:-?\\d[\\d,]*(?:\\.\\d+)?|\\.\\d+)';
const DIGITS = phrase(`(?:(?<sign>[$£€]) )?(?<figure>${FIGURE}(?:'?s|k|${UNIT_WORD})?)`);
/** "One" is mostly a pronoun, as in "that one", and "two" mostly counts what is there, as in "the two trusts". */
const IN_WORDS = phrase(
  `(?!one(?! (?:- )?(?:stars?|(?:or|and|to) (?:\\d|two|three|four|five)|rows?|examples?|quotes?))(?= |$))(?<!\\b(?:this|that|each|any|every|these|those) )(?:${CARDINAL.replace('[ -]', ' (?:- )?')}|${Object.keys(ROUGH).join('|')})(?! (?:- )?shot)`,
);

/** Whatever comes before it, as in "any five star reviews" and "those one or two star ones". */
const OF_STARS = phrase(`(?:${CARDINAL})(?=(?: (?:or|and|to) (?:${CARDINAL}|\\d))? (?:- )?stars?(?: |$))`);

const ONE = phrase(
  '(?<=\\b(?:than|least|most|zero or) )one|(?<=\\ba )one(?= or a )|(?<=\\b(?:gave|give|put|scored) (?:us )?a )one|(?<=\\bnumbered )one',
);

const MADE = phrase(`(?<=\\bmake that )(?!one)(?:${CARDINAL})`);
const TWICE = phrase('(?<=\\b(?:than|least|most) )twice');

const HUNDREDS = phrase(`(?<hundreds>${CARDINAL}) hundred(?: and (?<rest>${CARDINAL}))?`);

/** "The nines and tens" are points of a scale. "Ones" are rows. */
const PLURAL = phrase('(?:two|three|four|five|seven|eight|nine|ten)s|sixes|zeroe?s');
const WITH_UNIT = phrase(
  `(?<amount><number>|half an?|(?<=\\b(?:than|over|under|least|within) )(?:an?|one)|an?(?= \\S+ or (?:more|less|longer))) (?:- )?(?<name>${UNIT_WORD})`,
);

function readFigure(_: Piece[], { sign, figure: [{ text }] }: Record<string, Piece[]>): Meaning {
  const ending = text.replace(/^[-\d.,]+/, '');
  const value = Number.parseFloat(text.replaceAll(',', '')) * (ending === 'k' ? 1000 : 1);
  return { ...withUnit(value, unitCalled(sign[0]?.text ?? ending)), isPlural: /^'?s$/.test(ending) };
}

const withUnit = (value: number, unit?: Unit): Extract<Meaning, { kind: 'number' }> => ({
  kind: 'number',
  value: unit?.dimension === 'share' ? value / 100 : value,
  unit,
});

const findPlain = (words: readonly Piece[]): Piece[] => [
  ...findMentions(words, PLURAL, ([{ text }]) => ({
    kind: 'number',
    value: cardinalValue(text.replace(/(?<=x|o)es$|s$/, '')),
    isPlural: true,
  })),
  ...findMentions(words, ONE, () => ({ kind: 'number', value: 1 })),
  ...findMentions(words, TWICE, () => ({ kind: 'number', value: 2 })),
  ...findMentions(words, DIGITS, readFigure),
  ...findMentions(words, HUNDREDS, (_, { hundreds, rest }) => ({
    kind: 'number',
    value: 100 * cardinalValue(textOf(hundreds)) + cardinalValue(textOf(rest)),
  })),
  ...[IN_WORDS, OF_STARS, MADE].flatMap((pattern) =>
    findMentions(words, pattern, (matched) => ({
      kind: 'number',
      value: ROUGH[textOf(matched)] ?? cardinalValue(textOf(matched)),
    })),
  ),
];

/** A unit joins its number where the table has a column for it. Elsewhere "6 months" is a span of dates. */
export const findNumbers: Finder = (words, { table }) => {
  const plain = findPlain(words);
  const amounts = findMentions(settle(words, plain), WITH_UNIT, (_, { amount: [amount], name: [name] }) => {
    const unit = unitCalled(name.text);
    if (!unit || columnsIn(unit.dimension, table).length === 0) return undefined;
    return withUnit(amount.kind === 'number' ? amount.value : amount.text === 'half' ? 0.5 : 1, unit);
  });
  return [...amounts, ...plain];
};
