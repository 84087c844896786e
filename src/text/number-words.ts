const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** The numbers below a hundred that are one word. */
export const CARDINALS = new Map<string, number>([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
]);

/** A pattern for any number below a hundred in words, such as "twenty-five". */
export const CARDINAL = `(?:${TENS.join('|')})[ -](?:${SMALL.slice(1, 10).join('|')})|${[...CARDINALS.keys()].join('|')}`;

export const cardinalValue = (words: string): number =>
  words.split(/[ -]/).reduce((sum, word) => sum + (CARDINALS.get(word) ?? 0), 0);
