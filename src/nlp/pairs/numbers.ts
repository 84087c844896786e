// Numbers as values, so that "1,000", "1000.00", "1k" and "a thousand" are the same.
const CARDINALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const VALUES = new Map<string, number>([
  ...CARDINALS.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...ORDINALS.map((word, index) => [word, 1 + index] as const),
  ['twice', 2],
  ['dozen', 12],
]);
const SCALES = new Map(Object.entries({ hundred: 100, k: 1e3, thousand: 1e3, lakh: 1e5, million: 1e6, billion: 1e9 }));

const SCALE_WORDS = [...SCALES.keys()].filter((word) => word !== 'k').join('|');
const DIGITS = String.raw`(?:(?<![^\s(])-)?\d+(?:[.,:]\d+)*`;
const SPELT = String.raw`\b(?:(?:${TENS.join('|')})[ -](?:${CARDINALS.slice(1, 10).join('|')})|${[...VALUES.keys()].join('|')})\b`;
const NUMBER = new RegExp(String.raw`(${DIGITS}|${SPELT})(?: ?(k|${SCALE_WORDS})\b)?|\b(${SCALE_WORDS})\b`, 'g');

const ONE_AS_PRONOUN =
  /\b(?:which|no|this|that|the|any|every|new|old|other|another|does|can|should|would) one\b|(?<!ty[ -])\bone(?=[.,?!']|$)/g;

export const isNumberWord = (word: string): boolean => /^\d/.test(word) || VALUES.has(word) || SCALES.has(word);

/** Digits stay text, because ids, versions and times are not quantities. */
function canonical(number: string): string {
  if (!/\d/.test(number)) return String(number.split(/[ -]/).reduce((sum, word) => sum + (VALUES.get(word) ?? 0), 0));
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
