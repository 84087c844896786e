/** The value that `share` of the values lie below. Undefined if there are none. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  Float64Array.from(values).sort()[Math.floor(share * values.length)];

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);
