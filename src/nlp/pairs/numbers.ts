// Numbers as values, so that "1,000", "1000.00", "1k" and "a thousand" are the same.
import { CARDINAL, CARDINALS, cardinalValue } from '../../text/number-words.ts';

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const OTHER_WORDS = new Map([
  ...ORDINALS.map((word, index) => [word, 1 + index] as const),
  ['twice', 2],
  ['dozen', 12],
]);
const SCALES = new Map(Object.entries({ hundred: 100, k: 1e3, thousand: 1e3, lakh: 1e5, million: 1e6, billion: 1e9 }));

const SCALE_WORDS = [...SCALES.keys()].filter((word) => word !== 'k').join('|');
const DIGITS = String.raw`(?:(?<![^\s(])-)?\d+(?:[.,:]\d+)*`;
const SPELT = String.raw`\b(?:${CARDINAL}|${[...OTHER_WORDS.keys()].join('|')})\b`;
const NUMBER = new RegExp(String.raw`(${DIGITS}|${SPELT})(?: ?(k|${SCALE_WORDS})\b)?|\b(${SCALE_WORDS})\b`, 'g');

const ONE_AS_PRONOUN =
  /\b(?:which|no|this|that|the|any|every|new|old|other|another|does|can|should|would) one\b|(?<!ty[ -])\bone(?=[.,?!']|$)/g;

export const isNumberWord = (word: string): boolean =>
  /^\d/.test(word) || [CARDINALS, OTHER_WORDS, SCALES].some((words) => words.has(word));

/** Digits stay text, because ids, versions and times are not quantities. */
function canonical(number: string): string {
  if (!/\d/.test(number)) return String(OTHER_WORDS.get(number) ?? cardinalValue(number));
  const plain = /^-?\d{1,3}(?:,\d{3})+(?:\.\d+)?$/.test(number) ? number.replaceAll(',', '') : number;
  return plain.replace(/^(-?\d+)[.:]0+$/, '$1');
}

/** In order of appearance. */
export function findNumbers(text: string): string[] {
  return Array.from(
    text.toLowerCase().replace(ONE_AS_PRONOUN, '').matchAll(NUMBER),
    ([, number = '1', scale, bareScale]) => {
      const factor = SCALES.get(scale ?? bareScale);
      const scaled = Number(canonical(number)) * (factor ?? Number.NaN);
      return Number.isFinite(scaled) ? String(Math.round(scaled)) : canonical(number);
    },
  );
}
