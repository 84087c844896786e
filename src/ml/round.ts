export const round = (value: number, digits = 4): number => Number(value.toFixed(digits));
