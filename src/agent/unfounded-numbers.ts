const NUMBER = /(?<![\p{L}\p{N}])\d+(?:,\d{3})*(?:\.\d+)?/gu;

/** The answer's numbers that no source has, as it is, rounded, or as a percentage. */
export function unfoundedNumbers(answer: string, sources: string): string[] {
  const toNumber = (text: string): number => Number(text.replaceAll(',', ''));
  const known = [...new Set(sources.match(NUMBER))]
    .map(toNumber)
    .flatMap((value) => (value <= 1 ? [value, 100 * value] : value));
  return (answer.replace(/^\s*\d+[.)] /gm, '').match(NUMBER) ?? []).filter((text) => {
    const slack = 0.5 * 10 ** -(text.split('.')[1]?.length ?? 0) + 1e-9;
    return !known.some((value) => Math.abs(value - toNumber(text)) <= slack);
  });
}
