export const round = (value: number, digits = 4): number => Number(value.toFixed(digits));

/** To four places, or more where those end in a 5, so that a percentage made from it is still rounded the right way. */
export function roundShare(share: number): number {
  const isHalfway = (digits: number): boolean => /\.\d{3}50*$/.test(share.toFixed(digits));
  return round(share, [4, 6, 8].find((digits) => !isHalfway(digits)) ?? 4);
}
