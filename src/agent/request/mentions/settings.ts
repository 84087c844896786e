// The shared arguments that say how a file is to be read, or which method reads it.
import { findMentions, phrase, spanning, textOf } from '../pieces.ts';
import type { Finder } from './finder.ts';

const datesAre = (style: string, places: string): string =>
  `(?:(?:the )?dates are (?:in )?)?(?:${style})(?: dates| format)?|(?:${places})(?: style)? (?:dates|date format)|dates are (?:${places})`;

const SETTINGS: [name: string, value: string, pattern: RegExp][] = [
  [
    'date_order',
    'dmy',
    phrase(
      datesAre('days? (?:- |comes? )?first|dmy|(?:dd / mm|day / month)(?: / (?:y+|year))?', 'uk|british|european'),
    ),
  ],
  [
    'date_order',
    'mdy',
    phrase(datesAre('months? (?:- |comes? )?first|mdy|(?:mm / dd|month / day)(?: / (?:y+|year))?', 'us|american')),
  ],
  ['method', 'classic', phrase('(?:classic|textbook)(?: method| model| one)?')],
  ['method', 'best', phrase('(?:best|strongest|default) (?:method|model)')],
  ['strategy', 'zero-shot', phrase('zero (?:- )?shot')],
  ['strategy', 'few-shot', phrase('few (?:- )?shot')],
  ['strategy', 'chain-of-thought', phrase('chain (?:- )?of (?:- )?thought')],
  ['keywords', 'textrank', phrase('textrank')],
  ['source', 'babelnet', phrase('babelnet')],
];
const SHEET = phrase(
  '(?<!cross |- )(?:sheet|tab) (?:called |named )?(?<after><quote>|(?!(?:of|in|on|for|with|and|to|that|which|i|please) )[\\p{L}\\p{N}_]+)|(?<=\\bthe )(?<before><quote>|[\\p{L}\\p{N}_]+) (?:sheet|tab)',
);
/** A quoted mark is no text to work on. */
const SEPARATOR = phrase('(?<=\\b(?:separated|delimited) (?:by|with) )<quote>');

const SPELT_OUT = /(?<![\w=])(\w+)=("[^"]*"|[^\s"]*[^\s",.?])/g;

const findSpeltOut: Finder = (words, { typed, table, argumentNames }) =>
  [...typed.matchAll(SPELT_OUT)].flatMap(({ 0: whole, 1: name, 2: value, index }) => {
    const own = words.filter(({ start, end }) => start >= index && end <= index + whole.length);
    const isArgument = argumentNames.includes(name) && !table.columns.some((column) => column.name === name);
    return isArgument && own[0]?.kind === 'word'
      ? spanning(own, { kind: 'setting', name, value: value.replace(/^"|"$/g, '') })
      : [];
  });

export const findSettings: Finder = (words, surroundings) => [
  ...findSpeltOut(words, surroundings),
  ...SETTINGS.flatMap(([name, value, pattern]) =>
    findMentions(words, pattern, () => ({ kind: 'setting', name, value })),
  ),
  ...findMentions(words, SEPARATOR, ([mark]) =>
    /^\p{P}$|^\|$/u.test(mark.text) ? { kind: 'setting', name: 'split', value: mark.text } : undefined,
  ),
  ...findMentions(words, SHEET, (_, { before, after }) => {
    const [name] = [...before, ...after];
    const value = name.kind === 'quote' ? name.quoted : surroundings.typed.slice(name.start, name.end);
    return /^(?:excel|same|other)$/.test(textOf([name])) ? undefined : { kind: 'setting', name: 'sheet', value };
  }),
];
