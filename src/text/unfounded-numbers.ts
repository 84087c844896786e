import { CARDINAL, cardinalValue } from './number-words.ts';

const NUMBER = /(?<![\p{L}\p{N}])\d+(?:,\d{3})*(?:\.\d+)?/gu;
/** "One" and "two" are seldom counts of rows. */
const IN_WORDS = new RegExp(
  `\\b(?!one\\b|two\\b)(?:${CARDINAL}|half|dozens?|hundreds?|thousands?|(?:a|one|two)[ -](?:third|quarter|fifth)s?)\\b`,
  'gi',
);

/** The answer's numbers that no source has, as it is, rounded, or as a percentage. */
export function unfoundedNumbers(answer: string, sources: string, { inWords = false } = {}): string[] {
  const toNumber = (text: string): number => Number(text.replaceAll(',', ''));
  const known = [...new Set(sources.match(NUMBER))]
    .map(toNumber)
    .flatMap((value) => (value <= 1 ? [value, 100 * value] : value));
  const digits = (answer.replace(/^\s*\d+[.)] /gm, '').match(NUMBER) ?? []).filter((text) => {
    const slack = 0.5 * 10 ** -(text.split('.')[1]?.length ?? 0) + 1e-9;
    return !known.some((value) => Math.abs(value - toNumber(text)) <= slack);
  });
  const words = (inWords ? answer.toLowerCase().match(IN_WORDS) : null) ?? [];
  return [
    ...digits,
    ...words.filter(
      (text) => !sources.toLowerCase().includes(text) && !known.includes(cardinalValue(text) || Number.NaN),
    ),
  ];
}
